import * as v from 'valibot';
import { sumOf } from './numbers';
import { signed } from './words';

const term = v.object({ label: v.string(), value: v.number() });

/** How an outcome was reached. It is data, so that it can be stored and worded in one place. */
export const receiptSchema = v.object({
  /** A sum whose result is not the total of its terms was held to a limit; `note` says which. */
  sums: v.array(v.object({ terms: v.array(term), result: term, note: v.optional(v.string()) })),
  /** Steps that are not sums, such as a table look-up. */
  notes: v.optional(v.array(v.string())),
  /** The ids of the house rules that changed the outcome. */
  rulings: v.optional(v.array(v.string())),
  overrides: v.optional(v.array(v.object({ label: v.string(), computed: v.string(), used: v.string() }))),
});

export type Receipt = v.InferOutput<typeof receiptSchema>;
export type Sum = Receipt['sums'][number];
export type Term = Sum['result'];
export type Override = NonNullable<Receipt['overrides']>[number];

/** Adds the terms up, leaving out any after the first that are zero. `limit` may hold the total to a range. */
export function sum(label: string, terms: readonly Term[], limit: (total: number) => number = (total) => total): Sum {
  const total = sumOf(terms.map(({ value }) => value));
  const value = limit(total);
  return {
    terms: terms.filter((each, index) => index === 0 || each.value !== 0),
    result: { label, value },
    ...(value !== total && { note: `held from ${plain(total)}` }),
  };
}

/** Those of the sums that show some working. One term that is its own result says nothing. */
export const workings = (...sums: Sum[]): Sum[] => sums.filter(({ terms, note }) => terms.length > 1 || note);

export const joinReceipts = (...receipts: readonly Partial<Receipt>[]): Receipt => ({
  sums: receipts.flatMap((receipt) => receipt.sums ?? []),
  notes: receipts.flatMap((receipt) => receipt.notes ?? []),
  rulings: [...new Set(receipts.flatMap((receipt) => receipt.rulings ?? []))],
  overrides: receipts.flatMap((receipt) => receipt.overrides ?? []),
});

const plain = (value: number): string => signed(value).replace('+', '');

/** "Forces 3 + vulgar 4 − focus 1 = difficulty 6". */
export function sumInWords({ terms, result, note }: Sum): string {
  const steps = terms.map(({ label, value }, index) =>
    index === 0 ? `${label} ${plain(value)}` : `${value < 0 ? '−' : '+'} ${label} ${Math.abs(value)}`,
  );
  return `${steps.join(' ')} = ${result.label} ${plain(result.value)}${note ? ` (${note})` : ''}`;
}
