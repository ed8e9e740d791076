import { actionsIn } from './support/actions';
import { expectLeft } from './support/left';
import { expect, test, type Skein } from './support/skein';

const tick = (skein: Skein, name: string) => skein.main.getByRole('checkbox', { name }).first().check();

test.beforeEach(async ({ skein }) => {
  await skein.open();
  await skein.newScene('Crypt', 'Paused');
  await skein.addPerson('Ann', 'Mage', {
    General: { Willpower: 5 },
    Ascension: { Arete: 3 },
    Pools: { Quintessence: 3 },
  });
  await skein.addPerson('Bo', 'Mage', { Ascension: { Arete: 3 }, Challenges: { 'Mental Traits': 8 } });
  await skein.go('Challenges');
});

test('a challenge spends, takes the loser’s Trait and wounds, is undone by one, and comes again', async ({
  skein,
  page,
}) => {
  await skein.click('Ann', skein.main);
  await skein.fill('Spheres', 'f3');
  await tick(skein, 'Spends a Willpower');
  await tick(skein, 'A player resists');
  await skein.fill('Target', 'Bo');
  await skein.box('Target').blur();
  await skein.choose('Harms');
  await skein.choose('Influences');
  await tick(skein, 'Two Quintessence');
  await skein.click('Win');
  await expect(skein.button('Record')).toBeInViewport({ ratio: 1 });
  await skein.click('Record');
  await expectLeft(skein, { Ann: { Willpower: 4, Quintessence: 1 }, Bo: { 'Mental Traits': 7, Health: 4 } });

  const actions = await actionsIn(page, async () => {
    await skein.go('Challenges');
    await skein.click('Ann: Forces 3', skein.main.getByRole('group', { name: 'Cast again' }));
    await expect(skein.box('Mental Traits')).toHaveValue('7');
    await expect(skein.button('Record')).toBeDisabled();
    await skein.click('Win');
    await skein.click('Record');
  });
  expect(actions).toBe(4);
  await expectLeft(skein, { Ann: { Willpower: 4 }, Bo: { 'Mental Traits': 6, Health: 2 } });
  await skein.click(/^Undo/);
  await expectLeft(skein, { Bo: { 'Mental Traits': 7, Health: 4 } });
  await skein.click(/^Undo/);
  await expectLeft(skein, { Ann: { Willpower: 5, Quintessence: 3 }, Bo: { 'Mental Traits': 8, Health: 7 } });
});

test('a concert’s botch costs a Trait and an escape once, for a double click too, and is undone by one', async ({
  skein,
}) => {
  await skein.choose('Concert');
  for (const name of ['Ann', 'Bo'])
    await skein.main.getByRole('button', { name, exact: true, pressed: false }).last().click();
  await skein.fill('Spheres', 'f3');
  const steps = [
    'Straight to the tests',
    'Win',
    'Enter this test',
    'Lose',
    'Allow a retest',
    'Lose',
    'Enter this test',
  ];
  for (const name of steps) await skein.click(name);
  await tick(skein, 'Willpower to escape');
  await skein.button('Record the concert').dblclick();
  await expectLeft(skein, { Ann: { Willpower: 4, Paradox: 0 }, Bo: { 'Mental Traits': 7, Paradox: 3 } });
  await skein.click(/^Undo/);
  await expectLeft(skein, { Ann: { Willpower: 5 }, Bo: { 'Mental Traits': 8, Paradox: 0 } });
});
