import { expect, test } from 'vitest';
import { pathOf } from '../scripts/lean-icons';

test('each path of an icon starts where it did alone', () => {
  const cross = pathOf([
    ['path', { d: 'M18 6 6 18' }],
    ['path', { d: 'm6 6 12 12' }],
  ]);
  expect(cross).toBe('M18 6 6 18M0 0m6 6 12 12');
});

test('lines, circles and boxes become outlines', () => {
  expect(pathOf([['line', { x1: '1', y1: '2', x2: '3', y2: '4' }]])).toBe('M1 2 3 4');
  expect(pathOf([['circle', { cx: '12', cy: '9', r: '3' }]])).toBe('M12 9m-3 0a3 3 0 0 0 6 0a3 3 0 0 0-6 0');
  expect(pathOf([['rect', { x: '2', y: '3', width: '20', height: '14', rx: '2' }]])).toBe(
    'M4 3h16a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2h-16a2 2 0 0 1-2-2v-10a2 2 0 0 1 2-2',
  );
});

test('a shape that would be drawn wrongly is left to lucide', () => {
  expect(pathOf([['ellipse', { rx: '1', ry: '2' }]])).toBeUndefined();
  expect(pathOf([['circle', { r: '1', fill: 'currentColor' }]])).toBeUndefined();
});
