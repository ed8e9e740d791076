import { sumOf } from '@/basics/numbers';
import { seeded } from '@/basics/random';
import type { Rulings } from '@/basics/rulings';
import type { Steps } from '@/basics/steps';
import { deal } from './cards';
import { spend, type Casting, type Price } from './cast';
import { HANDS, readHand, type Reading } from './hands';

const SAMPLE_SIZE = 100_000;
const HANDS_A_STEP = 1_000;
const SEED = 54;

/** How often each reading came up. It holds for any cost, so one sample serves a draw size. */
export type Tally = readonly (Reading & { count: number })[];

export function* sampleHands(cards: number, aceIsFace: boolean): Steps<Tally> {
  const random = seeded(SEED);
  const tally = HANDS.flatMap((hand) => [false, true].map((usesJoker) => ({ hand, usesJoker, count: 0 })));
  for (let dealt = 0; dealt < SAMPLE_SIZE; dealt++) {
    if (dealt % HANDS_A_STEP === 0) yield dealt / SAMPLE_SIZE;
    const { hand, usesJoker } = readHand(deal(cards, random), aceIsFace);
    const row = tally[2 * HANDS.indexOf(hand) + Number(usesJoker)];
    if (row) row.count++;
  }
  return tally;
}

interface Chances {
  cast: number;
  backlash: number;
  /** Cast, with no backlash. */
  clean: number;
}

export function chancesOf(tally: Tally, price: Price, rulings: Rulings): Chances {
  const share = (holds: (casting: Casting) => boolean) =>
    sumOf(tally.filter((row) => holds(spend(row, price, rulings))).map(({ count }) => count)) / SAMPLE_SIZE;
  return {
    cast: share(({ cast }) => cast),
    backlash: share(({ backlash }) => backlash),
    clean: share(({ cast, backlash }) => cast && !backlash),
  };
}
