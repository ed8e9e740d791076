import { expect, test } from 'vitest';
import { lastResult, remembered } from '@/basics/remembered';

const sizes = () => remembered((list: readonly number[], more: readonly number[]) => [list.length, more.length]);

test('a result is kept while every argument is the same frozen one', () => {
  const [of, list, more] = [sizes(), Object.freeze([1]), Object.freeze([1, 2])];
  expect(of(list, more)).toBe(of(list, more));
  expect(of(list, list)).toEqual([1, 1]);
});

test.each([0, 1])('argument %i is read again if it could have changed', (place) => {
  const [of, open, fixed] = [sizes(), [1], Object.freeze([1])];
  const ask = () => (place === 0 ? of(open, fixed) : of(fixed, open));
  ask();
  open.push(2);
  expect(ask()[place]).toBe(2);
});

test('the last result is kept until an input changes, or if one could have', () => {
  const [kept, fixed, open] = [lastResult<number>(), Object.freeze({}), {}];
  const asked = [
    [fixed, 1],
    [fixed, 1],
    [fixed, 2],
    [open, 2],
    [open, 2],
  ];
  expect(asked.map((inputs, turn) => kept(inputs, () => turn))).toEqual([0, 0, 2, 3, 4]);
});
