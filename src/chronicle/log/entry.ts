import * as v from 'valibot';
import { text, type Field } from '@/basics/fields';
import { newcomerSchema, type Newcomer } from '@/chronicle/people/newcomers';
import { idSchema } from '@/chronicle/references';
import type { RuleSet } from '@/chronicle/rule-set';
import type { Chronicle } from '@/chronicle/state';

/** Milliseconds since 1970, within what a Date can hold. */
export const wallTime = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(8e15));

export const deviceName = text('Device name');

/** docs/format.md describes each key. */
export const entrySchema = v.object({
  id: idSchema,
  at: wallTime,
  count: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(1))),
  wall: v.optional(wallTime),
  device: v.optional(idSchema),
  named: v.optional(deviceName),
  type: v.string(),
  data: v.unknown(),
  /** People who join the roster with this entry, just before it takes effect. */
  adds: v.optional(v.array(newcomerSchema)),
  /** The last entry that counted in its series, as its device saw it. */
  after: v.optional(idSchema),
  /** The clashes that it would cause, and that the ST knew of. */
  accepts: v.optional(v.array(idSchema)),
});

export type Entry = Readonly<v.InferOutput<typeof entrySchema>>;

/** The order of the log, which is the same on every device. */
export const inOrder = (a: Entry, b: Entry): number =>
  a.at - b.at || (a.count ?? 0) - (b.count ?? 0) || (a.id < b.id ? -1 : Number(a.id > b.id));

/** The times of an entry that is made at `at`, and must sort after `last`. `wall` is the real time of day. */
export function timesAfter(last: Pick<Entry, 'at' | 'count'> | undefined, at: number, wall: number) {
  const times = last && last.at >= at ? { at: last.at, count: (last.count ?? 0) + 1 } : { at };
  return times.at === wall ? times : { ...times, wall };
}

/** What its device's own clock read. */
export const wallTimeOf = (entry: Entry): number => entry.wall ?? entry.at;

export interface Filing {
  /** The entry's id. Use it, or `${id}.suffix`, as the id of whatever the entry makes. */
  readonly id: string;
  readonly sets: readonly RuleSet[];
  /**
   * Says why a part of the entry has no effect, while the rest has, and what that part `settles`, if anything. A
   * person who is gone is noticed without it.
   */
  readonly lost?: (reason: string, settlement?: string) => void;
}

/** Something that can be settled only once, by name, with whatever matters of how. What ends is named by its id. */
export type Settlement = readonly [name: string, outcome?: unknown];

/** The name of a person, scene, spell or effect, even one that is gone. */
export type Namer = (id: string) => string;

export type RecapKind = 'Note' | 'Cast' | 'Paradox' | 'Ward fired';

export interface EntryType<T = unknown> {
  readonly type: string;
  /** Those parts of it that are fields can be corrected from the Log. */
  readonly schema: Field<T>;
  /**
   * Files the outcome by changing `state`. It never rolls or judges. If the entry can have no effect it
   * returns the reason, before it changes anything. `data` is a copy that the state may keep.
   */
  apply(state: Chronicle, data: T, filing: Filing): string | void;
  /** The line in the Log. */
  describe(data: T, name: Namer, sets: readonly RuleSet[]): string;
  /** What the night's recap calls it, if it belongs there. One that deals wounds is there without this. */
  recap?(data: T): RecapKind | RecapKind[] | undefined;
  /** The ids and names of what the entry makes or renames, for `describe` to look up. */
  names?(data: T, id: string): [id: string, name: string][];
  /** A reason to refuse the entry when it is recorded or corrected, too costly to look for on each replay. */
  check?(state: Chronicle, data: T, filing: Filing): string | undefined;
  /** What holds whether or not the entry is voided, such as a card's number being used up. */
  always?(state: Chronicle, data: T): void;
  /** The schema for correcting the entry, where the fields depend on its data. */
  correction?(data: T, sets: readonly RuleSet[]): v.GenericSchema;
  /** Adds to the data, as it is recorded, what the device saw. */
  complete?(data: T, state: Chronicle, sets: readonly RuleSet[]): T;
  /** The people that it puts on the roster, just before `apply`. */
  joins?(data: T, id: string): Newcomer[];
  /**
   * What it settles. `apply` must refuse what is settled already; this tells whether the second entry is a harmless
   * twin or a clash, and what came first.
   */
  settles?(data: T): Settlement[];
  /** The reason that `apply` gives when all is already as the entry would leave it, which is no clash. */
  readonly alreadySo?: string;
  /** For a step that could be taken twice over: of two devices' steps from one point in a series, the first counts. */
  series?(data: T): string | undefined;
  /** The number of the card that it makes. If an earlier entry took that number, the data gains a `letter`. */
  card?(data: T): number;
  /**
   * It may open or end a scene, or change a clock's mode. Whether it does must follow from the scenes and the night
   * alone, and it can be in no series.
   */
  readonly setsModes?: true;
  /** Its data as format 1 wrote it, in today's terms. It must depend on nothing else. */
  fromFormat1?(data: T): T;
  /** Skein wrote it, not the ST, so Undo passes over it. A fixed one cannot be voided at all. */
  readonly automatic?: 'voidable' | 'fixed';
}

export const defineEntry = <T>(type: EntryType<T>): EntryType<T> => type;
