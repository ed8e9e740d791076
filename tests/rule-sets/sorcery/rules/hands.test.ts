import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DECK, JOKERS, NATURALS, type Card } from '@/rule-sets/sorcery/rules/cards';
import { HANDS, readHand } from '@/rule-sets/sorcery/rules/hands';
import { scoringCards } from '@/rule-sets/sorcery/rules/scoring';
import { plainReading, plainRow } from '../plain-poker';

test('all 3,162,510 five-card hands give the known counts, for 52, 53 and 54 cards', () => {
  const counts = HANDS.map(() => 0);
  const byDeck: number[][] = [];
  for (let e = 4; e < 54; e++) {
    for (let d = 3; d < e; d++)
      for (let c = 2; c < d; c++)
        for (let b = 1; b < c; b++)
          for (let a = 0; a < b; a++)
            counts[HANDS.indexOf(readHand([DECK[a]!, DECK[b]!, DECK[c]!, DECK[d]!, DECK[e]!], true).hand)]!++;
    if (e >= 51) byDeck.push([...counts]);
  }
  expect(byDeck).toEqual([
    [799_680, 502_860, 760_320, 337_920, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 0, 40],
    [799_680, 502_860, 786_780, 481_308, 123_552, 137_280, 20_532, 7_804, 6_552, 3_120, 13, 204],
    [799_680, 502_860, 813_240, 624_696, 123_552, 232_968, 34_704, 11_388, 9_360, 9_360, 78, 624],
  ]);
});

/** Short decks and added jokers, so that the rare rows come up often. */
const hands = (most: number) =>
  fc
    .tuple(
      fc.constantFrom(/./, /./, /[AK92]./, /.[sh]/, /[A2345]./),
      fc.integer({ min: 1, max: most }),
      fc.subarray([...JOKERS]),
    )
    .chain(([deck, size, jokers]) => {
      const naturals = NATURALS.filter((card) => deck.test(card));
      const count = Math.min(size, naturals.length);
      return fc
        .shuffledSubarray(naturals, { minLength: count, maxLength: count })
        .map((cards): Card[] => [...jokers, ...cards].slice(0, size));
    });

test('agrees with trying every subset, for 1 to 12 cards', () => {
  const [rows, sizes] = [new Set(), new Set()];
  fc.assert(
    fc.property(hands(12), fc.boolean(), (cards, aceIsFace) => {
      const reading = readHand(cards, aceIsFace);
      expect(reading).toEqual(plainReading(cards, aceIsFace));
      rows.add(reading.hand);
      sizes.add(cards.length);
    }),
    { seed: 2027, numRuns: 600 },
  );
  expect([rows.size, sizes.size]).toEqual([12, 12]);
});

test('the lifted cards are held, make the hand, and include a joker only if it is needed, for up to 20 cards', () =>
  fc.assert(
    fc.property(hands(20), fc.boolean(), (cards, aceIsFace) => {
      const { hand, usesJoker } = readHand(cards, aceIsFace);
      const scorers = scoringCards(cards, aceIsFace);
      const lifted = scorers.map(({ card }) => card);
      expect(cards.filter((card) => lifted.includes(card))).toHaveLength(lifted.length);
      expect(
        plainRow(
          scorers.map(({ as }) => as),
          aceIsFace,
        ),
      ).toBe(hand);
      expect(scorers.some(({ card, as }) => card !== as)).toBe(usesJoker);
    }),
    { seed: 2027, numRuns: 1000 },
  ));

test.each([
  ['9s 8s 7s X1 Js 2d', true, 'Js Ts 9s 8s 7s'],
  ['2h 3d X1 5c 4c 9h', true, '6s 5c 4c 3d 2h'],
  ['2h 3d X1 5c Ac', true, '5c 4s 3d 2h Ac'],
  ['4c 4h 4d 4s X2', true, '4s 4h 4d 4c 4s'],
  ['Ah Jd X1', false, 'Jd Js'],
  ['X1 X2', false, 'Ks Kh'],
])('%s is laid down with its jokers named', (cards, aceIsFace, laid) => {
  expect(
    scoringCards(cards.split(' ') as Card[], aceIsFace)
      .map(({ as }) => as)
      .join(' '),
  ).toBe(laid);
});
