import { actionsIn } from './support/actions';
import { expectAccessible } from './support/axe';
import { printed, textOf } from './support/pdf';
import { expect, test } from './support/skein';

test('the Board shows a room’s wards with no action, and one is fired and dealt in three', async ({ skein, page }) => {
  await skein.openSample();
  const wards = skein.main.getByRole('list', { name: 'Wards in Ballroom' });
  await expect(wards.getByRole('listitem')).toHaveText([/No. 3 Lights out if anyone comes through/]);
  await expect(wards).toBeInViewport();
  await expect(skein.borneBy('Lady Ashgrove')).toContainText('No. 2 Mending draught if someone drinks');
  const actions = await actionsIn(page, async () => {
    await skein.click('Fire No. 3 Lights out');
    await skein.main.getByRole('checkbox', { name: 'Night porter' }).check();
    await skein.click('Deal the damage');
  });
  expect(actions).toBe(3);
  await expect(skein.footer).toContainText('No. 3 Lights out dealt its damage. Night porter 10 lethal');
  await expect(skein.main.getByRole('checkbox', { name: 'Night porter' })).toHaveCount(0);
});

test('a ward waits for its room, is named to those who go in, and follows a renaming', async ({ skein, page }) => {
  await skein.open();
  await skein.loadSample();
  await expect(skein.region('Elsewhere')).toContainText('Library: No. 4 Second thoughts');
  await skein.visit('st-sheet?part=night');
  expect(textOf(await printed(page))).toMatch(/Library No scene is open No\. 4 Second thoughts/);
  await skein.visit('board');

  await skein.newScene('Library', 'Paused');
  await skein.click('Zoë Quill', skein.main);
  const bar = skein.main.getByRole('group', { name: 'Move the chosen people' });
  await expect(bar).toContainText('Armed in Library: No. 4 Second thoughts');
  await expectAccessible(page, { within: 'main' });
  await skein.click('Library', bar);
  await expect(skein.footer).toContainText('Moved Zoë Quill to Library. Armed there: No. 4 Second thoughts');

  await skein.box('Name of Library').fill('Reading room');
  await page.keyboard.press('Enter');
  await expect(skein.region('Reading room')).toContainText('No. 4 Second thoughts');
  await skein.visit('display');
  await expect(skein.main).toContainText('Reading room');
  await expect(skein.main).not.toContainText('Second thoughts');
  await skein.visit('hung-spells?view=plan');
  const offered = await skein
    .box('Place')
    .evaluate((box: HTMLInputElement) => [...box.list!.options].map(({ value }) => value));
  expect(offered).toEqual(['Ballroom', 'Alley', 'Reading room', 'Crypt stair']);
});
