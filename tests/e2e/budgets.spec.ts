// The shell's budgets, from a panel that has nothing to do with them. Each rule set's own spec holds its budget.
import { ENGINE } from '../support/engine';
import { actionsIn } from './support/actions';
import { expect, test } from './support/skein';

test.beforeEach(async ({ skein }) => {
  await skein.openSample();
  await skein.click('Resume');
  await skein.go('Settings');
});

test('what is due shows on every panel with no action', async ({ skein, page }) => {
  for (const link of await page.getByRole('navigation').getByRole('link').all()) {
    await skein.go(await link.innerText());
    await expect(skein.due.filter({ hasText: 'Night porter' })).toBeInViewport({ ratio: 1 });
  }
});

test('switching scene, a turn, a pause, an undo and a due test take one action each', async ({ skein, page }) => {
  for (const [task, shows, where = skein.footer] of [
    [
      () => skein.scene('Alley').click(),
      'Alley',
      page.getByRole('group', { name: 'Scenes' }).getByRole('button', { pressed: true }),
    ],
    [() => skein.click(/^Next turn/), 'Alley: next turn'],
    [() => skein.click('Pause all'), 'Paused every clock'],
    [() => skein.click('Undo'), 'Undid: Paused every clock'],
    [() => skein.enterTest('Night porter', 1), 'Night porter vs Ghost fire: 1 success'],
  ] as const) {
    expect(await actionsIn(page, task)).toBe(1);
    await expect(where).toContainText(shows);
  }
});

test('"what is on me, and what have I left?" and every rules table are within two actions', async ({ page }) => {
  const result = page.getByRole('region', { name: 'Result' });
  const find = (words: string) =>
    actionsIn(page, async () => {
      await page.keyboard.press('ControlOrMeta+k');
      await page.keyboard.insertText(words);
    });
  expect(await find('ida')).toBeLessThanOrEqual(2);
  await expect(result.getByRole('list', { name: 'On Ida Marsh' })).toContainText(/Bedlam.*\dh \d\dm/);
  await expect(result).toContainText(/Health\s*\d+\/\d+/);

  const tables = ENGINE.sets.flatMap((set) => set.tables ?? []);
  expect(tables.length).toBeGreaterThan(15);
  for (const { title } of tables) {
    await page.keyboard.press('Escape');
    expect(await find(title)).toBeLessThanOrEqual(2);
    await expect(result.getByRole('table', { name: title, exact: true })).toBeVisible();
  }
});

test('a point is spent, or a wound marked, in three actions', async ({ skein, page }) => {
  for (const [button, shows] of [
    ['Spend 1 Willpower', '−1 Willpower'],
    ['Mark 1 lethal', '1 lethal'],
  ]) {
    await skein.go('Settings');
    const actions = await actionsIn(page, async () => {
      await page.keyboard.press('ControlOrMeta+k');
      await page.keyboard.insertText('juno');
      await page.keyboard.press('Enter');
      await skein.click(button);
    });
    expect(actions).toBe(3);
    await expect(skein.footer).toContainText(`Juno Okafor ${shows}`);
  }
  await skein.go('Board');
  await expect(skein.borneBy('Juno Okafor').getByRole('img', { name: '1 lethal' })).toBeVisible();
  await skein.main.getByRole('link', { name: 'Juno Okafor’s page' }).click();
  await expect(skein.main.getByRole('heading', { level: 1 })).toHaveText('Juno Okafor');
});

test('an Unraveling starts before the Sleepers present in four actions, with another running', async ({
  skein,
  page,
}) => {
  const actions = await actionsIn(page, async () => {
    await skein.go('Unraveling');
    await skein.click('Another spell is seen');
    await skein.click('Potency 3');
    await skein.click('Start unraveling');
  });
  expect(actions).toBe(4);
  await expect(skein.footer).toContainText(/Potency 3.*before 3 Sleepers/);
});
