// What later entries make of earlier ones. It is worked out before the fold, from the few entries that reach back.
import { typeOf } from '@/chronicle/engine';
import type { Newcomer } from '@/chronicle/people/newcomers';
import { samePerson, sameAsOf } from '@/chronicle/people/same-person';
import { alike } from '@/chronicle/plain';
import { breaksOf, firstDifference } from '@/chronicle/time/breaks';
import type { Span } from '@/chronicle/time/clock';
import { correctEntry, isBreak, isOfType, targetsOf, voidEntry, type Loss } from './amendments';
import { correctionsOf } from './corrections';
import { leaveClash } from './entries';
import { inOrder, type Entry, type EntryType } from './entry';
import { entryWithId, joiningOf, keptOf, newcomersOf, placeOf, type EntrySet } from './entry-set';

/** Each kind is listed apart, so that an undo need not go through every card. */
const KINDS = {
  revisions: (_, type) => type === voidEntry || type === correctEntry,
  breaks: isBreak,
  cards: (_, type) => 'card' in type,
  sameness: (_, type) => type === samePerson,
  settling: (entry, type) => entry.accepts || type === leaveClash,
  named: (entry) => entry.named,
} satisfies Record<string, (entry: Entry, type: EntryType) => unknown>;
type Notable = Record<keyof typeof KINDS, readonly Entry[]>;

export interface Amendments {
  /** The entries that the rest is worked out from, in order. */
  readonly notable: Notable;
  /** For each voided entry, a void that stands against it. */
  readonly voids: ReadonlyMap<string, Entry>;
  /** For each corrected entry, the data that folds in its place. */
  readonly corrections: ReadonlyMap<string, unknown>;
  /** The corrections that have lost their effect. */
  readonly losses: ReadonlyMap<string, Loss>;
  /** For each entry that is corrected to name people who joined after it, those people. */
  readonly early: ReadonlyMap<string, Newcomer[]>;
  /** For each entry whose card's number was taken, the letter that tells it apart, and the entry that took it. */
  readonly letters: ReadonlyMap<string, { letter: string; first: string }>;
  /** For each person who turned out to be another, that other. */
  readonly sameAs: ReadonlyMap<string, string>;
  /** In order, with no overlaps. */
  readonly breaks: readonly Span[];
  /** The ids of the clashes that an ST has accepted or left. */
  readonly settled: ReadonlySet<string>;
}

/** What the voids and corrections among `entries` come to. One whose target has not arrived does nothing. */
export function revisionsOf(set: EntrySet, entries: readonly Entry[]) {
  const voids = new Map<string, Entry>();
  // Newest first, since a void counts only if no later one has voided it.
  for (const entry of entries.toReversed()) {
    if (!isOfType(entry, voidEntry) || voids.has(entry.id)) continue;
    const isBeyond = (target: Entry) => inOrder(target, entry) >= 0 || typeOf(set.engine, target).automatic === 'fixed';
    for (const id of targetsOf(entry)) {
      // Looking in the index first saves a search of the log for each void.
      const target = set.index.versions.get(id)?.some(isBeyond) && entryWithId(set, id);
      if (!target || !isBeyond(target)) voids.set(id, entry);
    }
  }
  const corrections = entries.filter((entry) => isOfType(entry, correctEntry)).filter(({ id }) => !voids.has(id));
  return { voids, ...correctionsOf(set, corrections, voids) };
}

function earlyOf(set: EntrySet, { voids, corrected }: ReturnType<typeof revisionsOf>): Amendments['early'] {
  const early = new Map<string, Newcomer[]>();
  for (const [id, { by }] of corrected) {
    const named = by.flatMap(({ data }) => data.changes).map(({ value }) => value);
    const people = named.flatMap((person) => {
      const joining = typeof person === 'string' ? joiningOf(set, person) : undefined;
      const target = joining && !voids.has(joining.id) && entryWithId(set, id);
      if (!target || inOrder(joining, target) <= 0) return [];
      return newcomersOf(set.engine, joining, corrected.get(joining.id)?.data).filter((each) => each.id === person);
    });
    if (people.length > 0) early.set(id, people);
  }
  return early;
}

/** Voided entries count too, since a player may hold a card printed from one. */
function lettersOf({ engine }: EntrySet, entries: readonly Entry[]): Amendments['letters'] {
  const taken = new Map<number, { first: string; times: number }>();
  const letters = new Map<string, { letter: string; first: string }>();
  for (const entry of entries) {
    const number = typeOf(engine, entry).card?.(entry.data);
    if (number === undefined) continue;
    const { first, times } = taken.get(number) ?? { first: entry.id, times: 0 };
    taken.set(number, { first, times: times + 1 });
    const letter = 'z'.repeat(Math.floor(times / 26)) + String.fromCharCode(97 + (times % 26));
    if (times > 0) letters.set(entry.id, { letter, first });
  }
  return letters;
}

/** A list that is as it was keeps its identity. */
function notableIn(set: EntrySet, kept: number, before?: Notable): Notable {
  const found = Object.entries(KINDS).map(([kind, test]) => ({ kind, test, more: [] as Entry[] }));
  for (const entry of set.entries.slice(kept)) {
    const type = typeOf(set.engine, entry);
    for (const { test, more } of found) if (test(entry, type)) more.push(entry);
  }
  const lists = found.map(({ kind, more }) => {
    const was = before?.[kind as keyof Notable] ?? [];
    const head = keptOf(set, kept, was);
    const isSame = head + more.length === was.length && more.every((entry, place) => entry === was[head + place]);
    return [kind, isSame ? was : was.slice(0, head).concat(more)];
  });
  return Object.fromEntries(lists) as Notable;
}

/** Whether the plain entries by which a set has grown could change what its notable ones come to. */
function bearsOn({ revisions, breaks }: Notable, set: EntrySet, kept: number, before: EntrySet): boolean {
  // An entry at the very moment of a break's end is play within it.
  if ((set.entries[kept]?.at ?? Infinity) <= (breaks.at(-1)?.at ?? -1)) return true;
  if (kept === before.entries.length) return false;
  const held = new Set(before.entries.slice(kept));
  const late = set.entries.slice(kept).filter((entry) => !held.has(entry));
  const displaces = late.length > set.entries.length - before.entries.length;
  if (displaces || late.some((entry) => newcomersOf(set.engine, entry).length > 0)) return true;
  const ids = new Set(late.map(({ id }) => id));
  return revisions.some((entry) => targetsOf(entry).some((id) => ids.has(id)));
}

/** The amendments of a set, given what it was `before` it grew, when its first `kept` entries were as they are. */
export function amendmentsOf(set: EntrySet, kept = 0, before?: EntrySet & { amendments: Amendments }): Amendments {
  const was = before?.amendments;
  const notable = notableIn(set, kept, was?.notable);
  const isSame = was && Object.values(notable).every((list) => Object.values(was.notable).includes(list));
  if (isSame && !bearsOn(notable, set, kept, before)) return was;
  const revisions = revisionsOf(set, notable.revisions);
  const { voids, corrected, losses } = revisions;
  const standing = (entries: readonly Entry[]) => entries.filter(({ id }) => !voids.has(id));
  const settled = new Set<string>();
  for (const entry of standing(notable.settling)) {
    for (const id of (isOfType(entry, leaveClash) ? [entry.data.clash] : entry.accepts) ?? []) settled.add(id);
  }
  return {
    notable,
    voids,
    corrections: new Map([...corrected].flatMap(([id, { data, by }]) => (by.length > 0 ? [[id, data]] : []))),
    losses,
    early: earlyOf(set, revisions),
    letters: notable.cards === was?.notable.cards ? was.letters : lettersOf(set, notable.cards),
    sameAs: sameAsOf(
      standing(notable.sameness)
        .filter((entry) => isOfType(entry, samePerson))
        .map(({ data }) => data),
    ),
    breaks: breaksOf(set, standing(notable.breaks).filter(isBreak)),
    settled,
  };
}

function differing<T>(a: ReadonlyMap<string, T>, b: ReadonlyMap<string, T>, same: (a: T, b: T) => boolean = alike) {
  const ids: string[] = [];
  for (const [id, value] of a) {
    const other = b.get(id);
    if (other === undefined || !same(value, other)) ids.push(id);
  }
  for (const id of b.keys()) if (!a.has(id)) ids.push(id);
  return ids;
}

/** How much of a fold under the amendments `was` is still true under `is`: up to a place, and up to a time. */
export function stillTrue(set: EntrySet, was: Amendments, is: Amendments): { length: number; time: number } {
  if (was === is) return { length: Infinity, time: Infinity };
  const people = differing(was.sameAs, is.sameAs);
  const changed = [
    ...differing(was.voids, is.voids, () => true),
    ...differing(was.corrections, is.corrections),
    ...differing(was.losses, is.losses),
    ...differing(was.early, is.early),
    ...people.flatMap((person) => joiningOf(set, person)?.id ?? set.entries[0]?.id ?? []),
    ...(people.length > 0 ? is.early.keys() : []),
  ];
  return {
    length: changed.reduce((least, id) => Math.min(least, placeOf(set, id) ?? Infinity), Infinity),
    time: firstDifference(was.breaks, is.breaks),
  };
}
