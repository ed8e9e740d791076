import { expect, test } from 'vitest';
import { range, sumOf } from '@/basics/numbers';
import { judgeRoll } from '@/rule-sets/ascension/rules/d10';
import { chanceInWords, oddsOf } from '@/rule-sets/dusk/rules/odds';
import { DEGREES, resultOf } from '@/rule-sets/dusk/rules/result';

const VARIANTS = [
  { terms: { required: 1 }, rulings: {} },
  { terms: { required: 3, threshold: 1 }, rulings: { botch: 'more-ones' } },
  { terms: { required: 2, willpower: true, threshold: 1 }, rulings: {} },
  { terms: { required: 5, stored: 3, resisted: 1 }, rulings: { botch: 'more-ones' } },
];

/** Every one of the 10^pool rolls, counted by its faces in order of size. */
function everyRoll(pool: number): [dice: number[], ways: number][] {
  const counts = new Map<string, number>();
  for (let roll = 0; roll < 10 ** pool; roll++) {
    const faces = String(roll).padStart(pool, '0').split('').sort().join('');
    counts.set(faces, (counts.get(faces) ?? 0) + 1);
  }
  return [...counts].map(([faces, ways]) => [faces.split('').map((face) => Number(face) + 1), ways]);
}

test.each(range(1, 5))('the odds for %i dice equal a count of every roll', (pool) => {
  const rolls = everyRoll(pool);
  for (const difficulty of range(2, 10)) {
    for (const { terms, rulings } of VARIANTS) {
      const counted = Object.fromEntries(DEGREES.map((degree) => [degree, 0]));
      for (const [dice, ways] of rolls) {
        const { botch, successes } = judgeRoll({ ...terms, dice, difficulty }, rulings);
        counted[botch ? 'botch' : resultOf((terms.stored ?? 0) + successes, terms).degree]! += ways;
      }
      const { degrees } = oddsOf({ ...terms, pool, difficulty }, rulings);
      for (const degree of DEGREES) expect(degrees[degree]).toBeCloseTo(counted[degree]! / 10 ** pool, 12);
    }
  }
});

test.each([...range(1, 20), 100])('the odds for %i dice sum to 1', (pool) => {
  for (const difficulty of range(2, 10)) {
    for (const { terms, rulings } of VARIANTS) {
      expect(sumOf(Object.values(oddsOf({ ...terms, pool, difficulty }, rulings).degrees))).toBeCloseTo(1, 12);
    }
  }
});

test('a chance is never rounded to a certainty', () =>
  expect([0, 1e-7, 0.0369, 0.05, 0.8005, 0.9996, 1].map(chanceInWords)).toEqual([
    '0%',
    '<0.1%',
    '3.7%',
    '5%',
    '80%',
    '>99%',
    '100%',
  ]));
