// Entries are added and never removed, so merging is a union. All devices put them in the same order.
import { typeOf, type Engine } from '@/chronicle/engine';
import type { Newcomer } from '@/chronicle/people/newcomers';
import { inOrder, type Entry } from './entry';

export interface EntrySet {
  readonly engine: Engine;
  /** In order. */
  readonly entries: readonly Entry[];
  /**
   * Copying these for each action would be slow, so they are shared with every set that grew from the same one, and
   * may list entries that this one lacks. `versions` is by an entry's id, `joinings` by a person's, and `namings` by
   * that of whatever an entry gives a name.
   */
  readonly index: Record<'versions' | 'joinings' | 'namings', Map<string, Entry[]>>;
}

export const emptySet = (engine: Engine): EntrySet => ({
  engine,
  entries: [],
  index: { versions: new Map(), joinings: new Map(), namings: new Map() },
});

/** The first place whose entry is not `early`. Those that are must all come first. */
export function firstPlace(entries: readonly Entry[], early: (entry: Entry) => boolean): number {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const entry = entries[middle];
    if (entry && early(entry)) low = middle + 1;
    else high = middle;
  }
  return low;
}

const placeFor = (entries: readonly Entry[], entry: Entry): number =>
  firstPlace(entries, (each) => inOrder(each, entry) < 0);

const holds = ({ entries }: EntrySet, entry: Entry): boolean => entries[placeFor(entries, entry)] === entry;
const heldOf = (set: EntrySet, known: readonly Entry[] | undefined) => known?.find((entry) => holds(set, entry));

export const entryWithId = (set: EntrySet, id: string): Entry | undefined => heldOf(set, set.index.versions.get(id));

export function placeOf(set: EntrySet, id: string): number | undefined {
  const entry = entryWithId(set, id);
  return entry && placeFor(set.entries, entry);
}

/** The entry that put a person on the roster. */
export const joiningOf = (set: EntrySet, person: string): Entry | undefined =>
  heldOf(set, set.index.joinings.get(person));

export const newcomersOf = (engine: Engine, entry: Entry, data = entry.data): Newcomer[] => [
  ...(entry.adds ?? []),
  ...(typeOf(engine, entry).joins?.(data, entry.id) ?? []),
];

/** The entries that gave something a name, in order. */
export const namingsOf = (set: EntrySet, id: string): Entry[] =>
  (set.index.namings.get(id) ?? []).filter((entry) => holds(set, entry)).sort(inOrder);

export const namesGivenBy = (engine: Engine, entry: Entry, data = entry.data): [id: string, name: string][] => [
  ...(entry.adds ?? []).map(({ id, name }): [string, string] => [id, name]),
  ...(typeOf(engine, entry).names?.(data, entry.id) ?? []),
];

function list(index: Map<string, Entry[]>, id: string, entry: Entry): void {
  const known = index.get(id);
  if (!known) index.set(id, [entry]);
  else if (!known.includes(entry)) known.push(entry);
}

/** Of two entries with one id, the lesser text counts. */
const displaces = (entry: Entry, other: Entry | undefined): boolean =>
  !other || (entry !== other && JSON.stringify(entry) < JSON.stringify(other));

/** How many of some entries, which are in order, were among the first `kept` of a set before it grew. */
export function keptOf({ entries }: EntrySet, kept: number, some: readonly Entry[]): number {
  const last = entries[kept - 1];
  return last ? firstPlace(some, (entry) => inOrder(entry, last) <= 0) : 0;
}

export interface Union {
  set: EntrySet;
  /** The entries that are new to it, in order. */
  added: Entry[];
  /** How many entries at its start are as they were. */
  kept: number;
}

export function union(before: EntrySet, more: readonly Entry[]): Union {
  const { engine, entries } = before;
  const { index } = entries.length > 0 ? before : emptySet(engine);
  const fresh = new Map<string, Entry>();
  let kept = entries.length;
  for (const entry of more) {
    const held = entries.length > 0 ? entryWithId(before, entry.id) : undefined;
    if (!displaces(entry, fresh.get(entry.id) ?? held)) continue;
    fresh.set(entry.id, entry);
    if (held) kept = Math.min(kept, placeFor(entries, held));
  }
  const added = [...fresh.values()].sort(inOrder);
  if (added[0]) kept = Math.min(kept, placeFor(entries, added[0]));
  for (const entry of added) {
    list(index.versions, entry.id, entry);
    const type = typeOf(engine, entry);
    if (!entry.adds && !('joins' in type) && !('names' in type)) continue;
    for (const { id } of newcomersOf(engine, entry)) list(index.joinings, id, entry);
    for (const [id] of namesGivenBy(engine, entry)) list(index.namings, id, entry);
  }
  const displaced = entries.slice(kept).filter(({ id }) => !fresh.has(id));
  const tail = displaced.length > 0 ? displaced.concat(added).sort(inOrder) : added;
  const head = kept < entries.length ? entries.slice(0, kept) : entries;
  return { set: { engine, index, entries: head.concat(tail) }, added, kept };
}
