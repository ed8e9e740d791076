import * as v from 'valibot';
import { whole } from '@/basics/fields';
import { defineTrait } from '@/chronicle/people/traits';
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
