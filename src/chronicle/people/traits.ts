import * as v from 'valibot';
import { choice, text, whole, type Field } from '@/basics/fields';
import { remembered } from '@/basics/remembered';
import type { Person } from '@/chronicle/state';

/** An optional fact on a person's sheet. Rule sets that read the same trait list the same object. */
export interface Trait<T extends string | number = string | number> {
  readonly id: string;
  /** The heading that it stands under on the sheet. */
  readonly group: string;
  readonly schema: Field<T>;
  /** Other headings that a roster may give it. */
  readonly headings?: readonly string[];
  /** What the members of a crowd start with. */
  readonly inCrowds?: T;
}

export const defineTrait = <T extends string | number>(id: string, group: string, schema: Field<T>): Trait<T> => ({
  id,
  group,
  schema,
});

/** Checking is slow, and the agenda and the Board read the same few numbers from every sheet. */
const numbersOf = new WeakMap<Trait, Map<number, boolean>>();

function fits<T extends string | number>(trait: Trait<T>, value: string | number): value is T {
  if (typeof value !== 'number') return v.is(trait.schema, value);
  const known = numbersOf.get(trait) ?? new Map<number, boolean>();
  if (!known.has(value)) numbersOf.set(trait, known.set(value, v.is(trait.schema, value)));
  return known.get(value) === true;
}

export function traitOf<T extends string | number>(person: Person | undefined, trait: Trait<T>): T | undefined {
  const value = person?.traits[trait.id];
  return value !== undefined && fits(trait, value) ? value : undefined;
}

export const traitValue = v.union([v.string(), v.number()]);

export const player = defineTrait('player', 'Notes', text('Player'));
export const kind = defineTrait('kind', 'General', choice('Kind', ['mage', 'sleeper', 'sorcerer', 'acolyte', 'other']));
export const willpower: Trait<number> = {
  ...defineTrait('willpower', 'General', whole('Willpower', 1, 10)),
  inCrowds: 4,
};
export const health = defineTrait('health', 'Pools', whole('Health', 1, 30));
export const initiative = defineTrait('initiative', 'Pools', whole('Initiative', 0, 30));
export const notes = defineTrait('notes', 'Notes', text('Notes', { long: true }));

/** Every trait that these rule sets read, once each, in the order of the sheet. */
export const traitsOf = remembered((sets: readonly { traits?: readonly Trait[] }[]): readonly Trait[] => [
  ...new Set<Trait>([kind, willpower, ...sets.flatMap((set) => set.traits ?? []), health, initiative, player, notes]),
]);

export const isSleeper = (person: Person | undefined): boolean => person?.traits[kind.id] === 'sleeper';

/** Someone whose sheet gives no Kind may well be one. */
export const mayBeMage = (person: Person): boolean => (traitOf(person, kind) ?? 'mage') === 'mage';
