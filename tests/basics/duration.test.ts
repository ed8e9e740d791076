import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LONGEST, parseDuration, secondsInBrief, secondsInWords } from '@/basics/duration';

const read = (text: string) => {
  const result = parseDuration(text, 3);
  return result.ok ? result.value.ends : result.problem.code;
};

test.each([
  ['2 hours', 7200],
  ['1h30m', 5400],
  [' 1 Hour, 30 mins ', 5400],
  ['1 hour and 30 minutes', 5400],
  ['1.5h', 5400],
  ['half an hour', 1800],
  ['three turns', 9],
  ['1 round', 3],
  ['a month', 2_592_000],
  ['1 year', 31_536_000],
  ['One scene', 'scene'],
  ['until dawn', 'never'],
  ['indefinite', 'never'],
  ['instant', 0],
  ['10', 'no-unit'],
  ['-5 minutes', 'not-a-duration'],
  ['2 scenes', 'not-a-duration'],
  ['1,5 hours', 5400],
  ['1,500 years', 'not-a-duration'],
  ['５ minutes', 300],
  ['2 hours ago', 'not-a-duration'],
  ['2000 years', 'too-long'],
])('“%s” reads as %s', (text, ends) => expect(read(text)).toBe(ends));

test('any length, and the words of any duration, read back as they were', () =>
  fc.assert(
    fc.property(fc.integer({ min: 0, max: LONGEST }), (seconds) => {
      expect(read(secondsInWords(seconds))).toBe(seconds);
      const typed = parseDuration(`${seconds} s`, 3);
      expect(typed.ok && read(typed.value.words)).toBe(seconds);
    }),
    { seed: 2027 },
  ));

test('a countdown grows coarser with its length', () => {
  expect([190, 7080, 187_200, 32_572_800].map(secondsInBrief)).toEqual(['3m 10s', '1h 58m', '2d 4h', '1y 12d']);
});
