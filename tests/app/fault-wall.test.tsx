import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { App } from '@/app/app';
import { sampleNight } from '@/chronicle/sample-night';
import { RECORDS } from '@/rule-sets/records';
import { useSkein, viewOf } from '@/store/store';
import { journalOf } from '../support/engine';

const fault = vi.hoisted(() => ({ on: true }));
vi.mock('@/panels/board/timeline', () => ({
  Timeline() {
    if (fault.on) throw new Error('The timeline broke.');
    return null;
  },
}));

test('a fault in one panel leaves the rest of the screen, and the data, alive', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const journal = journalOf(sampleNight(RECORDS, Date.now()));
  useSkein.setState({ ...viewOf(journal), chronicleId: 'sample' });
  render(<App />);

  expect(screen.getByRole('main')).toHaveTextContent(/Board has stopped working.*The timeline broke/);
  expect(screen.getByRole('region', { name: 'Due' })).toHaveTextContent('Night porter vs Ghost fire');
  expect(screen.getByRole('button', { name: 'Undo' })).toBeEnabled();
  expect(useSkein.getState().journal).toBe(journal);

  fault.on = false;
  await userEvent.click(screen.getByRole('button', { name: 'Try again' }));
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Board');
});
