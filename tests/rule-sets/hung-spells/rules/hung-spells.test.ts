import { describe, expect, test } from 'vitest';
import { DAY, MONTH, WEEK } from '@/basics/duration';
import { range } from '@/basics/numbers';
import { sumInWords } from '@/basics/receipt';
import { judgeRoll } from '@/rule-sets/ascension/rules/d10';
import { lackOfSpheres } from '@/rule-sets/ascension/rules/spheres';
import { analyse } from '@/rule-sets/hung-spells/rules/analysis';
import { damageOf, disguiseFools, lessAntiMagic, rerollTerms } from '@/rule-sets/hung-spells/rules/firing';
import { lifeOf, planSpell } from '@/rule-sets/hung-spells/rules/plan';
import { crowding, triggerWarnings } from '@/rule-sets/hung-spells/rules/requirements';
import { HANGING_TABLES } from '@/rule-sets/hung-spells/rules/tables';
import { triggersInWords } from '@/rule-sets/hung-spells/rules/triggers';
import { rules } from '../cases';

describe('planning', () => {
  test('a trigger’s Sphere can set the difficulty, the Paradox and the price', () => {
    const plan = planSpell(
      { spheres: { life: 2 }, triggerSpheres: { mind: 4 }, vulgar: true },
      { 'hang-cost': 'highest' },
    );
    expect(plan).toMatchObject({ difficulty: 7, quintessence: 4, paradox: 5, botchParadox: 10 });
    expect(plan.needs).toEqual({ life: 2, mind: 4, prime: 3 });
  });

  test('the Prime 3 that hangs a spell counts for Paradox but not for the price, unlike the spell’s own Prime', () => {
    const plan = planSpell({ spheres: { mind: 1, prime: 2 }, vulgar: false }, { 'hang-cost': 'sum' });
    expect(plan).toMatchObject({ difficulty: 6, quintessence: 3, paradox: 0, botchParadox: 3 });
  });

  test('Quintessence comes off the uncapped base, 3 at most, and is no part of a renewal', () => {
    const rulings = { 'hang-quick': 'on', 'hang-difficulty': 'by-vulgarity', 'hang-cost': 'highest' };
    const spell = { spheres: { forces: 4 }, vulgar: true, preparation: 'one turn', extraQuintessence: 4 } as const;
    const plan = planSpell(spell, rulings);
    expect(plan).toMatchObject({ baseDifficulty: 12, difficulty: 9, quintessence: 8, upkeep: 4, seconds: 3 });
    expect(plan.receipt.sums.map(sumInWords)[0]).toBe('Forces 4 + vulgar 5 + one turn 3 = base difficulty 12');
    expect(plan.receipt.rulings).toEqual(['hang-quick', 'hang-difficulty', 'hang-cost']);
  });

  test('a house rule that changed nothing is not on the receipt', () => {
    const rulings = { 'hang-quick': 'on', 'hang-difficulty': 'by-vulgarity', 'hang-cost': 'sum' };
    expect(planSpell({ spheres: { mind: 1 }, vulgar: false }, rulings).receipt.rulings).toEqual([]);
  });

  test('a short preparation is rushed unless quick hanging is on', () => {
    const spell = { spheres: { mind: 1 }, vulgar: false, preparation: 'five minutes' } as const;
    expect(planSpell(spell, {})).toMatchObject({ rushed: true, difficulty: 6 });
    expect(planSpell(spell, { 'hang-quick': 'on' })).toMatchObject({ rushed: false, difficulty: 7, seconds: 300 });
  });

  test('requirements name what is broken', () => {
    const [door, thief] = [
      { words: 'the door opens' },
      { join: 'and', words: 'a thief comes', needs: { mind: 2 } },
    ] as const;
    const warnings = (triggers, tamperSwitch, rulings = {}) =>
      triggerWarnings({ triggers, tamperSwitch, arete: 2 }, rulings);
    expect(triggersInWords([door, thief])).toBe('the door opens AND a thief comes');
    expect(warnings([door, thief], false)).toEqual([]);
    expect(warnings([], true)).toEqual([]);
    expect(warnings([], false)).toEqual(['A hung spell needs a trigger.']);
    expect(warnings([door, thief], true)).toEqual([
      '3 triggers, with the tamper switch, are more than Arete 2 allows.',
    ]);
    expect(warnings([thief], false, { 'hang-senses': 'strict' })).toEqual([]);
    expect(warnings([door], false, { 'hang-senses': 'strict' })).toEqual([expect.stringContaining('needs a Sphere')]);
    expect(lackOfSpheres('Ann', { prime: 3, life: 1 }, { prime: 2, life: 1 })).toEqual(['Ann lacks Prime 3.']);
    expect(lackOfSpheres('Ann', { prime: 3 }, undefined)).toEqual([]);
  });
});

test('decay follows its house rule', () => {
  const lives = range(1, 6).map(
    (successes) => lifeOf(successes, { 'hang-decay': 'by-successes', 'turn-seconds': 6 }).ends,
  );
  expect(lives).toEqual([6, 'scene', DAY, MONTH, 'never', 'never']);
  expect(lifeOf(1, {}).ends).toBe('never');
  expect(lifeOf(9, { 'hang-decay': 'preset' }).ends).toBe(WEEK);
  expect(lifeOf(9, { 'hang-decay': 'preset', 'hang-decay-length': 5400 }).ends).toBe(5400);
});

test('crowding begins at 4 and instability at 6', () =>
  expect(range(3, 7).map(crowding)).toEqual(['safe', 'crowded', 'crowded', 'unstable', 'unstable']));

test('firing, anti-magic and disguise', () => {
  const reroll = (dice: number[], raisedTo: number) => judgeRoll({ dice, ...rerollTerms({ castAt: 6, raisedTo }) }, {});
  expect(damageOf(3)).toBe(6);
  expect(reroll([1, 1, 9], 8)).toMatchObject({ successes: 1, botch: false });
  expect(reroll([1, 2, 3], 6).successes).toBe(3);
  expect([2, 5].map((against) => lessAntiMagic(3, against).result.value)).toEqual([1, 0]);
  expect([2, 3].map((successes) => disguiseFools(successes, 3))).toEqual([false, true]);
});

test.each([
  [
    { forces: 3, life: 2, prime: 1 },
    ['', 'effect', 'effect,strength', 'effect,strength,triggers', 'effect,strength,triggers,bypass'],
  ],
  [{ forces: 5, life: 1, prime: 1 }, ['', 'spheres', 'spheres', 'spheres', 'spheres,triggers']],
  [{ forces: 1, prime: 1 }, ['', '', '', '', 'triggers']],
  [{ forces: 3, life: 2 }, ['', '', '', '', '']],
])('what an analyst with %o learns from 0 to 4 successes', (analyst, expected) => {
  const spell = { forces: 3, life: 2 };
  expect(range(0, 4).map((successes) => analyse({ spell, analyst, successes }).learns.join())).toEqual(expected);
});

test('a takedown', () => {
  const outcome = (rolls: number[][], more = {}, rulings = {}) =>
    rules['hanging.takedown']({ rolls, difficulty: 6, casterArete: 2, ...more, rulings }).outcome;
  expect(
    outcome([
      [9, 9, 9],
      [1, 2],
    ]),
    'a helper’s botch',
  ).toBe('triggered');
  expect(outcome([[9], [1, 2]], { own: true }), 'a helper’s botch, beside its caster').toBe('triggered');
  expect(outcome([[10, 10]], { difficulty: 12 }), 'a base past 10').toBe('removed');
  expect(
    outcome([
      [9, 9],
      [7, 1, 1],
    ]),
    'one mage’s 1s cancel nothing of another’s',
  ).toBe('removed');
  expect(
    outcome(
      [
        [9, 9],
        [7, 1, 1],
      ],
      {},
      { botch: 'more-ones' },
    ),
  ).toBe('triggered');
});

test('the charts follow the house rules', () => {
  const under = (rulings) => HANGING_TABLES.flatMap((table) => (table.under?.(rulings) ?? table).rows).join('\n');
  for (const [id, value, words] of [
    ['hang-quick', 'on', 'a turn at +3'],
    ['hang-difficulty', 'by-vulgarity', '+ 5 if vulgar'],
    ['hang-cost', 'sum', 'The sum of the Spheres'],
    ['hang-senses', 'strict', 'One that fits'],
    ['anti-magic', 'subtract', 'come off the stored'],
  ] as const) {
    expect(under({ [id]: value })).toContain(words);
    expect(under({})).not.toContain(words);
  }
});
