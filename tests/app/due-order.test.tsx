import { expect, test } from 'vitest';
import { placesAfter, roomFirst } from '@/app/due-order';
import { CLASH } from '@/chronicle/clashes/agenda';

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

test('the selected room comes first, then the clashes, and each group keeps its order', () => {
  const due = [
    ['a', 'hall'],
    ['b', 'cellar'],
    ['c', 'elsewhere', CLASH],
    ['d', 'yard'],
    ['e', 'cellar'],
  ].map(([id, scene, kind]) => ({ id, kind, title: id, since: { scene } }));
  const items = new Map(due.map((item) => [item.id, item]));
  expect(roomFirst(placesAfter([], due), items, 'cellar').join('')).toBe('becad');
  expect(roomFirst(placesAfter([], due), items, 'yard').join('')).toBe('dcabe');
});
