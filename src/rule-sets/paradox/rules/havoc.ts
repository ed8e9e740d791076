import { field, whole } from '@/basics/fields';
import type { RulesTable } from '@/basics/table';
import { counted, comparable } from '@/basics/words';
import { ACE, cardName, parseCard } from '@/rule-sets/awakening/rules/card-test';

export const TARGET_KINDS = ['person', 'object', 'place'] as const;

/** Each name once, whatever its letter case, as it was first spelt. */
export function distinct(names: readonly string[]): string[] {
  const seen = new Set<string>();
  return names.filter((name) => seen.size < seen.add(comparable(name)).size);
}

/** Whatever the spell may strike instead. `present` is everything of the declared kind, the caster included. */
export function havocPool(present: readonly string[], declared: readonly string[]): string[] {
  const spared = new Set(declared.map(comparable));
  return distinct(present).filter((name) => !spared.has(comparable(name)));
}

/** A failed Wisdom test reverses the spell. */
export const reverses = (successes: number): boolean => successes === 0;

/** One card alone: here a 10 draws no second. */
export const concentrationCard = field<number>(whole('Card', ACE, 10), {
  label: 'Concentration card',
  control: 'text',
  format: cardName,
  parse: parseCard,
});

/** How long a concentration spell runs wild, from one card. */
export const concentrationLasts = (card: number): string => counted(card, 'turn');

export const havocTable: RulesTable = {
  id: 'havoc',
  title: 'Havoc',
  columns: ['Havoc', 'The rule'],
  rows: [
    ['Strikes', 'As many other targets of that kind, at random, the caster included'],
    ['Resisted', 'In the usual way'],
    ['Reversed', 'By a failed Wisdom test'],
    ['Lasts', 'As the spell, with no dismissing it'],
  ],
  note: 'A concentration spell lasts one card’s worth of turns.',
};
