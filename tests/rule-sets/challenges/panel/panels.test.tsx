import { act, fireEvent, render, screen } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import { undo } from '@/chronicle/log/write';
import { roster } from '@/chronicle/people/people';
import { Cast } from '@/rule-sets/challenges/panel/cast';
import { Concert } from '@/rule-sets/challenges/panel/concert';
import { runAction } from '@/store/actions';
import { useSkein } from '@/store/store';
import { openChronicle } from '../../../support/open-chronicle';
import { box, choose, fill, lastLine, press } from '../../ascension/screen';
import { table } from '../../ascension/table';

const names = () => roster(useSkein.getState().present).map(({ name }) => name);

beforeEach(() => openChronicle(table({ arete: 3, willpower: 5, mental: 8, social: 2 }).script));

test('nothing typed for one mage is left for the next, but the spell is', async () => {
  render(<Cast />);
  await press('Ann');
  fill({ Spheres: 'f2', Rating: '9', Lasts: '5 turns' });
  fireEvent.click(box('Spends a Willpower'));
  await press('Lose', 'Bo');
  expect(screen.getByRole('button', { name: 'Record' })).toBeDisabled();
  await press('Win', 'Record');
  expect(lastLine()).toBe('Bo: Forces 2 cast at rating 3, 1 day');
});

test('Traits typed for one bid or target are not another’s', async () => {
  render(<Cast />);
  fireEvent.click(box('A player resists'));
  fill({ Target: 'Bo', 'Mental Traits': '20' });
  choose('Social');
  expect(box('Social Traits')).toHaveValue('2');
  fill({ 'Social Traits': '20', Target: 'Cy' });
  expect(box('Social Traits')).toHaveValue('2');
});

test('a mistake on another tab stops the Record, and is shown', async () => {
  render(<Cast />);
  await press('Ann');
  fill({ Spheres: 'f2' });
  choose('Effect and reach');
  fill({ Gauntlet: '11' });
  choose('Test');
  await press('Win', 'Record');
  expect(box('Gauntlet')).toHaveAccessibleDescription('Gauntlet must be a whole number from 1 to 10.');
  expect(lastLine()).toMatch(/^Added/);
});

test('going back keeps each test, and it stays its mage’s when the company changes', async () => {
  render(<Concert />);
  fill({ Leader: 'Ann', 'Mage 2': 'Bo', Spheres: 'f2' });
  await press('Straight to the tests', 'Win', 'Enter this test', 'Lose', 'Enter this test');
  await press('Back to concerts', /at its tests/, 'Bo failed', 'Back to concerts');
  fill({ 'Mage 2': 'Cy' });
  await press('Another mage');
  fill({ 'Mage 3': 'Bo' });
  await press('Straight to the tests');
  expect(screen.getByRole('group', { name: 'Mages' })).toHaveTextContent('Ann rating 3Cy to testBo failed');
  await press('Back to concerts');
  fill({ Spheres: 'f3' });
  await press('Straight to the tests');
  expect(screen.getByRole('group', { name: 'Mages' })).toHaveTextContent('Ann to testCy to testBo to test');
});

test('a new name in a concert, as a mage or a target, joins with its entry, and leaves with one Undo', async () => {
  render(<Concert />);
  fill({ Leader: 'Dee', Spheres: 'f2' });
  await press('Remove mage 2', 'Straight to the tests');
  fireEvent.click(box('A player resists'));
  fill({ 'Arete of Dee': '2', Target: 'Eve', 'Mental Traits': '3' });
  await press('Win', 'Enter this test');
  expect(names()).toEqual(['Ann', 'Bo', 'Cy']);
  await press('Record the concert');
  expect(lastLine()).toBe(
    'Dee in concert: Forces 2 cast at rating 2, 1 hour. Eve −1 Mental Traits (also added Eve and Dee to the roster)',
  );
  expect(names()).toEqual(['Ann', 'Bo', 'Cy', 'Dee', 'Eve']);
  await act(() => runAction(undo));
  expect(names()).toEqual(['Ann', 'Bo', 'Cy']);
  expect(screen.getByRole('group', { name: 'Mages' })).toHaveTextContent('Dee rating 2');
});

test('one press brings back a cast of this room, with its mage and its targets', async () => {
  render(<Cast />);
  await press('Ann', 'Name a target');
  fireEvent.click(box('A player resists'));
  fill({ Spheres: 'f2', Target: 'Bo', 'Target 2': 'Cy' });
  await press('Win', /^(Record|Do it anyway)$/, 'Ann: Forces 2');
  expect(['Mage', 'Arete', 'Target', 'Target 2'].map((label) => box(label).value)).toEqual(['Ann', '3', 'Bo', 'Cy']);
});
