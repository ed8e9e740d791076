import { fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { whole } from '@/basics/fields';
import { actionOf } from '@/chronicle/log/write';
import { ELSEWHERE } from '@/chronicle/state';
import { skip } from '@/chronicle/time/time-entries';
import { EditInPlace } from '@/ui/controls/edit-in-place';
import { openChronicle } from '../../support/open-chronicle';
import { newScript } from '../../support/random-play';

/** Types over a stored 3. */
async function edit(keys: string) {
  openChronicle(newScript());
  const action = vi.fn(() => actionOf(skip, { scene: ELSEWHERE, seconds: 60 }));
  render(<EditInPlace draftKey="dots" label="Dots" schema={whole('Dots', 1, 10)} value={3} action={action} />);
  const box = screen.getByLabelText('Dots');
  await userEvent.type(box, `{Backspace}${keys}`);
  return { action, box };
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
