import { act, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { HOUR, WEEK } from '@/basics/duration';
import { renameChronicle } from '@/chronicle/chronicle-entries';
import { addPeople } from '@/chronicle/people/entries';
import { endNight, startNight } from '@/chronicle/time/time-entries';
import { HandOuts } from '@/panels/hand-outs/hand-outs';
import { recordEntry } from '@/store/actions';
import { atTable } from '../../rule-sets/hung-spells/table';
import { openChronicle } from '../../support/open-chronicle';

test('in a long log the panel opens at once, and what ended since last night follows, through an action', async () => {
  const { s, ann, hang } = atTable();
  hang({ carrier: ann, life: { ends: HOUR, words: '1 hour' } });
  for (let each = 0; each < 900; each++) s.recordEntry(renameChronicle, { name: `Night ${each}` });
  s.recordEntry(endNight, {});
  s.recordEntry(startNight, { passed: WEEK, end: [], keep: [] });
  openChronicle({ journal: { ...s.journal, checkpoints: [s.journal.checkpoints[0], s.journal.checkpoints.at(-1)] } });

  render(<HandOuts />);
  expect(screen.getByRole('link', { name: 'Preview sheet' })).toBeVisible();
  expect(screen.getByRole('progressbar')).toBeVisible();
  expect(screen.queryByText(/Nobody carries/)).toBeNull();
  await act(() => recordEntry(renameChronicle, { name: 'Ashgrove' }));
  expect(
    await screen.findByRole('checkbox', { name: /Ann: No. 1 Fire ward \(ended\)/ }, { timeout: 30_000 }),
  ).toBeChecked();
  expect(screen.queryByRole('progressbar')).toBeNull();

  // A newcomer has it look back again, and the list stays meanwhile.
  const row = screen.getByRole('checkbox', { name: /Ann: No. 1 Fire ward \(ended\)/ });
  await act(() => recordEntry(addPeople, { scene: 'elsewhere', people: [{ name: 'Cy', traits: {} }] }));
  expect(row).toBeInTheDocument();
});
