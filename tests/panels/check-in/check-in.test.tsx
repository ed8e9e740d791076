import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { addPeople } from '@/chronicle/people/entries';
import { CheckIn } from '@/panels/check-in/check-in';
import { twoDevices } from '../../chronicle/two-devices';
import { openChronicle } from '../../support/open-chronicle';

test('Enter checks in the bearer of a whole name, though it is part of another, and nobody for half a name', async () => {
  const { a } = twoDevices();
  const people = Object.entries({ Rose: 'Kim', Rosemary: 'Sam', Vetch: 'Samira' }).map(([name, player]) => ({
    name,
    traits: { player },
  }));
  a.recordEntry(addPeople, { people, scene: 'elsewhere' });
  openChronicle(a);
  render(<CheckIn />);
  await userEvent.keyboard('ros{Enter}');
  expect(screen.queryAllByRole('checkbox', { checked: true })).toEqual([]);
  await userEvent.keyboard('e{Enter}sam{Enter}');
  expect(screen.getAllByRole('checkbox', { checked: true })).toEqual(
    ['Rose Kim', 'Rosemary Sam'].map((name) => screen.getByRole('checkbox', { name })),
  );
});
