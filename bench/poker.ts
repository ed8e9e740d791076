// Skein's evaluator beside pokersolver, on the same hands in one run. Exits with 1 if it is under ten times as quick.
import { createRequire } from 'node:module';
import { range } from '@/basics/numbers';
import { sample, seeded } from '@/basics/random';
import { NATURALS, type Card } from '@/rule-sets/sorcery/rules/cards';
import { readHand } from '@/rule-sets/sorcery/rules/hands';

const { Hand } = createRequire(import.meta.url)('pokersolver') as { Hand: { solve(cards: Card[]): { name: string } } };

const HANDS = 5_000;
const ROUNDS = 5;
const ROUND_MILLISECONDS = 300;
const TARGET = 10;

/** Skein's rows that pokersolver knows by another name. */
const THEIR_NAMES = { nothing: 'high card', 'ace high': 'high card', 'face pair': 'pair' };

const ours = (cards: Card[]): string => readHand(cards, true).hand;
const theirs = (cards: Card[]): string => Hand.solve(cards).name;

function handsASecond(judge: (cards: Card[]) => string, hands: Card[][]): number {
  const start = performance.now();
  let judged = 0;
  do {
    // Each answer is used, so that the work cannot be optimised away.
    for (const hand of hands) if (judge(hand).length > 0) judged++;
  } while (performance.now() - start < ROUND_MILLISECONDS);
  return (1000 * judged) / (performance.now() - start);
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;

const results = [7, 12].map((cards) => {
  // No jokers: pokersolver's standard game has none.
  const random = seeded(cards);
  const hands = range(1, HANDS).map(() => sample<Card>(NATURALS, cards, random));
  const agreed = hands.filter((hand) => (THEIR_NAMES[ours(hand)] ?? ours(hand)) === theirs(hand).toLowerCase());
  // They take turns, so that a busy moment slows both.
  const rounds = range(1, ROUNDS).map(() => [handsASecond(ours, hands), handsASecond(theirs, hands)] as const);
  const [skein, pokersolver] = [median(rounds.map(([rate]) => rate)), median(rounds.map(([, rate]) => rate))];
  return {
    cards,
    'Skein, hands/s': Math.round(skein),
    'pokersolver, hands/s': Math.round(pokersolver),
    times: Math.floor(skein / pokersolver),
    'same answer': `${agreed.length} of ${HANDS}`,
  };
});

console.table(results);
if (results.some(({ times }) => times < TARGET)) process.exitCode = 1;
