import * as v from 'valibot';
import { parseDuration, type Duration } from './duration';
import { whole, type Field } from './fields';
import { must } from './problem';

/** A gap in a source that each chronicle may close its own way. House rules are drawn from these. */
export interface Ruling<T = unknown> {
  readonly id: string;
  readonly title: string;
  /** Why there is a choice, and what each side of it does. */
  readonly reason: string;
  /** One field, or a `v.object` or `v.tuple` of them. */
  readonly schema: Field<T>;
  readonly standard: T;
}

/** The rulings that a chronicle has changed, by id. */
export type Rulings = Readonly<Record<string, unknown>>;

export const defineRuling = <T>(ruling: Omit<Ruling<T>, 'standard'> & { standard: NoInfer<T> }): Ruling<T> => ruling;

export function ruled<T>(rulings: Rulings, ruling: Ruling<T>): T {
  const value = rulings[ruling.id];
  return value !== undefined && v.is(ruling.schema, value) ? value : ruling.standard;
}

export const isHouseRuled = (rulings: Rulings, ruling: Ruling): boolean =>
  JSON.stringify(ruled(rulings, ruling)) !== JSON.stringify(ruling.standard);

/** For a receipt: the ids of those candidates without which `outcome` would have been different. */
export function rulingsThatChanged(
  rulings: Rulings,
  candidates: readonly Ruling[],
  outcome: (rulings: Rulings) => unknown,
): string[] {
  const under = (these: Rulings) => JSON.stringify(outcome(these));
  return candidates
    .filter((ruling) => isHouseRuled(rulings, ruling))
    .filter(({ id }) => under(rulings) !== under({ ...rulings, [id]: undefined }))
    .map(({ id }) => id);
}

export const turnSeconds = defineRuling({
  id: 'turn-seconds',
  title: 'Length of a turn',
  reason: 'How far Next turn moves a clock, and how long an effect of one turn or round lasts.',
  schema: whole('Seconds in a turn', 1, 600),
  standard: 3,
});

/** The duration that a rules table gives in words, such as "1 turn" or "until banished". */
export const lasting = (words: string, rulings: Rulings): Duration =>
  must(parseDuration(words, ruled(rulings, turnSeconds)));
