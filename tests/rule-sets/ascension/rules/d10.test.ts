import { expect, test } from 'vitest';
import { range } from '@/basics/numbers';
import { must } from '@/basics/problem';
import { seeded } from '@/basics/random';
import { judgeRoll, parseDice, rollDice } from '@/rule-sets/ascension/rules/d10';
import { parseSpheres } from '@/rule-sets/ascension/rules/spheres';

test.each(['8 7 1 10', '8,7,1,0', ' 8, 7;  1 0, ', '８　７，１、１０', '٨،٧ ١ ٠'])('reads the dice “%s”', (typed) =>
  expect(must(parseDice(typed))).toEqual([8, 7, 1, 10]),
);

test.each(['11', 'x', '-3', '7.5', '871', '00'])('refuses “%s” by name', (word) =>
  expect(parseDice(`8 ${word} 1`)).toMatchObject({ problem: { message: expect.stringContaining(`“${word}”`) } }),
);

test('a roll has from 1 to 100 dice', () => {
  expect(must(parseDice('6 '.repeat(100)))).toHaveLength(100);
  expect(parseDice('6 '.repeat(101))).toMatchObject({ problem: { code: 'too-many-dice' } });
  expect(parseDice(',')).toMatchObject({ problem: { code: 'no-dice' } });
});

test('rolling gives every face and no other', () =>
  expect(new Set(rollDice(100, seeded(1)))).toEqual(new Set(range(1, 10))));

test('each 1 marks one hit as cancelled', () => {
  expect(judgeRoll({ dice: [8, 1, 6, 5], difficulty: 6 }, {}).marks).toEqual(['hit', 'one', 'cancelled', 'miss']);
  expect(judgeRoll({ dice: [1, 9, 1], difficulty: 6 }, {}).marks).toEqual(['one', 'cancelled', 'one']);
});

test('in a plain roll 1s neither cancel nor botch, and lifted dice count at the lift', () => {
  expect(judgeRoll({ dice: [1, 1, 7], difficulty: 6, plain: true }, {})).toMatchObject({ successes: 1, botch: false });
  expect(judgeRoll({ dice: [1, 3], difficulty: 6, plain: true, lift: 6 }, {}).successes).toBe(2);
});

test('the receipt names the botch ruling only when it changed the roll', () => {
  const named = (dice: number[]) => judgeRoll({ dice, difficulty: 6 }, { botch: 'more-ones' }).receipt.rulings;
  expect(named([6, 1, 1])).toEqual(['botch']);
  expect(named([2, 1, 1])).toEqual([]);
});

test.each(['Forces 3, Prime 2', 'f3 p2', 'prime 2 and FORCES3', 'for 1, pri 2, for 3', 'ｆ３、ｐ２', 'f٣ p٢'])(
  'reads the Spheres “%s”',
  (typed) => expect(must(parseSpheres(typed))).toEqual({ forces: 3, prime: 2 }),
);

test.each([
  ['Death 2', 'unknown-sphere'],
  ['m3', 'which-sphere'],
  ['Forces', 'no-level'],
  ['Forces 0', 'no-level'],
  ['Forces 11', 'no-level'],
  [',', 'no-sphere'],
])('refuses the Spheres “%s”', (typed, code) => expect(parseSpheres(typed)).toMatchObject({ problem: { code } }));
