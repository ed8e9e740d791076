import { atLeastNone } from '@/basics/numbers';
import { sum, type Sum } from '@/basics/receipt';
import type { RollTerms } from '@/rule-sets/ascension/rules/d10';

export const DAMAGE_PER_SUCCESS = 2;

export const damageOf = (successes: number): number => DAMAGE_PER_SUCCESS * successes;

/** Anti-magic by reroll. The dice once succeeded, so none counts as less than the casting's difficulty. */
export const rerollTerms = ({ castAt, raisedTo }: { castAt: number; raisedTo: number }): RollTerms => ({
  difficulty: raisedTo,
  lift: castAt,
  plain: true,
});

/** Anti-magic by subtraction. */
export const lessAntiMagic = (stored: number, against: number): Sum =>
  sum(
    'successes',
    [
      { label: 'Stored', value: stored },
      { label: 'anti-magic', value: -against },
    ],
    atLeastNone,
  );

export const disguiseFools = (successes: number, casterArete: number): boolean => successes >= casterArete;
