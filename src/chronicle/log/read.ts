import * as v from 'valibot';
import { ok, refuse, type Result } from '@/basics/problem';
import { withCommas } from '@/basics/words';
import { beginChronicle } from '@/chronicle/chronicle-entries';
import { typeOf, type Engine } from '@/chronicle/engine';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { correctEntry, isOfType, voidEntry } from './amendments';
import { entrySchema, type Entry } from './entry';
import { extend, type Journal } from './journal';

/** A message quotes the wrong value, which may be of any length. */
const LONGEST_CAUSE = 200;
/** Each entry that breaks the fold costs a search of the log, so after this many the rest is left unread. */
const MOST_SEARCHES = 10;
const FEW = 10;
const ENTRIES_A_STEP = 2000;

function mismatch(schema: v.GenericSchema, value: unknown): string | undefined {
  const [issue] = v.safeParse(schema, value, { abortEarly: true }).issues ?? [];
  return issue && [v.getDotPath(issue), issue.message].filter(Boolean).join(': ');
}

/** Checks one stored entry. `earlier` finds an entry that comes before it in the log. */
function readEntry(engine: Engine, stored: unknown, earlier: (id: string) => Entry | undefined): Result<Entry> {
  if (!v.is(entrySchema, stored))
    return refuse('not-an-entry', `it is not an entry (${mismatch(entrySchema, stored)})`);
  const known = engine.types.get(stored.type);
  if (!known) return refuse('unknown-type', `its type, “${stored.type}”, is unknown`);
  if (earlier(stored.id)) return refuse('same-id', 'it has the id of an earlier entry');
  const entry: Entry = stored;
  let wrong = mismatch(known.type.schema, entry.data);
  if (!wrong && (isOfType(entry, voidEntry) || isOfType(entry, correctEntry))) {
    const target = earlier(entry.data.target);
    if (!target) return refuse('no-target', 'the entry that it amends is missing');
    if (isOfType(entry, correctEntry)) wrong = mismatch(typeOf(engine, target).schema, entry.data.data);
  }
  return wrong ? refuse('bad-data', `its data is wrong (${wrong})`) : ok(entry);
}

const cannotBeRead = (index: number, cause: string): string =>
  `Entry ${withCommas(index + 1)} cannot be read: ${cause.slice(0, LONGEST_CAUSE)}.`;

export const isBegun = ({ entries }: Journal): boolean => entries[0]?.type === beginChronicle.type;

/** What can be read of a log. `faults` names each entry that cannot, and is left out. */
export interface Reading {
  journal: Journal;
  faults: string[];
}

/** Folds checked entries. One that fits its schema may yet break the fold or the agenda, and is found by halving. */
function foldSound(before: Journal, entries: readonly Entry[], broke: (entry: Entry, cause: string) => void): Journal {
  const leftOut = new Set<string>();
  let searches = 0;
  const stands = (entry: Entry): boolean => {
    const orphan = (isOfType(entry, voidEntry) || isOfType(entry, correctEntry)) && leftOut.has(entry.data.target);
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

/** Checks and folds stored entries that follow `before`. It pauses now and then to give the share that is done. */
export function* readInSteps(stored: readonly unknown[], before: Journal): Generator<number, Reading> {
  const start = before.entries.length;
  const entries: Entry[] = [];
  // For the few entries that another tab adds, searching the log is quicker than indexing it.
  const searched = stored.length > FEW ? [] : before.entries;
  const byId = new Map<string, Entry>();
  if (stored.length > FEW) for (const entry of before.entries) byId.set(entry.id, entry);
  const faults: string[] = [];
  const earlier = (id: string) => byId.get(id) ?? searched.findLast((entry) => entry.id === id);
  for (const [index, each] of stored.entries()) {
    const read = readEntry(before.engine, each, earlier);
    if (read.ok) {
      entries.push(read.value);
      byId.set(read.value.id, read.value);
    } else faults.push(cannotBeRead(start + index, read.problem.message));
    if ((index + 1) % ENTRIES_A_STEP === 0) yield index / stored.length;
  }
  const journal = foldSound(before, entries, (entry, cause) =>
    faults.push(cannotBeRead(start + stored.indexOf(entry), cause)),
  );
  if (!isBegun(journal)) faults.push('The entry that begins the chronicle is missing.');
  return { journal, faults };
}

export function readJournal(stored: readonly unknown[], before: Journal): Reading {
  const steps = readInSteps(stored, before);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
