import { expect, test } from 'vitest';
import { placesAfter } from '@/app/due-order';

/** Each step is what is due, as a letter for the item and a digit for when it fell due. */
const orderAfter = (...steps: string[]) =>
  steps
    .map((step) => step.split(' ').map(([id, time]) => ({ id, title: id, since: { scene: 'hall', time } })))
    .reduce(placesAfter, [])
    .flatMap(({ id, settled }) => (settled ? [] : id))
    .join('');

test('rows keep their places, and new ones join the end', () => {
  expect(orderAfter('a1 b1', 'c0 b1 a2')).toBe('abc');
});

test('rows that Undo brings back return to their places', () => {
  expect(orderAfter('a1 b1 c1', 'a1 c1', 'c1', 'c1 a1', 'c1 a1 b1')).toBe('abc');
});

test('the same Sleeper’s next test is a new row', () => {
  expect(orderAfter('a1 b1', 'b1', 'a2 b1')).toBe('ba');
});
