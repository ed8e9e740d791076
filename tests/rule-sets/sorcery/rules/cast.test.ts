import { expect, test } from 'vitest';
import { LONGEST } from '@/basics/duration';
import { readField } from '@/basics/fields';
import { range } from '@/basics/numbers';
import { sumInWords } from '@/basics/receipt';
import { lasting } from '@/basics/rulings';
import { backlashOf, diceField } from '@/rule-sets/sorcery/rules/backlash';
import type { Card } from '@/rule-sets/sorcery/rules/cards';
import { castSpell, prolonged } from '@/rule-sets/sorcery/rules/cast';
import { drawSize } from '@/rule-sets/sorcery/rules/draw';
import { chancesOf, sampleHands } from '@/rule-sets/sorcery/rules/odds';

const cast = (cards: string, cost: number, maxCost?: number, rulings = {}) =>
  castSpell({ cards: cards.split(' ') as Card[], cost, maxCost }, rulings);

test('the draw’s receipt shows each step, and a house rule only if it changed the number', () => {
  const rulings = { 'novice-card': false };
  const { receipt } = drawSize({ rank: 'heroic', extraPower: 2, spellRank: 'veteran', known: false }, rulings);
  expect(receipt.sums.map(sumInWords)).toEqual([
    'Base 5 + Heroic 3 + Extra Power 2 − Veteran spell 2 − not known 1 = draw 7',
  ]);
  expect(receipt.rulings).toEqual(['novice-card']);
  const least = drawSize({ rank: 'novice', extraPower: 0, spellRank: 'legendary', known: false }, rulings);
  expect([least.cards, least.receipt.rulings]).toEqual([1, []]);
});

test('a spell soaks up extra only to its limit, and only once its cost is met', () => {
  const straight = 'As 2h 3d 4c 5s';
  expect(cast(straight, 2, 5).receipt.sums.map(sumInWords)).toEqual(['Straight 6 − cost 2 − soaked up 3 = unspent 1']);
  expect(cast(straight, 2, 9)).toMatchObject({ spent: 6, unspent: 0, backlash: false });
  expect(cast(straight, 4, 1)).toMatchObject({ spent: 4, unspent: 2 });
  expect(cast(straight, 7, 9)).toMatchObject({ cast: false, spent: 0, unspent: 6, backlash: true });
  expect(cast(straight, 7).receipt).toMatchObject({ sums: [], notes: ['6 points cannot pay a cost of 7.'] });
});

test('a top hand that cannot pay has no spell to spend bonuses on, unless it is ruled automatic', () => {
  const cards = '3s 4s 5s 6s 7s';
  expect(cast(cards, 11)).toMatchObject({ cast: false, bonuses: 0, unspent: 10 });
  expect(cast(cards, 11, 11, { 'top-hands': 'as-full-house', 'ace-is-face': false })).toMatchObject({
    cast: true,
    bonuses: 4,
    receipt: { rulings: ['top-hands'] },
  });
});

test('the unspent points and backlash follow from the ST’s overrides', () => {
  const cards: Card[] = ['9s', '9h'];
  expect(castSpell({ cards, cost: 5, pays: 'roll' }, {})).toMatchObject({ cast: true, unspent: 0, backlash: false });
  expect(castSpell({ cards, cost: 2, pays: 'short' }, {})).toMatchObject({ cast: false, unspent: 2, backlash: true });
  expect(castSpell({ cards, cost: 1, pays: 'automatic' }, {})).toMatchObject({ automatic: true, unspent: 0 });
  expect(castSpell({ cards, cost: 2, hand: 'flush' }, {})).toMatchObject({ points: 10, unspent: 8 });
});

test.each([
  ['1 turn', 1, '2 turns', 6],
  ['3 rounds', 3, '24 rounds', 72],
  ['1h 30m', 1, '2 hours 60 minutes', 10_800],
  ['1 scene', 2, '1 scene', 'scene'],
  ['600 years', 1, '1000 years', LONGEST],
])('%s doubled %i times is %s', (base, times, words, ends) => {
  const bonuses = ['raise' as const, ...range(1, times).map(() => 'duration' as const)];
  expect(prolonged(lasting(base, {}), bonuses, {})).toEqual({ words, ends });
});

test('every backlash total has its row', () => {
  const rows = [
    'grounded out',
    'dazed',
    'exhaustion',
    'wound',
    'minor temporary',
    'major temporary',
    'minor permanent',
  ];
  expect(range(0, 20).map((unspent) => backlashOf({ dice: [1, 1], unspent }).result)).toEqual([
    ...rows.flatMap((row) => [row, row]),
    ...range(16, 22).map(() => 'major permanent'),
  ]);
});

test('backlash is typed as two faces or a total, and nothing else', () => {
  const read = (text: string) => readField(diceField, text, 3);
  expect(['3 4', '6+6', '1, 2', '11'].map(read)).toEqual(
    [[3, 4], [6, 6], [1, 2], [11]].map((value) => ({ ok: true, value })),
  );
  expect(['7 1', '0 3', '1', '13', '1 2 3', '2.5', 'six'].filter((text) => read(text).ok)).toEqual([]);
});

test('the sampled chances for five cards are near the exact ones, and come in small steps', () => {
  const sampling = sampleHands(5, true);
  let [step, steps] = [sampling.next(), 0];
  for (; !step.done; steps++) step = sampling.next();
  expect(steps).toBe(100);

  // Cost 2 is met by a pair or better. Only nothing, and a pair, full house or four with no joker, escape backlash.
  const [all, clean] = [3_162_510, 760_320 + 3_744 + 624];
  const chances = chancesOf(step.value, { cost: 2 }, {});
  expect(chances.cast).toBeCloseTo(1 - (799_680 + 502_860) / all, 2);
  expect(chances.clean).toBeCloseTo(clean / all, 2);
  expect(chances.backlash).toBeCloseTo(1 - (799_680 + clean) / all, 2);
});
