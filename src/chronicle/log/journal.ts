// A journal is a log together with its fold, and the checkpoints that make it quick to fold again.
import { freeze } from 'immer';
import type { Engine } from '@/chronicle/engine';
import type { Chronicle } from '@/chronicle/state';
import { amendmentsOf, correctEntry, isAmendment, isBreak, isOfType, voidEntry, type Amendments } from './amendments';
import type { Entry } from './entry';
import { fold } from './fold';

export interface Checkpoint {
  /** How many entries are folded into `state`. */
  readonly length: number;
  readonly state: Chronicle;
}

export interface Journal {
  readonly engine: Engine;
  readonly entries: readonly Entry[];
  /** At the moment of the last entry. */
  readonly state: Chronicle;
  readonly amendments: Amendments;
  /** The entries that had no effect, by their place in the log, each with the reason. */
  readonly noEffect: ReadonlyMap<number, string>;
  readonly checkpoints: readonly Checkpoint[];
}

const startOf = ({ empty }: Engine): Checkpoint => ({ length: 0, state: empty });
/** A long replay leaves checkpoints this far from its end, since most amendments reach back a short way. */
const CHECKPOINTS_BACK = [2000, 200, 20, 0];
const MOST_CHECKPOINTS = 60;

export const emptyJournal = (engine: Engine): Journal => ({
  engine,
  entries: [],
  state: engine.empty,
  amendments: amendmentsOf([]),
  noEffect: new Map(),
  checkpoints: [startOf(engine)],
});

/** The checkpoints that new amendments leave true. */
function stillTrue(journal: Journal, entries: readonly Entry[], added: readonly Entry[]): readonly Checkpoint[] {
  const sought = new Set(added.map(({ id }) => id));
  let length = journal.entries.length;
  let time = Infinity;
  // Follows each amendment back to what it amends, which may be another amendment.
  for (let index = entries.length - 1; index >= 0 && sought.size > 0; index--) {
    const entry = entries[index];
    if (!entry || !sought.delete(entry.id)) continue;
    if (isOfType(entry, voidEntry) || isOfType(entry, correctEntry)) sought.add(entry.data.target);
    else if (isBreak(entry)) time = Math.min(time, entry.data.from);
    else length = Math.min(length, index);
  }
  return journal.checkpoints.filter((point) => point.length <= length && point.state.time.now <= time);
}

/** Drops every other one of the older half, so that checkpoints grow sparser with age. */
const thinned = (points: Checkpoint[]): Checkpoint[] =>
  points.length > MOST_CHECKPOINTS ? points.filter((_, index) => index % 2 === 0 || index > points.length / 2) : points;

/** The journal with more entries, which must already have been checked. */
export function extend(journal: Journal, more: readonly Entry[]): Journal {
  if (more.length === 0) return journal;
  const entries = journal.entries.concat(more);
  const added = more.filter(isAmendment);
  const amendments = added.length > 0 ? amendmentsOf([...journal.amendments.entries, ...added]) : journal.amendments;
  const checkpoints = added.length > 0 ? stillTrue(journal, entries, added) : journal.checkpoints;
  return foldedOn({ engine: journal.engine, entries, amendments, checkpoints, noEffect: journal.noEffect });
}

/** Folds from the last checkpoint to the end. */
function foldedOn(so: Omit<Journal, 'state'>): Journal {
  const { engine, entries, amendments } = so;
  const checkpoints = [...so.checkpoints];
  let { length, state } = checkpoints.at(-1) ?? startOf(engine);
  const noEffect = new Map([...so.noEffect].filter(([index]) => index < length));
  for (const end of CHECKPOINTS_BACK.map((back) => entries.length - back)) {
    if (end <= length) continue;
    state = fold(engine, state, entries.slice(length, end), amendments, (index, reason) =>
      noEffect.set(length + index, reason),
    );
    length = end;
    checkpoints.push({ length, state });
  }
  return { engine, entries, state, amendments, noEffect, checkpoints: thinned(checkpoints) };
}

export const journalOf = (engine: Engine, entries: readonly Entry[]): Journal => extend(emptyJournal(engine), entries);

/** The journal of the same entries as an earlier one, from one of its checkpoints and its `noEffect`. */
export const resumed = (
  engine: Engine,
  entries: readonly Entry[],
  checkpoint: Checkpoint,
  noEffect: Journal['noEffect'],
): Journal =>
  foldedOn({
    engine,
    entries,
    amendments: amendmentsOf(entries.filter(isAmendment)),
    checkpoints: [startOf(engine), freeze(checkpoint, true)],
    noEffect,
  });

export const entryWithId = (journal: Journal, id: string): Entry | undefined =>
  journal.entries.findLast((entry) => entry.id === id);

/** An entry's data as it now folds: its latest correction, or what was first recorded. */
export const dataOf = (journal: Journal, entry: Entry): unknown =>
  journal.amendments.corrections.get(entry.id) ?? entry.data;
