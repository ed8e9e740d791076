import { finished, type Steps } from '@/basics/steps';
import { withCommas } from '@/basics/words';
import { beginChronicle } from '@/chronicle/chronicle-entries';
import { alike } from '@/chronicle/plain';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { targetsOf } from './amendments';
import { FORMAT_VERSION } from './backup';
import { checkEntry } from './check';
import { inOrder, type Entry } from './entry';
import { entryWithId, extend, type Journal } from './journal';
import { Migration } from './migrate';

/** A message quotes a type or a key, which may be of any length. */
const LONGEST_CAUSE = 200;
/** Each entry that breaks the fold costs a search of the log, so after this many the rest is left unread. */
const MOST_SEARCHES = 10;
const ENTRIES_A_STEP = 2000;

const cannotBeRead = (index: number, cause: string): string =>
  `Entry ${withCommas(index + 1)} cannot be read: ${cause.slice(0, LONGEST_CAUSE)}.`;

/** Nearly all of a file that is merged is in the journal already, and comparing is quicker than checking. */
function isHeld(journal: Journal, stored: unknown): boolean {
  const id: unknown = Reflect.get(Object(stored) as object, 'id');
  const held = typeof id === 'string' && entryWithId(journal, id);
  return Boolean(held) && alike(held, stored);
}

export const isBegun = ({ entries }: Journal): boolean => entries[0]?.type === beginChronicle.type;

/** What can be read of a log. `faults` names each entry that cannot, and is left out. */
export interface Reading {
  journal: Journal;
  faults: string[];
  /** How far ahead of the wall clock format 1 kept steady time. A device's offset starts at that. */
  skew: number;
}

/** Folds checked entries. One that fits its schema may yet break the fold or the agenda, and is found by halving. */
function foldSound(before: Journal, entries: readonly Entry[], broke: (entry: Entry, cause: string) => void): Journal {
  const leftOut = new Set<string>();
  let searches = 0;
  const stands = (entry: Entry): boolean => {
    const orphan = targetsOf(entry).some((id) => leftOut.has(id));
    if (orphan) leftOut.add(entry.id);
    return !orphan;
  };
  const take = (journal: Journal, more: readonly Entry[]): Journal => {
    const [first] = more;
    if (!first || searches >= MOST_SEARCHES) return journal;
    try {
      const after = extend(journal, searches > 0 ? more.filter(stands) : more);
      agendaOf(after.state, after.engine.sets);
      return after;
    } catch (error) {
      const half = Math.floor(more.length / 2);
      if (half > 0) return take(take(journal, more.slice(0, half)), more.slice(half));
      leftOut.add(first.id);
      searches += 1;
      const rest = searches < MOST_SEARCHES ? '' : ', and nothing after it is read';
      broke(first, `it makes no sense at its place in the log${rest} (${String(error)})`);
      return journal;
    }
  };
  return take(before, entries);
}

/**
 * Checks stored entries of some format, and adds them to `before`. In format 2 they may come in any order, with
 * repeats.
 */
export function* readInSteps(stored: readonly unknown[], before: Journal, version = FORMAT_VERSION): Steps<Reading> {
  const migration = version === 1 ? new Migration(before.engine) : undefined;
  const places = new Map<Entry, number>();
  const faults: string[] = [];
  for (const [index, each] of stored.entries()) {
    const read = migration ? migration.next(each) : isHeld(before, each) ? undefined : checkEntry(before.engine, each);
    if (read?.ok) places.set(read.value, index);
    else if (read) faults.push(cannotBeRead(index, read.problem.message));
    if ((index + 1) % ENTRIES_A_STEP === 0) yield index / stored.length;
  }
  const journal = foldSound(before, [...places.keys()].sort(inOrder), (entry, cause) =>
    faults.push(cannotBeRead(places.get(entry) ?? 0, cause)),
  );
  if (!isBegun(journal)) faults.push('The entry that begins the chronicle is missing.');
  return { journal, faults, skew: migration?.skew ?? 0 };
}

export const readJournal = (stored: readonly unknown[], before: Journal, version?: number): Reading =>
  finished(readInSteps(stored, before, version));
