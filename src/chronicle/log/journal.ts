// A journal is one device's copy of a log, together with its fold and the checkpoints that make it quick to fold again.
import { freeze } from 'immer';
import type { Engine } from '@/chronicle/engine';
import { toldApart } from '@/chronicle/namesakes';
import type { Chronicle } from '@/chronicle/state';
import { NO_SWITCHES, switchesOf } from '@/chronicle/time/switches';
import { amendmentsOf, stillTrue } from './amended';
import type { Loss } from './amendments';
import type { Entry } from './entry';
import { emptySet, union, type Union } from './entry-set';
import { fold, type Checkpoint, type Foldable } from './fold';
import { settingsOf, type Settings } from './settings';

export { dataOf } from './data';
export { entryWithId, placeOf } from './entry-set';

interface Folded {
  /** The entries that lost their effect, wholly or in part, by their place in the log. */
  readonly losses: ReadonlyMap<number, Loss>;
  readonly points: ReadonlyMap<number, string>;
  readonly settings: Settings;
  /** The last is at the end of the log. */
  readonly checkpoints: readonly Checkpoint[];
}

export interface Journal extends Foldable, Folded {
  /** The device that its actions are made on. With none, they are anyone's. */
  readonly device?: string;
  /** At the moment of the last entry. */
  readonly state: Chronicle;
  /** The entries that had no effect at all, by their place in the log, each with the reason. */
  readonly noEffect: ReadonlyMap<number, string>;
}

const startOf = ({ empty }: Engine): Checkpoint => ({ length: 0, state: empty, series: new Map() });
/** A long replay leaves checkpoints this far from its end, since most amendments and late entries reach back a short way. */
const CHECKPOINTS_BACK = [1000, 400, 20, 0];

export const emptyJournal = (engine: Engine, device?: string): Journal => ({
  ...emptySet(engine),
  device,
  state: engine.empty,
  amendments: amendmentsOf(emptySet(engine)),
  switches: NO_SWITCHES,
  noEffect: new Map(),
  losses: new Map(),
  points: new Map(),
  settings: { of: [], times: [] },
  checkpoints: [startOf(engine)],
});

/** Checkpoints grow sparser with age: one goes if a replay without it would be at most half as long again. */
function thinned(points: readonly Checkpoint[], end: number): Checkpoint[] {
  let newer: Checkpoint | undefined;
  const kept = points.toReversed().filter((point, place, all) => {
    const older = all[place + 1];
    if (newer && older && newer.length - older.length <= (end - newer.length) / 2) return false;
    newer = point;
    return true;
  });
  return kept.reverse();
}

const amended = (before: Journal, { set, kept }: Union): Foldable => ({
  ...set,
  amendments: amendmentsOf(set, kept, before),
  switches: switchesOf(set, kept, before.switches),
});

/** What the fold had found by a checkpoint, to go on from. */
export function foundBy({ length }: Checkpoint, so: Folded) {
  const before = <T>(byPlace: ReadonlyMap<number, T>) => new Map([...byPlace].filter(([place]) => place < length));
  const settings = { earlier: so.settings, from: length, of: [], times: [] };
  return { losses: before(so.losses), points: before(so.points), settings };
}

/** Folds from the last checkpoint to the end. */
function foldedOn(log: Foldable, device: string | undefined, so: Folded): Journal {
  const checkpoints = [...so.checkpoints];
  let last = checkpoints.at(-1) ?? startOf(log.engine);
  const found = foundBy(last, so);
  for (const length of CHECKPOINTS_BACK.map((back) => log.entries.length - back)) {
    if (length > last.length) checkpoints.push((last = fold(log, last, length, found)));
  }
  const noEffect = new Map<number, string>();
  for (const [place, { reason, inPart }] of found.losses) if (!inPart) noEffect.set(place, reason);
  return {
    ...log,
    ...found,
    settings: settingsOf(found.settings),
    device,
    state: toldApart(last.state),
    noEffect,
    checkpoints: thinned(checkpoints, last.length),
  };
}

/** The part of a journal's fold that is true of another log, whose first `kept` entries are its own. */
function truePart(journal: Journal, log: Foldable, kept: number): Folded {
  const { length, time } = stillTrue(log, journal.amendments, log.amendments);
  const checkpoints = journal.checkpoints.filter(
    (point) => point.length <= Math.min(kept, length) && point.state.time.now <= time,
  );
  return { ...journal, checkpoints };
}

const reachOf = ({ checkpoints }: Folded): number => checkpoints.at(-1)?.length ?? 0;

/** An amendment is previewed and then made. Its long replay is kept in between, so that it is done only once. */
const lastTried = new WeakMap<Journal, Journal>();
const WORTH_KEEPING = 500;

/**
 * The journal with more entries, which must already have been checked. They may come in any order, and it may have
 * some already. For a late one, the fold starts again at the latest checkpoint that is still valid.
 */
export function extend(journal: Journal, more: readonly Entry[]): Journal {
  const united = union(journal, more);
  if (united.added.length === 0) return journal;
  const log = amended(journal, united);
  const own = truePart(journal, log, united.kept);
  const { length } = journal.entries;
  if (united.kept < length || length - reachOf(own) < WORTH_KEEPING) return foldedOn(log, journal.device, own);
  const tried = truePart(lastTried.get(journal) ?? journal, log, length);
  const result = foldedOn(log, journal.device, reachOf(tried) > reachOf(own) ? tried : own);
  lastTried.set(journal, result);
  return result;
}

/** The state when the log had only its first `length` entries, as they now stand. */
export function stateAfter(journal: Journal, length: number): Chronicle {
  const from = journal.checkpoints.findLast((point) => point.length <= length) ?? startOf(journal.engine);
  return toldApart(fold(journal, from, length, foundBy(from, journal)).state);
}

/** A part of a journal's fold, as plain data to store. */
export type Snapshot = Folded;
/** A snapshot reaches at least this far from the end, so that an undo or a late entry need not fold the whole log. */
const SNAPSHOT_BACK = 1000;

/** Its checkpoints have most of their parts in common, which `structuredClone` and IndexedDB keep so. */
export function snapshotOf({ entries, checkpoints, losses, points, settings }: Journal): Snapshot | undefined {
  const first = checkpoints.findLastIndex(({ length }) => length > 0 && length <= entries.length - SNAPSHOT_BACK);
  return first < 0 ? undefined : { checkpoints: checkpoints.slice(first), losses, points, settings };
}

/** A journal again, from an empty one, its snapshot, and the very entries that it had then, in any order. */
export function resumed(blank: Journal, entries: readonly Entry[], snapshot: Snapshot): Journal {
  const checkpoints = snapshot.checkpoints.map((point) => ({ ...point, state: freeze(point.state, true) }));
  const so = { ...snapshot, checkpoints: [...blank.checkpoints, ...checkpoints] };
  return foldedOn(amended(blank, union(blank, entries)), blank.device, so);
}
