import { expect, test } from 'vitest';
import { range, sumOf } from '@/basics/numbers';
import { seeded } from '@/basics/random';
import { deal, DECK, type Card } from '@/rule-sets/sorcery/rules/cards';
import { cardsInBrief, readCards } from '@/rule-sets/sorcery/rules/typed-cards';

test.each([
  ['AS 10h qd joker', 'As Th Qd X1'],
  ['JOKER, Td;jOkEr 2C', 'X1 Td X2 2c'],
  ['A♠ ♥10 q♢ 7♣\uFE0F', 'As Th Qd 7c'],
  ['ace of clubs, Hearts Three, six spade', 'Ac 3h 6s'],
  ['sA hK 10 d', 'As Kh Td'],
  ['askh10d', 'As Kh Td'],
  ['joker x1', 'X2 X1'],
])('reads %s', (typed, cards) => expect(readCards(typed)).toEqual({ cards: cards.split(' ') }));

test.each([
  ['AS kd a♠', 'same-card', 'ace of spades'],
  ['10h TH', 'same-card', 'ten of hearts'],
  ['joker 2c joker joker', 'third-joker', 'third joker'],
  ['X1 X2 X1', 'third-joker', 'third joker'],
  ['AS 11h', 'unknown-card', '“11h”'],
  ['AS Qx 2c', 'unknown-card', '“Qx”'],
  ['AS 7 8h', 'unknown-card', '“7”'],
  ['AS K joker', 'unknown-card', '“K”'],
  ['AS hearts', 'half-a-card', '“hearts”'],
  ['AS jok', 'half-a-card', '“jok”'],
  ['jok AS', 'unknown-card', '“jok”'],
  [', ,', 'unknown-card', '“, ,”'],
  [DECK.slice(0, 21).join(' '), 'too-many-cards', '20 cards'],
])('refuses %s by name', (typed, code, named) =>
  expect(readCards(typed).problem).toEqual({ code, message: expect.stringContaining(named) }),
);

test('every card reads back as it is written', () => {
  for (const cards of [DECK.slice(0, 20), DECK.slice(20, 40), DECK.slice(40)]) {
    expect(readCards(cardsInBrief(cards))).toEqual({ cards });
  }
});

/** How many standard deviations the chi-squared of equally likely outcomes lies from its mean. */
function surprise(seen: readonly string[], outcomes: number): number {
  const counts = new Map<string, number>();
  for (const each of seen) counts.set(each, (counts.get(each) ?? 0) + 1);
  const chiSquared = (sumOf([...counts.values()].map((count) => count ** 2)) * outcomes) / seen.length - seen.length;
  return Math.abs(chiSquared - (outcomes - 1)) / Math.sqrt(2 * (outcomes - 1));
}

/** The worst of: each card in each of 12 places, and each ordered pair of cards in the first two. */
function unfairness(shuffle: () => readonly Card[]): number {
  const hands = range(1, 40_000).map(shuffle);
  return Math.max(
    ...range(0, 11).map((place) =>
      surprise(
        hands.map((hand) => hand[place]!),
        54,
      ),
    ),
    surprise(
      hands.map(([first, second]) => `${first}${second}`),
      54 * 53,
    ),
  );
}

test('the shuffle is fair, by a test that catches the classic unfair one', () => {
  const random = seeded(2027);
  expect(deal(54, random).toSorted()).toEqual(DECK.toSorted());
  expect(unfairness(() => deal(12, random))).toBeLessThan(4);

  const swapEachWithAny = () => {
    const deck = [...DECK];
    for (const place of deck.keys()) {
      const other = random(0, 53);
      [deck[place], deck[other]] = [deck[other]!, deck[place]!];
    }
    return deck;
  };
  expect(unfairness(swapEachWithAny)).toBeGreaterThan(10);
});
