import { writeBackup } from '@/chronicle/log/backup';
import type { Entry } from '@/chronicle/log/entry';
import { emptyJournal, extend } from '@/chronicle/log/journal';
import { actionOf } from '@/chronicle/log/write';
import { pauseAll, startNight } from '@/chronicle/time/time-entries';
import { ENGINE } from '../tests/support/engine';
import { newScript, playOn, randomAction } from '../tests/support/random-play';

/** A usual chronicle has 5,000 entries, 100 people and 100 hung spells; others keep those proportions. */
export const sizeFor = (entries: number): number => Math.max(8, Math.round(entries / 50));

/** A backup of random play across all rule sets, left paused in the middle of a night. */
export function makeChronicle(length: number, seed: number): string {
  const size = sizeFor(length);
  const script = playOn(newScript(seed, Date.parse('2020-01-04T20:00Z')), length, { people: size, hungSpells: size });
  script.tryAction(actionOf(startNight, { passed: 0, end: [], keep: [] }));
  script.tryAction(actionOf(pauseAll, {}));
  return writeBackup({ name: script.state.name, savedAt: script.wall, entries: script.journal.entries });
}

export const MERGED = 200;
const HOUR = 3_600_000;

/** Backups of the same chronicle from `count` other devices, each of which played its last hour apart. */
export function makeForks(backup: string, count: number, seed: number): string[] {
  const { name, entries }: { name: string; entries: Entry[] } = JSON.parse(backup);
  const parted = entries.at(-1)!.at - HOUR;
  const shared = extend(
    emptyJournal(ENGINE),
    entries.filter(({ at }) => at <= parted),
  );
  const size = sizeFor(entries.length);
  return Array.from({ length: count }, (_, index) => {
    const script = newScript(seed + 1 + index, parted);
    script.journal = { ...shared, device: `device-${index}` };
    while (script.journal.entries.length < shared.entries.length + MERGED) {
      if (script.tryAction(randomAction(script, { people: size, hungSpells: size })).ok)
        script.wait(HOUR / 1000 / MERGED);
    }
    return writeBackup({ name, savedAt: script.wall, entries: script.journal.entries });
  });
}
