// Taking in another copy's entries.
import { grouped } from '@/basics/grouped';
import { ok, refuse, type Result } from '@/basics/problem';
import { counted } from '@/basics/words';
import { beginChronicle } from '@/chronicle/chronicle-entries';
import { newClashes } from '@/chronicle/clashes/clashes';
import { clockJump } from './amendments';
import { versionFaults, type Backup } from './backup';
import { deviceNames } from './devices';
import type { Entry } from './entry';
import { firstPlace } from './entry-set';
import type { Journal } from './journal';
import { readJournal } from './read';
import { actionOf, type Action } from './write';

/** Clocks that differ by less are taken as they are. */
const LONGEST_LEAD = 2 * 60_000;

export interface Merge {
  /** The entries that it adds, in order. */
  entries: Entry[];
  /** How many of them each device made. */
  from: { name: string; count: number }[];
  /** How many more clashes there will be. */
  clashes: number;
  journal: Journal;
}

const keyOf = (stored: unknown, key: 'id' | 'type'): unknown => Reflect.get(Object(stored) as object, key);

/** What merging a backup would add. It takes a file whole or not at all. */
export function mergeOf(before: Journal, { version, entries, unreadable, name }: Backup): Result<Merge> {
  const [newer] = versionFaults(version);
  if (newer) return refuse('newer', `That backup cannot be merged. ${newer}`);
  const damaged = (why: string) => refuse('damaged', `That backup is damaged, so it cannot be merged. ${why}`);
  const beginnings = entries.filter((stored) => keyOf(stored, 'type') === beginChronicle.type);
  if (beginnings.length === 0) return damaged('The entry that begins the chronicle is missing.');
  if (beginnings.some((stored) => keyOf(stored, 'id') !== before.entries[0]?.id)) {
    const other = `That backup is of another chronicle${name && `, “${name}”`}`;
    return refuse('other-chronicle', `${other}, so it cannot be merged. Restore it to open it by itself.`);
  }
  if (unreadable) return damaged('Part of its log was already damaged when the file was written.');
  const { journal, faults } = readJournal(entries, before, version);
  const [fault, ...more] = faults;
  if (fault) return damaged(more.length > 0 ? `${fault} It has ${counted(more.length, 'more fault')}.` : fault);

  const kept = before.entries.findIndex((entry, place) => entry !== journal.entries[place]);
  const start = kept < 0 ? before.entries.length : kept;
  const held = new Set(before.entries.slice(start));
  const added = journal.entries.slice(start).filter((entry) => !held.has(entry));
  const names = deviceNames(journal);
  const from = [...grouped(added, ({ device }) => names.get(device ?? '') ?? 'an older Skein')].map(([who, own]) => ({
    name: who,
    count: own.length,
  }));
  return ok({ entries: added, from, clashes: newClashes(before, journal).length, journal });
}

/** Covers the time from now to the end of the log with a break, if other devices' entries lie well in the future. */
export const coverJump: Action = (journal, stamp) => {
  const { entries, state, device } = journal;
  if (state.time.now - stamp.at <= LONGEST_LEAD) return refuse('no-jump', 'No entry lies in the future.');
  const future = entries.slice(firstPlace(entries, ({ at }) => at <= stamp.at + LONGEST_LEAD));
  const ahead = [...new Set(future.flatMap((entry) => (entry.device === device ? [] : (entry.device ?? []))))];
  return actionOf(clockJump, { from: stamp.at, to: state.time.now, ahead })(journal, stamp);
};
