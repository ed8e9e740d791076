import { actionsIn } from './support/actions';
import { expectAccessible } from './support/axe';
import { expect, test, type Skein } from './support/skein';

const consequences = (skein: Skein) => skein.main.getByRole('group', { name: 'Consequences' });

async function expectBoxes(skein: Skein, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) await expect(skein.box(label)).toHaveValue(value);
}

test('a cast is resolved in four clicks from the Board, with nothing scrolled', async ({ skein, page }) => {
  await skein.openSample();
  const actions = await actionsIn(page, async () => {
    await skein.go('Dusk');
    await expect(skein.button('Ida Marsh', skein.main), 'an Awakening mage').toBeHidden();
    await skein.click('Magister Vane', skein.main);
    await skein.fill('Spheres', 'f3 p2');
    await page.getByRole('radio', { name: 'Witnessed' }).check();
    await skein.fill('Dice', '8,7,1,0,3');
    await expectBoxes(skein, { Arete: '5', Difficulty: '8', Successes: '1', Result: 'success' });
    await expect(consequences(skein)).toContainText('Magister Vane +4 Paradox');
    await expect(page.getByRole('img', { name: '8 hit, 7 miss, 1 cancels a hit, 10 cancelled, 3 miss' })).toBeVisible();
    await expect(skein.main.getByText('The pool goes to 4. A backlash is')).toBeInViewport({ ratio: 1 });
    for (const part of [consequences(skein), skein.button('Record')]) await expect(part).toBeInViewport({ ratio: 1 });
    await skein.click('Record');
  });
  expect(actions).toBe(4);
  await expect(skein.footer).toContainText('Magister Vane cast Forces 3, Prime 2: success');

  await skein.go('Board');
  await expect(skein.main.getByRole('link', { name: /Paradox pool 4.*weird/ })).toBeVisible();
});

test('a ritual survives a saved botch and a reload, and its end starts a timer', async ({ skein, page }) => {
  await skein.open('dusk');
  await skein.newScene('Garden', 'Turns');
  await skein.fillAll({ Mage: 'Ada', Spheres: 'Life 3', Arete: '3', Effect: 'Green wall' });
  await page.getByRole('radio', { name: 'Vulgar' }).check();
  await skein.box('Feat').selectOption('difficult');
  await skein.click(/^Spend successes/);
  await skein.box('Duration').selectOption('1 day (2)');
  await skein.click(/^Ritual and resistance/);
  await page.getByLabel('Planned ritual').check();
  const rolls = page.getByRole('list', { name: 'Rolls so far' }).getByRole('listitem');
  for (const [index, dice] of ['8 7 2', '9 8 4'].entries()) {
    await skein.fill('Dice', dice);
    await page.keyboard.press('Enter');
    await expect(rolls).toHaveCount(index + 1);
    await expect(skein.box('Dice')).toBeEmpty();
  }
  await page.keyboard.type('1 2 3');
  await expectBoxes(skein, { Difficulty: '7', Result: 'botch' });
  await expect(consequences(skein)).toContainText('Ada +6 Paradox');
  await expect(skein.main.getByText('draws Paradox spirits')).toBeVisible();
  await skein.click('Save the botch');
  await expect(rolls.last()).toHaveText('Difficulty 7: botch (1 2 3), saved with a turn and 1 Willpower');

  await expect(skein.main).toContainText('next roll in');
  await skein.click(/^Next turn/);
  await expect(skein.due).toContainText(['Ada: roll for Green wall']);

  await skein.reload();
  await skein.go('Board');
  await skein.main.getByRole('link', { name: /Green wall.*3 of 5 successes after 3 rolls/ }).click();
  await skein.fill('Dice', '1 2 3');
  await expect(skein.main.getByText('They have had their one save')).toBeVisible();
  await expect(skein.button('Save the botch')).toBeHidden();
  await skein.fill('Dice', '10 9 7');
  await expectBoxes(skein, { Difficulty: '8', Result: 'success', Lasts: '1 day' });
  await expect(consequences(skein)).toContainText('Ada +3 Paradox');
  await expectAccessible(page, { bestPractice: true });
  await skein.click('End and record');
  await skein.go('Board');
  await expect(skein.main.getByRole('button', { name: /Green wall.*1d 0h/ })).toBeVisible();
  await expect(skein.main.getByRole('link', { name: /Paradox pool 3/ })).toBeVisible();
});

test('with nobody on the roster the odds follow each choice, and bad dice are named', async ({ skein, page }) => {
  await skein.open('dusk');
  await skein.fillAll({ Spheres: 'Mind 3', Arete: '4' });
  const odds = page.getByRole('list', { name: 'Odds after this roll' });
  await expect(odds).toContainText('Botch 3.7%');
  await page.getByRole('group', { name: 'Quintessence' }).getByRole('radio', { name: '2' }).check();
  await expect(odds).toContainText('Botch 0.7%');
  await skein.box('Willpower').check();
  await expect(odds).not.toContainText('Botch');

  await skein.click(/^Modifiers/);
  await page.getByLabel('Lacks the focus').check();
  await expect(skein.main).toContainText('Mind 3 + coincidental 3 + Lacks the focus 3 − Quintessence 2 = difficulty 7');
  await skein.box('Feat').selectOption('outlandish');
  await expect(page.getByLabel('Outlandish feat').first()).toBeChecked();
  await expectBoxes(skein, { Difficulty: '8', Required: '10' });
  await expect(skein.main).toContainText('Paradox 0, or 3 on a botch.');
  await skein.box('Feat').selectOption('simple');
  await expectBoxes(skein, { Difficulty: '7', Required: '1' });
  await skein.fill('Dice', '8 11 3');
  await expect(skein.main.getByRole('alert')).toContainText('“11” is not a face');
  await skein.fill('Dice', '3');
  await expect(skein.main).toContainText('1 die given, but the pool is 4.');
  await skein.click('I meant 3 successes');
  await expectBoxes(skein, { Dice: '', Successes: '3', Result: 'extraordinary' });
});

test('a missing Sphere can be passed, and a mage can give up and start afresh', async ({ skein }) => {
  await skein.openSample();
  await skein.go('Dusk');
  await skein.fillAll({ Mage: 'Magister Vane', Spheres: 'Time 2', Required: '9', Successes: '2' });
  await expect(skein.main).toContainText('Magister Vane lacks Time 2.');
  await expect(skein.button(/^Do it anyway/)).toBeVisible();
  await skein.click('Keep going');
  await expect(skein.button(/Vane’s ritual 2\/9/)).toHaveAttribute('aria-pressed', 'true');
  await expectBoxes(skein, { Difficulty: '6', Required: '9' });
  await skein.click('Give up');
  await expectBoxes(skein, { Mage: 'Magister Vane', Spheres: 'Time 2', Difficulty: '5' });
  await expect(skein.button(/Vane’s ritual/)).toBeHidden();
});

test('a disruption botches a ritual, and a backlash drains the pool', async ({ skein, page }) => {
  await skein.openSample();
  await skein.go('Dusk');
  await skein.click(/Odile Ferrant’s ritual/);
  await page.getByRole('radio', { name: 'Charts' }).click();
  await page.getByRole('radio', { name: 'Cast' }).click();
  await skein.click('Disrupted?');
  await expect(skein.box('Willpower rating')).toBeFocused();
  await skein.fill('Willpower dice', '7 7 6 5 3 2');
  await skein.click('Record that it botches');
  await expect(skein.due.filter({ hasText: 'Odile Ferrant: Paradox for Wake the ivy' })).toBeVisible();
  await skein.click('Record the botch');

  await page.getByRole('radio', { name: 'Pools and backlash' }).click();
  await skein.click('1 on Odile Ferrant’s pool');
  await skein.click('Backlash on Odile Ferrant');
  await skein.fillAll({ 'Backlash dice': '9 6 7 1 3', 'Soak dice': '8 1 2' });
  await expectBoxes(skein, { Pool: '5' });
  await expect(consequences(skein)).toContainText('Odile Ferrant 2 bashing, −3 Paradox');
  await expect(skein.button('Record the backlash')).toBeInViewport({ ratio: 1 });
  await skein.click('Record the backlash');
  await expect(page.getByRole('list', { name: 'Pools' })).toContainText('Odile Ferrant2');
});
