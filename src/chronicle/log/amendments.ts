// The entries that reach back into the log: voids, corrections and breaks.
import * as v from 'valibot';
import { secondsInWords } from '@/basics/duration';
import { idSchema } from '@/chronicle/references';
import type { Span } from '@/chronicle/time/clock';
import { defineEntry, wallTime, type Entry, type EntryType } from './entry';

export const nothingHere = () => undefined;

/** `also` has what is voided along with the target: its twins, or the other voids that a Restore lifts. */
export const voidEntry = defineEntry({
  type: 'log.void',
  schema: v.object({ target: idSchema, also: v.optional(v.array(idSchema)), by: v.picklist(['undo', 'redo', 'log']) }),
  apply: nothingHere,
  describe: ({ by }) => ({ undo: 'Undid', redo: 'Redid', log: 'Voided' })[by],
});

const changeSchema = v.object({
  path: v.array(v.union([v.string(), v.number()])),
  was: v.optional(v.unknown()),
  value: v.optional(v.unknown()),
});
export type Change = v.InferOutput<typeof changeSchema>;

/** It holds only what changed, so that two devices' corrections of different fields both hold. */
export const correctEntry = defineEntry({
  type: 'log.correct',
  schema: v.object({ target: idSchema, changes: v.array(changeSchema) }),
  apply: nothingHere,
  describe: () => 'Corrected',
});

const spanSchema = v.pipe(
  v.object({ from: wallTime, to: wallTime }),
  v.check(({ from, to }) => from <= to, 'A break cannot end before it begins'),
);

export const takeBreak = defineEntry({
  type: 'time.break',
  schema: spanSchema,
  apply: nothingHere,
  describe: ({ from, to }) => `A break of ${awayInWords({ from, to })}`,
});

export const longAbsence = defineEntry<Span>({
  ...takeBreak,
  type: 'time.absence',
  automatic: 'voidable',
  describe: (span) => `Away for ${awayInWords(span)}, taken as a break`,
});

/** The break that covers entries from the future. `ahead` has the devices that made them. */
export const clockJump = defineEntry({
  type: 'time.jump',
  automatic: 'voidable',
  schema: v.intersect([spanSchema, v.object({ ahead: v.array(idSchema) })]),
  apply: nothingHere,
  describe: (span) => `Another device’s clock was ${awayInWords(span)} ahead, which is taken as a break`,
});

export const awayInWords = ({ from, to }: Span): string => secondsInWords(Math.round((to - from) / 60_000) * 60);

export const amendmentEntries = [voidEntry, correctEntry, takeBreak, longAbsence, clockJump];

/** Entries are checked against their type's schema when they are read or recorded, so the name is enough. */
export const isOfType = <T>(entry: Entry, type: EntryType<T>): entry is Entry & { data: T } => entry.type === type.type;

export const isBreak = (entry: Entry): entry is Entry & { data: Span } =>
  entry.type === takeBreak.type || entry.type === longAbsence.type || entry.type === clockJump.type;

const AMENDMENTS = new Set(amendmentEntries.map(({ type }) => type));
export const isAmendment = (entry: Entry): boolean => AMENDMENTS.has(entry.type);

/** The ids of the entries that a void or a correction amends. */
export function targetsOf(entry: Entry): string[] {
  if (isOfType(entry, voidEntry)) return [entry.data.target, ...(entry.data.also ?? [])];
  return isOfType(entry, correctEntry) ? [entry.data.target] : [];
}

export const voidedBy = (entry: Entry) => (isOfType(entry, voidEntry) ? entry.data.by : undefined);

/** Why an entry has lost its effect. */
export interface Loss {
  readonly reason: string;
  /** The rest of it stands. */
  readonly inPart?: boolean;
  /** For each part that is lost, the name of what it settles, or else nothing. */
  readonly parts?: readonly (string | undefined)[];
  /** The id of the entry that took its place, where the fold knows it. */
  readonly to?: string;
  /** That entry did the very same. */
  readonly twin?: boolean;
}
