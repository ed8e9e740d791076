import * as v from 'valibot';
import { field, whole } from '@/basics/fields';
import { ok, refuse, type Result } from '@/basics/problem';
import type { Random } from '@/basics/random';
import { sum, type Receipt, type Term } from '@/basics/receipt';
import { defineRuling, ruled, rulingsThatChanged, type Rulings } from '@/basics/rulings';
import { ruledTable } from '@/basics/table';
import { plainDigits, successesInWords } from '@/basics/words';

export const ACE = 1;
const DRAWS_AGAIN = 10;

export const cardLadder = defineRuling({
  id: 'card-ladder',
  title: 'Card ladder',
  reason:
    'Tables differ on how a card total becomes successes. Most give the first at 10 and one more for each 5; some use 8 and 3.',
  schema: v.tuple([whole('First success at', 1, 50), whole('One more for each', 1, 50)]),
  standard: [10, 5],
});

export const ladderTable = ruledTable((rulings) => {
  const [start, step] = ruled(rulings, cardLadder);
  return {
    id: 'card-test',
    title: 'Card test',
    columns: ['Successes', '1', '2', '3', '4', '5'],
    rows: [['Pool + card', ...[0, 1, 2, 3, 4].map((rung) => String(start + rung * step))]],
    note: 'An Ace fails, whatever the pool. A 10 draws one more card. Cabal casting, +1.',
  };
});

interface CardTest {
  pool: number;
  cards: readonly number[];
  /** The whole cabal is casting, and its theme fits the spell. */
  cabal?: boolean;
  modifiers?: readonly Term[];
}

export function cardTest(test: CardTest, rulings: Rulings): { successes: number; receipt: Receipt } {
  const [first = ACE, second = 0] = test.cards;
  if (first === ACE) return { successes: 0, receipt: { sums: [], notes: ['An Ace fails, whatever the pool.'] } };

  const total = sum('total', [
    { label: 'Pool', value: test.pool },
    { label: 'cabal', value: test.cabal ? 1 : 0 },
    ...(test.modifiers ?? []),
    { label: 'card', value: first },
    { label: 'second card', value: first === DRAWS_AGAIN ? second : 0 },
  ]);
  const climb = (under: Rulings) => {
    const [start, step] = ruled(under, cardLadder);
    return Math.max(0, Math.floor((total.result.value - start) / step) + 1);
  };
  const successes = climb(rulings);
  const [start, step] = ruled(rulings, cardLadder);
  return {
    successes,
    receipt: {
      sums: [total],
      notes: [`First success at ${start}, one more for each ${step}: ${successesInWords(successes)}.`],
      rulings: rulingsThatChanged(rulings, [cardLadder], climb),
    },
  };
}

/** One card, Ace to 10. */
export const drawCard = (random: Random): number => random(ACE, 10);

export function drawCards(random: Random): number[] {
  const first = drawCard(random);
  return first === DRAWS_AGAIN ? [first, drawCard(random)] : [first];
}

export const cardName = (card: number): string => (card === ACE ? 'A' : String(card));

export function parseCard(word: string): Result<number> {
  const plain = plainDigits(word);
  if (/^(a|ace)$/.test(plain)) return ok(ACE);
  return /^([1-9]|10)$/.test(plain)
    ? ok(Number(plain))
    : refuse('unknown-card', `“${word}” is not a card from Ace to 10.`);
}

/** Reads "7", "A" or "10 4". */
export function parseCards(typed: string): Result<number[]> {
  const cards: number[] = [];
  for (const word of typed
    .normalize('NFKC')
    .split(/[\s,+;、،]+/)
    .filter(Boolean)) {
    const card = parseCard(word);
    if (!card.ok) return card;
    cards.push(card.value);
  }
  if (cards[0] === DRAWS_AGAIN) {
    return cards.length === 2 ? ok(cards) : refuse('second-card', 'A 10 draws one more card: type both, as “10 4”.');
  }
  return cards.length === 1 ? ok(cards) : refuse('one-card', 'Type one card. Only a 10 draws a second.');
}

export const cardsField = (label: string) =>
  field<number[]>(v.pipe(v.array(whole('Card', ACE, 10)), v.minLength(1), v.maxLength(2)), {
    label,
    control: 'text',
    format: (cards) => cards.map(cardName).join(' '),
    parse: parseCards,
  });
