import { actionsIn } from './support/actions';
import { expectAccessible } from './support/axe';
import { expect, test, type Skein } from './support/skein';

const tick = (skein: Skein, name: string) => skein.main.getByRole('checkbox', { name });
const result = (skein: Skein) => skein.region('Result');
const consequences = (skein: Skein) => skein.main.getByRole('group', { name: 'Consequences' });

async function addMages(skein: Skein) {
  await skein.newScene('Crypt', 'Paused');
  await skein.addPerson('Ann', 'Mage', { Ascension: { Arete: 4, Forces: 3 } });
  await skein.addPerson('Bo', 'Mage', { Ascension: { Arete: 3, Forces: 1 }, Challenges: { 'Mental Traits': 8 } });
}

test('a cast is resolved in four actions from the Board, and its timer runs', async ({ skein, page }) => {
  await skein.open();
  await skein.loadSample();
  const actions = await actionsIn(page, async () => {
    await skein.go('Challenges');
    await skein.click('Magister Vane', skein.main);
    await skein.fill('Spheres', 'f3');
    await expect(result(skein)).toContainText('Magister Vane wins a tie');
    await skein.click('Tie');
    await expect(result(skein)).toContainText('Table 4 + Forces 1 = damage 5');
    await expect(skein.button('Record')).toBeInViewport({ ratio: 1 });
    await expectAccessible(skein.page, { within: 'main' });
    await skein.click('Record');
  });
  expect(actions).toBe(4);
  await expect(skein.footer).toContainText('Magister Vane: Forces 3 cast at rating 5, 1 month');
  await expect(skein.box('Mage')).toHaveValue('');

  await skein.reload();
  await skein.go('Board');
  await expect(skein.borneBy('Magister Vane')).toContainText(/Forces 3\s*30d 0h\s*Rating 5/);
});

test('with nobody on the roster: a tie thrown again, Willpower, bad input and both tables', async ({ skein }) => {
  await skein.open('challenges');
  await skein.fill('Spheres', 'Mind 3');
  await skein.fill('Arete', '11');
  await expect(skein.box('Arete')).toHaveAccessibleDescription('Arete must be a whole number from 1 to 10.');
  await expect(skein.button('Win')).toBeDisabled();
  await skein.fill('Arete', '3');
  await skein.click('Tie');
  await expect(result(skein)).toContainText('Throw again');
  await expect(skein.button('Record')).toBeDisabled();
  await skein.click('Lose');
  await expect(skein.button('Overbid with an Ability')).toBeHidden();
  await tick(skein, 'Spends a Willpower').check();
  await skein.click('Paper');
  await expect(result(skein)).toContainText(/Paper against Skein’s (rock|paper|scissors)/);
  await skein.click('Tie');
  await skein.choose('Effect and reach');
  await skein.box('Steers actions').selectOption('against');
  await skein.fill('Gauntlet', '8');
  await skein.reload();
  await expect(skein.box('Lasts')).toHaveValue('1 day');
  await expect(result(skein)).toContainText('needs rating 5, not 4');
  await skein.fill('Lasts', '2 hours');
  await expect(result(skein)).toContainText('Your call: Lasts 2 hours, not 1 day');
  await skein.click('Do it anyway');
  await expect(skein.footer).toContainText('Mind 3 cast at rating 4, 2 hours. −1 Willpower, on nobody named');

  await skein.choose('Power');
  await skein.box('Works through').selectOption('life');
  await skein.box('Magic').selectOption('vulgar');
  await tick(skein, 'Immediate change').check();
  await expect(result(skein)).toContainText(/It is permanent\s*Aggravated\s*1/);
  await skein.choose('Reach');
  await skein.fill('Gauntlet', '8');
  await expect(skein.main).toContainText('Needs rating 5');
  await skein.click('Rating 4');
  await expect(skein.main.locator('tr[aria-current]')).toContainText('7, most towns');
});

test('running effects and the domino tick themselves, and a failed overbid botches', async ({ skein }) => {
  await skein.openAtEvening();
  await addMages(skein);
  await skein.go('Challenges');
  const declare = async () => {
    await skein.click('Ann', skein.main);
    await skein.fill('Spheres', 'f2');
  };
  for (const ticked of [[], ['Domino −1']]) {
    await declare();
    await expect(skein.main.getByRole('list', { name: 'Influences ticked' }).getByRole('listitem')).toHaveText(ticked);
    await skein.click('Win');
    await skein.click('Record');
    await expect(skein.box('Mage')).toHaveValue('');
  }
  await declare();
  await tick(skein, 'A player resists').check();
  await skein.fill('Target', 'Bo');
  await skein.choose('Influences');
  await expect(result(skein)).toContainText('Traits 8 + doubled influence 4 = opposing 12');
  await skein.click('Skip 10 minutes');
  await expect(tick(skein, 'Domino')).not.toBeChecked();
  await skein.click('Lose');
  await expect(result(skein)).toContainText('Overbid needs a total of 20');
  await tick(skein, 'Effects running').uncheck();
  await skein.click('Overbid with an Ability');
  await expect(skein.button('Record')).toBeDisabled();
  await skein.click('Lose');
  await expect(consequences(skein)).toContainText('Ann −1 Mental Traits, +2 Paradox');
  await expect(result(skein)).toContainText('Dusk’s figure');
  await skein.click('Change');
  await skein.box('Amount').last().fill('6');
  await expect(result(skein)).toContainText(/The pool goes to 6.*Paradox spirits/);
  await skein.click('Put back');
  await skein.click('Record');
  await skein.go('Board');
  await expect(skein.borneBy('Ann')).toContainText('Paradox pool 2');
});

test('a concert’s ritual survives a reload, falls due, and shares a botch', async ({ skein }) => {
  await skein.open();
  await addMages(skein);
  await skein.go('Challenges');
  await skein.choose('Concert');
  await skein.fill('Leader', 'Ann');
  await skein.fill('Mage 2', 'Ann');
  await skein.fill('Spheres', 'f3');
  await expect(skein.main.getByRole('alert')).toHaveText('Ann takes part already.');
  await skein.fill('Mage 2', 'Bo');
  await skein.fill('Acolytes', '1');
  await expect(skein.main).toContainText('Bo lacks Forces 3.');
  await skein.choose('Lackeys');
  await skein.fill('Effect', 'Storm');
  await skein.click('Begin the ritual');
  await skein.click('Skip 10 minutes');
  await skein.reload();
  await skein.go('Board');
  await expect(skein.borneBy('Ann')).toContainText(/Ritual for Storm\s*10m 00s/);
  await expect(skein.due).toHaveCount(0);
  await skein.click('Skip 10 minutes');
  await skein.click('Make the tests', skein.due);

  for (const mage of ['Ann', 'Bo']) {
    await expect(skein.box(`Arete of ${mage}`)).toBeVisible();
    await skein.click('Win');
    await skein.click('Enter this test');
  }
  await expect(result(skein)).toContainText('Leader 4 + lackeys 1 = rating 5');
  await expectAccessible(skein.page, { within: 'main' });
  await skein.click('Bo rating 3');
  for (const name of ['Lose', 'Allow a retest', 'Lose', 'Enter this test']) await skein.click(name);
  await skein.reload();
  await expect(consequences(skein)).toContainText('Ann +3 Paradox;');
  await expect(tick(skein, 'The acolytes suffer trauma')).toBeChecked();
  await tick(skein, 'Willpower to escape').first().check();
  await skein.click('Record the concert');
  await expect(skein.due).toHaveCount(0);
  await skein.click(/^Undo/);
  await expect(skein.button('Bo botch')).toBeVisible();
  await expect(consequences(skein)).toContainText('Ann −1 Willpower;');
  await skein.click('Record the concert');
  await skein.go('Board');
  await expect(skein.borneBy('Bo')).toContainText('Paradox pool 3');
  await expect(skein.borneBy('Ann')).toBeHidden();
});

test('an untimed concert flags a large gain, comes back on Undo, and leaves nothing to the next', async ({ skein }) => {
  await skein.open('challenges?view=concert');
  await skein.fill('Spheres', 'f3');
  await skein.choose('Witnessed');
  await skein.click('Remove mage 2');
  await skein.click('Straight to the tests');
  await skein.fill('Arete of The leader', '3');
  for (const name of ['Lose', 'Allow a retest', 'Lose', 'Enter this test']) await skein.click(name);
  await expect(consequences(skein)).toContainText('8 Paradox, on nobody named');
  await expect(skein.main).toContainText('Paradox spirits');
  await skein.click('Record the concert');
  await expect(skein.button('Straight to the tests')).toBeVisible();

  await skein.click(/^Undo/);
  await expect(skein.button('The leader botch')).toBeVisible();
  await skein.click(/^Redo/);
  await skein.click('Straight to the tests');
  await expect(skein.button('The leader to test')).toBeVisible();
  await expect(skein.box('Arete of The leader')).toHaveValue('');
});
