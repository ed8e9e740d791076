import { fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { choice, text, whole } from '@/basics/fields';
import { actionOf } from '@/chronicle/log/write';
import { ELSEWHERE } from '@/chronicle/state';
import { skip } from '@/chronicle/time/time-entries';
import { useSkein } from '@/store/store';
import { EditInPlace } from '@/ui/controls/edit-in-place';
import { openChronicle } from '../../support/open-chronicle';
import { newScript } from '../../support/random-play';

/** Types over a stored 3. */
async function edit(keys: string, props = {}) {
  openChronicle(newScript());
  const action = vi.fn(() => actionOf(skip, { scene: ELSEWHERE, seconds: 60 }));
  const cell = (draftKey: string) => (
    <EditInPlace {...{ draftKey, action }} label="Dots" schema={whole('Dots', 1, 10)} value={3} {...props} />
  );
  const { unmount, rerender } = render(cell('dots'));
  const box = screen.getByLabelText('Dots');
  await userEvent.type(box, `{Backspace}${keys}`);
  return { action, box, unmount, turnTo: (key: string) => rerender(cell(key)) };
}

test.each([
  ['Enter records it', '5{Enter}', [[5]]],
  ['leaving the box records it', '5{Tab}', [[5]]],
  ['Escape records nothing', '5{Escape}{Tab}', []],
  ['the same value typed again records nothing', '3{Enter}', []],
  ['a value out of range records nothing', '11{Enter}{Tab}', []],
])('%s', async (_, keys, recorded) => {
  expect((await edit(keys)).action.mock.calls).toEqual(recorded);
});

test('Enter, and leaving the box before that is recorded, are one edit', async () => {
  const { action, box } = await edit('5');
  fireEvent.keyDown(box, { key: 'Enter' });
  fireEvent.blur(box);
  expect(action).toHaveBeenCalledExactlyOnceWith(5);
});

test('a box that is taken away records what was typed, or says why not', async () => {
  const good = await edit('5');
  good.unmount();
  expect(good.action).toHaveBeenCalledExactlyOnceWith(5);

  const bad = await edit('11');
  bad.unmount();
  expect(bad.action).not.toHaveBeenCalled();
  expect(useSkein.getState()).toMatchObject({
    refusal: expect.stringMatching(/^Dots was not recorded.*1 to 10/),
    drafts: { dots: '11' },
  });
});

test('text is not recorded in a chronicle that opens while it is typed', async () => {
  const { action, unmount } = await edit('5');
  openChronicle(newScript());
  unmount();
  expect(action).not.toHaveBeenCalled();
});

test('a box that turns to another subject starts afresh', async () => {
  const { action, turnTo } = await edit('5');
  turnTo('other');
  expect(action).toHaveBeenCalledExactlyOnceWith(5);
  expect(screen.getByLabelText('Dots')).toHaveValue('3');
});

test.each([
  ['Escape puts notes back', 'x{Escape}{Tab}', []],
  ['Enter starts a line in notes', '{Enter}x{Tab}', [['Spy\nx']]],
  ['Ctrl and Enter record notes', 'x{Control>}{Enter}{/Control}', [['Spyx']]],
])('%s', async (_, keys, recorded) => {
  const { action } = await edit(keys, { schema: text('Notes', { long: true }), value: 'Spy!' });
  expect(action.mock.calls).toEqual(recorded);
});

test.each([{ isComposing: true }, { keyCode: 229 }])('the Enter of an IME records nothing: %o', async (mark) => {
  const { action, box } = await edit('5');
  fireEvent.keyDown(box, { key: 'Enter', ...mark });
  expect(action).not.toHaveBeenCalled();
});

test('arrowing through a labelled menu records only where it stops', async () => {
  const { action, box } = await edit('', { labelled: true, schema: choice('Dots', ['a', 'b', 'c']), value: 'a' });
  for (const value of ['b', 'c']) {
    fireEvent.keyDown(box, { key: 'ArrowDown' });
    fireEvent.change(box, { target: { value } });
    fireEvent.keyUp(box, { key: 'ArrowDown' });
  }
  expect(action).not.toHaveBeenCalled();
  await userEvent.keyboard('{Enter}');
  await userEvent.selectOptions(box, 'b');
  expect(action.mock.calls).toEqual([['c'], ['b']]);
});
