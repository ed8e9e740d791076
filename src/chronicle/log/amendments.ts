// The entries that reach back into the log: voids, corrections and breaks.
import * as v from 'valibot';
import { secondsInWords } from '@/basics/duration';
import { idSchema } from '@/chronicle/references';
import type { Span } from '@/chronicle/time/clock';
import { defineEntry, wallTime, type Entry, type EntryType } from './entry';

const nothingHere = () => undefined;

export const voidEntry = defineEntry({
  type: 'log.void',
  schema: v.object({ target: idSchema, by: v.picklist(['undo', 'redo', 'log']) }),
  apply: nothingHere,
  describe: ({ by }) => ({ undo: 'Undid', redo: 'Redid', log: 'Voided' })[by],
});

export const correctEntry = defineEntry({
  type: 'log.correct',
  schema: v.object({ target: idSchema, data: v.unknown() }),
  apply: nothingHere,
  describe: () => 'Corrected',
});

export const takeBreak = defineEntry({
  type: 'time.break',
  schema: v.pipe(
    v.object({ from: wallTime, to: wallTime }),
    v.check(({ from, to }) => from <= to, 'A break cannot end before it begins'),
  ),
  apply: nothingHere,
  describe: ({ from, to }) => `A break of ${awayInWords({ from, to })}`,
});

export const longAbsence = defineEntry<Span>({
  ...takeBreak,
  type: 'time.absence',
  automatic: 'voidable',
  describe: (span) => `Away for ${awayInWords(span)}, taken as a break`,
});

export const awayInWords = ({ from, to }: Span): string => secondsInWords(Math.round((to - from) / 60_000) * 60);

export const amendmentEntries = [voidEntry, correctEntry, takeBreak, longAbsence];

/** Entries are checked against their type's schema when they are read or recorded, so the name is enough. */
export const isOfType = <T>(entry: Entry, type: EntryType<T>): entry is Entry & { data: T } => entry.type === type.type;

export const isBreak = (entry: Entry): entry is Entry & { data: Span } =>
  entry.type === takeBreak.type || entry.type === longAbsence.type;

export const isAmendment = (entry: Entry): boolean => amendmentEntries.some(({ type }) => type === entry.type);

export interface Amendments {
  readonly entries: readonly Entry[];
  /** For each voided entry, the void that stands against it. */
  readonly voids: ReadonlyMap<string, Entry>;
  /** For each corrected entry, the data that folds in its place. */
  readonly corrections: ReadonlyMap<string, unknown>;
  /** In order, with no overlaps. */
  readonly breaks: readonly Span[];
}

function merged(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const { from, to } of spans.sort((a, b) => a.from - b.from)) {
    const last = result.at(-1);
    if (last && from <= last.to) last.to = Math.max(last.to, to);
    else result.push({ from, to });
  }
  return result;
}

export function amendmentsOf(entries: readonly Entry[]): Amendments {
  const voids = new Map<string, Entry>();
  const corrections = new Map<string, unknown>();
  const breaks: Span[] = [];
  // Newest first, since an amendment counts only if no later one has voided it.
  for (const entry of entries.toReversed()) {
    if (voids.has(entry.id)) continue;
    if (isOfType(entry, voidEntry)) voids.set(entry.data.target, entry);
    else if (isBreak(entry)) breaks.push(entry.data);
    else if (isOfType(entry, correctEntry) && !corrections.has(entry.data.target)) {
      corrections.set(entry.data.target, entry.data.data);
    }
  }
  return { entries, voids, corrections, breaks: merged(breaks) };
}
