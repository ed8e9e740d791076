import { expect, test } from 'vitest';
import { sumInWords } from '@/basics/receipt';
import { gainFlag, poolFlag } from '@/rule-sets/ascension/rules/paradox';
import { castDifficulty } from '@/rule-sets/dusk/rules/difficulty';
import { castingOf, requiredBy, spendingOf } from '@/rule-sets/dusk/rules/plan';
import { resultOf } from '@/rule-sets/dusk/rules/result';
import { delivered, needsSay, spareBuys, spend, timeReach } from '@/rule-sets/dusk/rules/spending';

const effect = { sphere: 3, vulgarity: 'vulgar', required: 4 } as const;

test('Quintessence counts within the cap on modifiers, and going on outside it', () => {
  const casting = castingOf({ spheres: { prime: 2, forces: 3 }, vulgarity: 'vulgar', node: -2 }, 2)!;
  expect(castDifficulty({ ...casting, penalty: 2 }, {}).receipt.sums.map(sumInWords)).toEqual([
    'Near a Node −2 − Quintessence 2 = modifiers −3 (held from −4)',
    'Forces 3 + vulgar 4 − modifiers 3 + going on 2 = difficulty 6',
  ]);
});

test('both kinds of threshold add up, and the ruling is named', () => {
  const casting = { ...effect, sphere: 5, modifiers: [{ label: 'Own', value: 5 }], penalty: 1 };
  expect(castDifficulty(casting, {})).toMatchObject({ difficulty: 10, threshold: 3, receipt: { rulings: [] } });
  const ruled = castDifficulty(casting, { 'excess-modifiers': 'threshold' });
  expect(ruled).toMatchObject({ threshold: 5, receipt: { rulings: ['excess-modifiers'] } });
});

test('the degrees turn at exactly half, all and half again', () => {
  const degrees = [1, 2, 3, 4, 5, 6].map((successes) => resultOf(successes, effect).degree);
  expect(degrees).toEqual(['beginning', 'partial', 'partial', 'success', 'success', 'extraordinary']);
  expect(resultOf(9, { ...effect, allOrNothing: true }).degree).toBe('success');
});

test('an Effect needs its feat and its spending, and at least what Range or Time asks', () => {
  const required = (plan) => requiredBy(plan).result.value;
  expect(required({ feat: 'difficult', targets: 2, duration: 1, area: 1 })).toBe(7);
  expect(required({ feat: 'mighty', featCost: 8 })).toBe(8);
  expect(required({ feat: 'standard', range: 4, time: 3 })).toBe(4);
  expect(required({ feat: 'none' })).toBe(1);
});

test('damage follows the Effect’s Spheres unless the ST names another', () => {
  const damage = (plan) => spend(spendingOf({ damage: 1, ...plan }));
  expect(damage({ spheres: { correspondence: 4, forces: 3 } })).toMatchObject({ levels: 3, damageType: 'lethal' });
  expect(damage({ spheres: { mind: 3 } })).toMatchObject({ levels: 2, damageType: 'bashing' });
  expect(damage({ spheres: { mind: 3, life: 3 }, damageBy: 'other' }).damageType).toBe('lethal');
});

test('a result short of success delivers less', () => {
  const spending = { damage: 3, duration: 6 };
  expect(delivered('success', 0, spending)).toMatchObject({ levels: 6, lasts: 'until the ST ends it' });
  expect(delivered('partial', 2, spending).levels).toBe(2);
  expect(delivered('beginning', 6, spending)).toMatchObject({ levels: 0, lasts: 'instant' });
});

test('spare successes add to what is spent already', () =>
  expect(spareBuys(2, { damage: 1, targets: 1, sphere: 'forces' })).toEqual({
    damage: '7 lethal',
    targets: '3 targets',
    duration: '1 day',
  }));

test('the reach in Time', () =>
  expect([0, 1, 5, 6, 9, 10, 30].map(timeReach)).toEqual([0, 1, 100, 500, 500, 1000, 1000]));

test('each flag starts one past its limit', () => {
  expect(needsSay(9, { duration: 3 })).toEqual([]);
  expect(needsSay(10, { duration: 4 })).toEqual(['ten or more successes', 'lasting past a week']);
  expect(needsSay(2, { duration: 2, enchanting: true })).toEqual(['lasting past a week']);
  expect([poolFlag(3), poolFlag(4), gainFlag(5), gainFlag(6)].map(Boolean)).toEqual([false, true, false, true]);
});
