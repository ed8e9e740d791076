import { whole } from '@/basics/fields';
import { capitalised } from '@/basics/words';
import { defineTrait } from '@/chronicle/people/traits';
import { countedRuling, type Pool } from '@/chronicle/pools/pool';
import { CATEGORIES, type Category } from '@/rule-sets/challenges/rules/test';

export const countingTraits = countedRuling('traits', 'Traits');

function traitPool(id: Category): Pool {
  const label = `${capitalised(id)} Traits`;
  const figure = { ...defineTrait(id, 'Challenges', whole(label, 0, 99)), headings: [capitalised(id)] };
  return { id, label, figure, counted: countingTraits, refillsNightly: true };
}

export const traitPools = Object.fromEntries(CATEGORIES.map((id) => [id, traitPool(id)])) as Record<Category, Pool>;
