import { writeBackup } from '@/chronicle/log/backup';
import { actionOf } from '@/chronicle/log/write';
import { pauseAll, startNight } from '@/chronicle/time/time-entries';
import { newScript, playOn } from '../tests/support/random-play';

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
