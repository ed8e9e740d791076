// Writes this format's backup fixture, and a note of what it holds. Once a format is released, its fixture is final.
import { mkdirSync, writeFileSync } from 'node:fs';
import { clashesOf } from '@/chronicle/clashes/clashes';
import { keepOldMarks } from '@/chronicle/hand-outs/slip-marks';
import { FORMAT_VERSION, writeBackup } from '@/chronicle/log/backup';
import { clockSteppedBack } from '@/chronicle/log/entries';
import { fork, playApart, sync } from '../tests/support/devices';
import { ENGINE } from '../tests/support/engine';
import { holdingsOf } from '../tests/support/holdings';
import { playOn, randomAction } from '../tests/support/random-play';

/** Play passes over a type that it has used this often, which keeps the file small. */
const ENOUGH = 8;
const MOST_TRIES = 500_000;
/** No play makes these. They come of opening format 1. */
const MIGRATED: string[] = [clockSteppedBack.type, keepOldMarks.type];

// Three devices begin it, so that it has twins, clashes and late entries.
const script = playApart(1, 300).devices[0]!;
const uses = new Map(script.journal.entries.map(({ type }) => [type, 1]));
const unused = () => [...ENGINE.types.keys()].filter((type) => !uses.has(type) && !MIGRATED.includes(type));

for (let tries = 0; unused().length > 0; tries++) {
  if (tries > MOST_TRIES) throw new Error(`Random play never reached ${unused().join(', ')}.`);
  const before = script.journal;
  if (!script.tryAction(randomAction(script)).ok) continue;
  const { type } = script.journal.entries.at(-1)!;
  const used = uses.get(type) ?? 0;
  // A rare type may need more of a common one first, so the allowance grows.
  if (used >= ENOUGH + tries / 500) script.journal = before;
  else {
    uses.set(type, used + 1);
    script.wait(script.random(1, 90));
  }
}

// Play has settled the early clashes by now, so two devices part until one stands.
while (clashesOf(script.journal).length === 0) {
  const pair = [script, fork(script, 'phone')];
  for (const device of pair) playOn(device, device.journal.entries.length + 10);
  sync(...pair);
}

const { journal, wall } = script;
const path = `tests/fixtures/backup-v${FORMAT_VERSION}`;
mkdirSync('tests/fixtures', { recursive: true });
writeFileSync(
  `${path}.json`,
  writeBackup({ name: journal.state.name, savedAt: wall, lastSeen: wall, entries: journal.entries }),
);
writeFileSync(`${path}.holds.json`, `${JSON.stringify(holdingsOf(journal), null, 2)}\n`);
console.log(`Wrote ${path}.json: ${journal.entries.length} entries of ${uses.size} types.`);
