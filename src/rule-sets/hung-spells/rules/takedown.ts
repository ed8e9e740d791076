import { sumOf } from '@/basics/numbers';
import type { Rulings } from '@/basics/rulings';
import { successesInWords } from '@/basics/words';
import { judgeRoll, type Score } from '@/rule-sets/ascension/rules/d10';
import { PARADOX_RATES, paradoxAt } from '@/rule-sets/ascension/rules/paradox';
import { HANGING_PRIME, takedownDifficulty } from './plan';

export const TAKEDOWN_OUTCOMES = ['removed', 'unaffected', 'triggered'] as const;

/** A takedown is a coincidental Effect of Prime 3, so only a botch brings Paradox. */
export const TAKEDOWN_BOTCH_PARADOX = paradoxAt(PARADOX_RATES.botch.coincidental, HANGING_PRIME.prime);

interface Attempt {
  /** Each mage's faces, or what they scored. */
  rolls: readonly (number[] | Score)[];
  /** The spell's base difficulty. */
  difficulty: number;
  casterArete: number;
  tamperSwitch?: boolean;
  /** Its own caster is taking it down. */
  own?: boolean;
}

export function takedown(
  { rolls, difficulty, casterArete, tamperSwitch, own }: Attempt,
  rulings: Rulings,
): { outcome: (typeof TAKEDOWN_OUTCOMES)[number]; reason: string } {
  const scores = rolls.map((roll) =>
    Array.isArray(roll) ? judgeRoll({ dice: roll, difficulty: takedownDifficulty(difficulty) }, rulings) : roll,
  );
  if (scores.some(({ botch }) => botch)) return { outcome: 'triggered', reason: 'A botch sets it off.' };
  if (own) return { outcome: 'removed', reason: 'Its own caster needs no successes.' };
  const total = sumOf(scores.map(({ successes }) => successes));
  const tally = `${successesInWords(total)} against Arete ${casterArete}`;
  if (total >= casterArete) return { outcome: 'removed', reason: `${tally}.` };
  return tamperSwitch
    ? { outcome: 'triggered', reason: `${tally}, and it has a tamper switch.` }
    : { outcome: 'unaffected', reason: `${tally}. Another try starts from nothing.` };
}
