import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '@/basics/duration';
import { readField } from '@/basics/fields';
import { range } from '@/basics/numbers';
import { lasting } from '@/basics/rulings';
import { appliesTo, TEST_KINDS } from '@/rule-sets/awakening/rules/test-kinds';
import { anomalyEffects, PATHS, REALM_OF } from '@/rule-sets/paradox/rules/anomaly';
import { derangements, lapseCost, rightSeverity } from '@/rule-sets/paradox/rules/bedlam';
import { brandExamples, brandOf, suits, tailStrength, VICES } from '@/rule-sets/paradox/rules/branding';
import { concentrationCard, concentrationLasts, havocPool } from '@/rule-sets/paradox/rules/havoc';
import { entityOf } from '@/rule-sets/paradox/rules/manifestation';
import { durationCell, PARADOX_TYPES, paradoxOf, successesFor, typeTable } from '@/rule-sets/paradox/rules/paradox';

const DOTS = range(1, 5);

describe.each([
  [10, '1 turn', 3, '1 turn', 3],
  [9, '1 turn', 3, '1 scene', 'scene'],
  [8, '1 turn', 3, '1 scene', 'scene'],
  [7, '1 scene', 'scene', '1 scene', 'scene'],
  [6, '1 scene', 'scene', '1 scene', 'scene'],
  [5, '1 scene', 'scene', '1 scene', 'scene'],
  [4, '2 hours', 2 * HOUR, '24 hours', DAY],
  [3, '12 hours', 12 * HOUR, '2 days', 2 * DAY],
  [2, '24 hours', DAY, '1 week', 7 * DAY],
  [1, '2 days', 2 * DAY, '1 month', 30 * DAY],
  [0, 'indefinite', 'never', 'indefinite', 'never'],
])('Wisdom %i', (wisdom, bedlamWords, bedlamEnds, otherWords, otherEnds) => {
  test.each(['bedlam', 'anomaly', 'branding', 'manifestation'] as const)('%s, at every dot', (type) => {
    const timed = type === 'bedlam' ? { words: bedlamWords, ends: bedlamEnds } : { words: otherWords, ends: otherEnds };
    for (const dots of DOTS) {
      const expected = type === 'manifestation' && dots === 5 ? { words: 'until banished', ends: 'never' } : timed;
      expect(lasting(paradoxOf({ type, dots, wisdom }).duration!, {})).toEqual(expected);
    }
  });
});

test('Havoc and the entities with no timer use no cell of the duration table', () => {
  expect(durationCell({ type: 'havoc', dots: 2, wisdom: 4 })).toEqual({});
  const double = { type: 'manifestation', wisdom: 4, doppelganger: true } as const;
  expect(durationCell({ ...double, dots: 4 })).toEqual({});
  expect(paradoxOf({ ...double, dots: 4 }).duration).toBe('until banished');
  expect(paradoxOf({ ...double, dots: 3 }).duration).toBe('24 hours');
});

test('successes give the types in the tabletop order', () => {
  expect(PARADOX_TYPES.map((type) => [successesFor(type), type])).toEqual(
    typeTable.rows.map(([successes, type]) => [successes, type!.toLowerCase()]),
  );
});

test('the figures for each dot', () => {
  const each = (type, key) => DOTS.map((dots) => paradoxOf({ type, dots, wisdom: 5 })[key]);
  expect(each('bedlam', 'severity')).toEqual(['mild', 'mild', 'mild', 'severe', 'severe']);
  expect(each('bedlam', 'castingPenalty')).toEqual([-1, -1, -1, -2, -2]);
  expect(each('anomaly', 'radiusYards')).toEqual([20, 40, 60, 80, 100]);
  expect(each('branding', 'socialPenalty')).toEqual([0, 0, -1, -3, -5]);
  expect(DOTS.filter((dots) => brandOf(dots).nimbus)).toEqual([2, 3]);
  expect(DOTS.map((dots) => entityOf(dots).rank)).toEqual(['1–2', '3', '3–4', undefined, '4–5']);
});

test('Havoc’s pool holds each name once, and spares a declared one however it is spelt', () => {
  expect(havocPool(['Door', 'Lamp', 'door', 'Vase'], ['LAMP'])).toEqual(['Door', 'Vase']);
});

test('a concentration card is one card, Ace to 10', () => {
  const read = (typed: string) => readField(concentrationCard, typed, 3);
  expect([read('A'), read('10')]).toMatchObject([{ value: 1 }, { value: 10 }]);
  expect([read('11').ok, read('10 4').ok]).toEqual([false, false]);
  expect([1, 10].map(concentrationLasts)).toEqual(['1 turn', '10 turns']);
});

test('a derangement of the wrong severity has a partner, and one of the ST’s own is left alone', () => {
  expect(derangements('mild').map((name) => rightSeverity(name, 'severe'))).toEqual(derangements('severe'));
  expect(rightSeverity('paranoia', 'mild')).toBe('Suspicion');
  expect(rightSeverity('paranoia', 'severe')).toBeUndefined();
  expect(rightSeverity('Fear of bells', 'mild')).toBeUndefined();
  expect([0, 1, 2].map(lapseCost)).toEqual(['warning', 'willpower', 'willpower']);
});

test('each Path’s realm, and its penalties', () => {
  const penalties = (path) => anomalyEffects(REALM_OF[path], 1).flatMap(({ penaltyTo }) => penaltyTo ?? []);
  expect(PATHS.map((path) => [path, REALM_OF[path], ...penalties(path)])).toEqual([
    ['acanthus', 'Arcadia', 'Forces spells'],
    ['mastigos', 'Pandemonium', 'Matter spells', 'Social', 'Survival to find the way'],
    ['moros', 'Stygia', 'Spirit spells'],
    ['obrimos', 'Aether', 'Death spells'],
    ['thyrsus', 'Primal Wild', 'Mind spells', 'Physical'],
  ]);
  const wild = (dots) =>
    anomalyEffects('Primal Wild', dots)
      .map(({ words }) => words)
      .join();
  expect(wild(2)).toMatch(/Twilight.*close in/);
  expect(wild(3)).toMatch(/Gauntlet.*break through/);
});

test('a Brand’s examples put the mage’s Vice first', () => {
  expect(VICES.map((vice) => brandExamples(4, vice)[0]!.words)).toEqual([
    'Fangs',
    'Fangs',
    'Tail',
    'Tail',
    'Horns',
    'Fur or scales',
    'Claws',
  ]);
  expect(brandExamples(5, 'wrath').slice(0, 2)).toMatchObject([
    { words: 'Smoke' },
    { words: 'Demonic claws', gives: '1 lethal' },
  ]);
  expect(brandExamples(1, 'sloth').some((example) => suits(example, 'sloth'))).toBe(false);
  expect([1, 2, 3].map(tailStrength)).toEqual([1, 1, 2]);
});

test('which tests a penalty applies to', () => {
  const kinds = (to: string) => TEST_KINDS.filter((kind) => appliesTo(to, kind));
  expect(kinds(brandOf(3).penaltyTo)).toEqual(['Social with Sleepers']);
  for (const dots of [4, 5]) expect(kinds(brandOf(dots).penaltyTo)).toEqual(['Social', 'Social with Sleepers']);
  expect(kinds('Social')).toEqual(['Social', 'Social with Sleepers', 'Intimidation']);
  expect(kinds('Spellcasting')).toEqual(TEST_KINDS.filter((kind) => kind.endsWith('spell')));
  expect(kinds('Death spells')).toEqual(['Death spell']);
  expect(kinds('perception tests')).toEqual(['Perception']);
  expect(kinds('All tests')).toEqual(TEST_KINDS);
  expect(kinds('Juggling')).toEqual([]);
});
