import { fireEvent, render, screen } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import { Bench } from '@/rule-sets/dusk/panel/bench';
import { openRituals } from '@/rule-sets/dusk/record/rituals';
import { useChronicle } from '@/store/store';
import { openChronicle } from '../../../support/open-chronicle';
import { box, choose, fill, group, lastLine, press } from '../../ascension/screen';
import { table } from '../../ascension/table';

const Latest = () => <Bench ritual={openRituals(useChronicle())[0]} />;

beforeEach(() => {
  openChronicle(table().script);
  render(<Latest />);
});

test('nothing typed for one mage is left for the next, but the Effect is', async () => {
  await press('Ann', /^Modifiers/);
  fill({ Spheres: 'f3', Arete: '2', Difficulty: '9', Dice: '９ ９', Lasts: '2 hours' });
  for (const label of ['Willpower', 'Distracted']) fireEvent.click(box(label));
  expect(box('Successes')).toHaveValue('3');
  await press('Bo');
  const left = ['Spheres', 'Arete', 'Difficulty', 'Dice'].map((label) => (box(label) as HTMLInputElement).value);
  expect(left).toEqual(['f3', '', '6', '']);
  fill({ Dice: '6' });
  await press('Record');
  expect(lastLine()).toBe('Bo cast Forces 3: success (6), 1 against 1 required');
});

test('what is set before a ritual’s first roll is there for it, and a stopped timer says why', async () => {
  await press('Ann', /^Ritual and resistance/);
  fireEvent.click(screen.getByLabelText(/^Planned ritual/));
  fill({ Spheres: 'f3', Difficulty: '4', 'Time for each roll': '10 minutes' });
  choose('2', 'Quintessence');
  await press('Begin the ritual');
  expect(lastLine()).toBe('Ann began Forces 3');
  expect(screen.getByText(/^Hall is paused, so this counts down only/)).toBeVisible();
  expect(box('Difficulty')).toHaveValue('4');
  fill({ Dice: '2' });
  await press('Keep going');
  expect(lastLine()).toBe('Forces 3 goes on: 0 successes (2) at difficulty 4. Ann −2 Quintessence');
});

test('two new targets are shown by name, and each keeps the share that the ST gave them', async () => {
  await press('Ann', /^Spend successes/, 'Name a target', 'Another target');
  fill({ Spheres: 'l3', 'On damage': '2', 'Target 1': 'Dee', 'Target 2': 'Eve', Successes: '4' });
  expect(group('Consequences')).toHaveTextContent('Dee 4 lethal; Eve 4 lethal');
  await press('Change');
  fireEvent.input(screen.getAllByLabelText('Amount')[1]!, { target: { value: '1' } });
  await press('Record');
  expect(lastLine()).toContain('. Dee 4 lethal; Eve 1 lethal (also added Dee and Eve');
});

test('a consequence that cannot be read stops the Record, and says why by its box', async () => {
  await press('Ann');
  fill({ Spheres: 'f3', Successes: '1' });
  await press('Change', 'Add a cost or wound');
  fill({ On: 'Zed', Amount: '1.5' });
  await press('Record');
  expect(box('On')).toHaveAccessibleDescription('Zed is not on the roster.');
  expect(box('Amount')).toHaveAccessibleDescription('Amount must be a whole number from 0 to 999.');
  expect(lastLine()).toMatch(/^Added/);
});

test('Again brings back the targets’ names', async () => {
  await press('Ann', /^Spend successes/, 'Name a target');
  fill({ Spheres: 'f3', Arete: '2', 'Target 1': 'Cy', Dice: '9 9' });
  await press('Record', 'Ann', 'Forces 3');
  expect(box('Target 1')).toHaveValue('Cy');
});
