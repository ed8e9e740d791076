import { sumOf } from '@/basics/numbers';
import { successesInWords } from '@/basics/words';
import type { Score } from '@/rule-sets/ascension/rules/d10';
import { PARADOX_RATES, paradoxAt } from '@/rule-sets/ascension/rules/paradox';
import { HANGING_PRIME } from './plan';

export const TAKEDOWN_OUTCOMES = ['removed', 'unaffected', 'triggered'] as const;

/** A takedown is a coincidental Effect of Prime 3, so only a botch brings Paradox. */
export const TAKEDOWN_BOTCH_PARADOX = paradoxAt(PARADOX_RATES.botch.coincidental, HANGING_PRIME.prime);

interface Attempt {
  /** What each mage scored. */
  rolls: readonly Score[];
  casterArete: number;
  tamperSwitch?: boolean;
  /** Its own caster is taking it down. */
  own?: boolean;
}

export function takedown({ rolls, casterArete, tamperSwitch, own }: Attempt): {
  outcome: (typeof TAKEDOWN_OUTCOMES)[number];
  reason: string;
} {
  if (rolls.some(({ botch }) => botch)) return { outcome: 'triggered', reason: 'A botch sets it off.' };
  if (own) return { outcome: 'removed', reason: 'Its own caster needs no successes.' };
  const total = sumOf(rolls.map(({ successes }) => successes));
  const tally = `${successesInWords(total)} against Arete ${casterArete}`;
  if (total >= casterArete) return { outcome: 'removed', reason: `${tally}.` };
  return tamperSwitch
    ? { outcome: 'triggered', reason: `${tally}, and it has a tamper switch.` }
    : { outcome: 'unaffected', reason: `${tally}. Another try starts from nothing.` };
}
