import * as v from 'valibot';
import { whole } from '@/basics/fields';
import { defineTrait } from '@/chronicle/people/traits';
import { whatOf, type Consequence } from '@/chronicle/pools/consequences';
import { countedRuling, type Pool } from '@/chronicle/pools/pool';

export const manaPool = {
  id: 'mana',
  label: 'Mana',
  figure: defineTrait('mana', 'Pools', whole('Mana', 0, 100)),
  counted: countedRuling('mana', 'Mana'),
  kind: 'overfills',
} satisfies Pool;

/** What a cast cost, as the ST types it. */
export const manaSpent = v.optional(whole('Mana', 0, 99));

/** What a recorded cast cost. */
export function manaIn(consequences: readonly Consequence[] = []): number | undefined {
  const cost = consequences.find((each) => whatOf(each) === manaPool.id && each.change < 0);
  return cost && -cost.change;
}
