import * as v from 'valibot';
import type { Field } from '@/basics/fields';
import { newcomerSchema } from '@/chronicle/people/newcomers';
import { idSchema } from '@/chronicle/references';
import type { RuleSet } from '@/chronicle/rule-set';
import type { Chronicle } from '@/chronicle/state';

/** Milliseconds since 1970, within what a Date can hold. */
export const wallTime = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(8e15));

export const entrySchema = v.object({
  id: idSchema,
  at: wallTime,
  type: v.string(),
  data: v.unknown(),
  /** People who join the roster with this entry, just before it takes effect. */
  adds: v.optional(v.array(newcomerSchema)),
  /**
   * The scenes running from here on, where that changed. It holds even if the entry is voided, which is why
   * undoing a pause, or the end of a scene, moves no clock.
   */
  live: v.optional(v.array(idSchema)),
});

export type Entry = Readonly<v.InferOutput<typeof entrySchema>>;

export interface Filing {
  /** The entry's id. Use it, or `${id}.suffix`, as the id of whatever the entry makes. */
  readonly id: string;
  readonly sets: readonly RuleSet[];
}

/** The name of a person, scene, spell or effect, even one that is gone. */
export type Namer = (id: string) => string;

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
  /** The ids and names of what the entry makes or renames, for `describe` to look up. */
  names?(data: T, id: string): [id: string, name: string][];
  /** A reason to refuse the entry when it is recorded or corrected, too costly to look for on each replay. */
  check?(state: Chronicle, data: T, filing: Filing): string | undefined;
  /** What holds whether or not the entry is voided, such as a card's number being used up. */
  always?(state: Chronicle, data: T): void;
  /** The schema for correcting the entry, where the fields depend on its data. */
  correction?(data: T, sets: readonly RuleSet[]): v.GenericSchema;
  /** Skein wrote it, not the ST, so Undo passes over it. A fixed one cannot be voided at all. */
  readonly automatic?: 'voidable' | 'fixed';
}

export const defineEntry = <T>(type: EntryType<T>): EntryType<T> => type;
