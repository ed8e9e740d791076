import { hideRuleSet } from '@/chronicle/chronicle-entries';
import { writeBackup } from '@/chronicle/log/backup';
import type { Entry } from '@/chronicle/log/entry';
import { emptyJournal } from '@/chronicle/log/journal';
import { readJournal } from '@/chronicle/log/read';
import { actionOf } from '@/chronicle/log/write';
import { pauseAll, startNight } from '@/chronicle/time/time-entries';
import { ENGINE } from '../tests/support/engine';
import { newScript, playOn, randomAction } from '../tests/support/random-play';

/** A usual chronicle has 5,000 entries, 100 people and 100 hung spells; others keep those proportions. */
export const sizeFor = (entries: number): number => Math.max(8, Math.round(entries / 50));

/** A backup of random play across all rule sets, none hidden, left paused in the middle of a night. */
export function makeChronicle(length: number, seed: number): string {
  const size = sizeFor(length);
  const script = playOn(newScript(seed, Date.parse('2020-01-04T20:00Z')), length, { people: size, hungSpells: size });
  for (const set of script.state.hidden) script.recordEntry(hideRuleSet, { set, hidden: false });
  script.tryAction(actionOf(startNight, { passed: 0, end: [], keep: [] }));
  script.tryAction(actionOf(pauseAll, {}));
  return writeBackup({ name: script.state.name, savedAt: script.wall, entries: script.journal.entries });
}

export const MERGED = 200;
const HOUR = 3_600_000;

/** A backup of the same chronicle from another device, which played its last hour apart. */
export function makeFork(backup: string, seed: number): string {
  const { name, version, entries }: { name: string; version: number; entries: Entry[] } = JSON.parse(backup);
  const parted = entries.at(-1)!.at - HOUR;
  const before = entries.slice(0, entries.findLastIndex(({ at }) => at <= parted) + 1);
  const shared = readJournal(before, emptyJournal(ENGINE, 'another-device'), version).journal;
  const size = sizeFor(entries.length);
  const script = newScript(seed + 1, Math.max(parted, shared.state.time.now));
  script.journal = shared;
  while (script.journal.entries.length < shared.entries.length + MERGED) {
    if (script.tryAction(randomAction(script, { people: size, hungSpells: size })).ok)
      script.wait(HOUR / 1000 / MERGED);
  }
  return writeBackup({ name, savedAt: script.wall, entries: script.journal.entries });
}
