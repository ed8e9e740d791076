// The pools that the three Ascension rule sets share.
import { whole } from '@/basics/fields';
import { defineTrait } from '@/chronicle/people/traits';
import { countedRuling, type Pool } from '@/chronicle/pools/pool';
import { gainFlag, poolFlag } from '@/rule-sets/ascension/rules/paradox';
import { ASCENSION_TRAITS, mayHaveArete } from './traits';

export const quintessencePool = {
  id: 'quintessence',
  label: 'Quintessence',
  figure: defineTrait('quintessence', 'Pools', whole('Quintessence', 0, 99)),
  counted: countedRuling('quintessence', 'Quintessence'),
  kind: 'overfills',
} satisfies Pool;

export const paradoxPool = {
  id: 'paradox',
  label: 'Paradox',
  figure: {
    ...defineTrait('paradox', 'Pools', whole('Starting Paradox', 0, 99)),
    headings: ['Paradox', 'Paradox pool'],
  },
  kind: 'gathers',
  suits: mayHaveArete,
  flag: (level, change) => [poolFlag(level), gainFlag(change)].filter(Boolean).join(' ') || undefined,
} satisfies Pool;

/** What each Ascension rule set lists as its own, so that hiding all three hides it. */
export const ASCENSION_SHEET = {
  pools: [quintessencePool, paradoxPool],
  traits: [...ASCENSION_TRAITS, quintessencePool.figure, paradoxPool.figure],
  rulings: [quintessencePool.counted],
};
