import { actionsIn } from './support/actions';
import { expectLeft } from './support/left';
import { expect, test } from './support/skein';

test('a blast spends the mage’s pools and wounds each target, comes again in four actions, and is undone by one', async ({
  skein,
  page,
}) => {
  await skein.open();
  await skein.newScene('Crypt', 'Paused');
  await skein.addPerson('Ann', 'Mage', {
    General: { Willpower: 5 },
    Ascension: { Arete: 4 },
    Pools: { Quintessence: 3 },
  });
  await skein.go('Dusk');
  await skein.click('Ann', skein.main);
  for (const name of [/^Spend successes/, 'Name a target', 'Another target']) await skein.click(name);
  await skein.fillAll({ 'Target 1': 'Bo', 'Target 2': 'Cy', Spheres: 'f3', Effect: 'Blast', 'On damage': '2' });
  await skein.choose('Vulgar');
  await skein.choose('2');
  await skein.box('Willpower').check();
  await skein.fill('Dice', '9 8 5 2');
  await expect(skein.button('Record')).toBeInViewport({ ratio: 1 });
  await skein.click('Change');
  await skein.box('Amount').last().fill('3');
  await skein.click('Record');
  await expectLeft(skein, { Ann: { Willpower: 4, Quintessence: 1, Paradox: 3 }, Bo: { Health: 2 }, Cy: { Health: 4 } });

  const actions = await actionsIn(page, async () => {
    await skein.go('Dusk');
    await skein.click('Ann', skein.main);
    await skein.click('Blast');
    await expect(skein.box('Dice')).toBeEmpty();
    await skein.fill('Dice', '9 8 7 7');
    await skein.click('Record');
  });
  expect(actions).toBe(4);
  await expect(skein.footer).toContainText('4 against 4 required. Ann +3 Paradox; Bo 5 lethal; Cy 5 lethal');
  await skein.click(/^Undo/);
  await expectLeft(skein, { Ann: { Willpower: 4, Paradox: 3 } });
  await skein.click(/^Undo/);
  await expectLeft(skein, { Ann: { Willpower: 5, Quintessence: 3, Paradox: 0 } });
});

test('a saved botch costs a Willpower, a backlash is bashing, and one Undo takes back each', async ({ skein }) => {
  await skein.openSample();
  await skein.go('Dusk');
  await skein.fillAll({ Mage: 'Juno Okafor', Spheres: 'f3', Dice: '1 2 3' });
  await skein.click('Save the botch');
  await expectLeft(skein, { 'Juno Okafor': { Willpower: 4 } });
  await skein.click(/^Undo/);
  await expectLeft(skein, { 'Juno Okafor': { Willpower: 5 } });

  await skein.visit('dusk?view=pools');
  await skein.click('Backlash on Juno Okafor');
  await skein.fill('Backlash dice', '9 6');
  await skein.click('Record the backlash');
  await expectLeft(skein, { 'Juno Okafor': { Health: 5, Paradox: 0 } });
  await skein.click(/^Undo/);
  await expectLeft(skein, { 'Juno Okafor': { Health: 7, Paradox: 2 } });
});

test('a double click on Keep going is one roll', async ({ skein, page }) => {
  await skein.openSample();
  await skein.go('Dusk');
  await skein.click(/Odile Ferrant’s ritual/);
  await skein.fill('Dice', '9 2 3 4');
  await skein.button('Keep going').dblclick();
  await skein.saved();
  await expect(page.getByRole('list', { name: 'Rolls so far' }).getByRole('listitem')).toHaveCount(2);
});

test('a Paradox warning is never behind Record, and the result is in view with it', async ({ skein }) => {
  await skein.open();
  await skein.loadSample();
  await skein.go('Dusk');
  await skein.choose('Witnessed');
  await skein.fillAll({ Mage: 'Juno Okafor', Spheres: 'f4', Arete: '4', Dice: '1 1 3 2' });
  const warning = skein.main.getByText(/^The pool goes to/);
  await expect(warning).toBeInViewport({ ratio: 1 });
  const [words, button] = [await warning.boundingBox(), await skein.button(/record/i, skein.main).boundingBox()];
  expect(words.y + words.height).toBeLessThan(button.y);
  await expect(skein.main.getByRole('heading', { name: 'The roll' }).locator('..')).toContainText('Botch');
});
