import { openChronicle } from '../support/open-chronicle';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { skip } from '@/chronicle/core/time-entries';
import { ELSEWHERE } from '@/chronicle/state';
import { act } from '@/chronicle/write';
import { whole } from '@/rules/fields';
import { EditInPlace } from '@/ui/edit-in-place';
import { newScript } from '../support/random-play';

test.each([
  ['Enter and then leaving the box are one edit', '5{Enter}{Tab}', [[5]]],
  ['leaving the box records it', '5{Tab}', [[5]]],
  ['Escape records nothing', '5{Escape}{Tab}', []],
  ['the same value typed again records nothing', '3{Enter}', []],
  ['a value out of range records nothing', '11{Enter}{Tab}', []],
])('%s', async (_, keys, recorded) => {
  openChronicle(newScript());
  const action = vi.fn(() => act(skip, { scene: ELSEWHERE, seconds: 60 }));
  render(<EditInPlace draftKey="dots" label="Dots" schema={whole('Dots', 1, 10)} value={3} action={action} />);
  await userEvent.type(screen.getByLabelText('Dots'), `{Backspace}${keys}`);
  expect(action.mock.calls).toEqual(recorded);
});
