import type { Rulings } from '@/basics/rulings';
import { score, type RollTerms } from '@/rule-sets/ascension/rules/d10';
import { resultOf, type Degree, type Goal } from './result';

/** The chance of each count, from 0 to `dice`, of dice that each come up with `chance`. */
function binomial(dice: number, chance: number): number[] {
  let ways = 1;
  return Array.from({ length: dice + 1 }, (_, count) => {
    if (count > 0) ways *= (dice - count + 1) / count;
    return ways * chance ** count * (1 - chance) ** (dice - count);
  });
}

interface NextRoll extends Goal, Pick<RollTerms, 'difficulty' | 'threshold' | 'willpower'> {
  pool: number;
  /** Successes from earlier rolls. */
  stored?: number;
}

/**
 * The exact chance of each degree after the next roll; `success` is that of reaching the goal or better.
 * Only the counts of 1s and of hits matter, so the work grows with the square of the pool.
 */
export function oddsOf(roll: NextRoll, rulings: Rulings) {
  const { pool, difficulty, stored = 0 } = roll;
  const degrees: Record<Degree, number> = {
    botch: 0,
    failure: 0,
    beginning: 0,
    partial: 0,
    success: 0,
    extraordinary: 0,
  };
  for (const [ones, chanceOfOnes] of binomial(pool, 1 / 10).entries()) {
    // The other dice each show one of the nine faces from 2 to 10.
    for (const [hits, chanceOfHits] of binomial(pool - ones, (11 - difficulty) / 9).entries()) {
      const { botch, successes } = score(hits, ones, roll, rulings);
      degrees[botch ? 'botch' : resultOf(stored + successes, roll).degree] += chanceOfOnes * chanceOfHits;
    }
  }
  return { degrees, botch: degrees.botch, success: degrees.success + degrees.extraordinary };
}

/** A percentage that never rounds a chance to a certainty: "37%", "0.4%", "<0.1%", ">99%". */
export function chanceInWords(chance: number): string {
  const percent = chance * 100;
  if (percent === 0) return '0%';
  if (percent < 0.1) return '<0.1%';
  if (percent > 99 && percent < 100 - 1e-11) return '>99%';
  return `${Number(percent.toFixed(percent < 10 ? 1 : 0))}%`;
}
