import { expect, test } from 'vitest';
import { digitOf, keyOf } from '@/ui/controls/keys';

const press = (init: KeyboardEventInit) => new KeyboardEvent('keydown', init);

test.each([
  [{ key: 'z', metaKey: true }, 'Ctrl+Z'],
  [{ key: 'Я', code: 'KeyZ', ctrlKey: true, shiftKey: true }, 'Ctrl+Shift+Z'],
  [{ key: 'z', code: 'KeyY', ctrlKey: true }, 'Ctrl+Z'],
  [{ key: 'ъ', code: 'BracketRight' }, ']'],
  [{ key: 'ü', code: 'BracketLeft' }, 'ü'],
  [{ key: '[', code: 'Digit8', ctrlKey: true, altKey: true }, '['],
  [{ key: '?', shiftKey: true }, '?'],
  [{ key: 'Enter', shiftKey: true }, 'Shift+Enter'],
  [{ key: 'Enter', isComposing: true }, ''],
  [{ key: 'Enter', keyCode: 229 }, ''],
])('%o is "%s"', (init, name) => {
  expect(keyOf(press(init))).toBe(name);
});

test('only a plain press of a digit is that digit', () => {
  const plain = [{ key: '2' }, { key: '2', shiftKey: true }, { key: '٢' }];
  expect(plain.map(press).map(digitOf)).toEqual([2, 2, 2]);
  for (const held of ['ctrlKey', 'metaKey', 'altKey', 'repeat'])
    expect(digitOf(press({ key: '0', [held]: true }))).toBeUndefined();
});
