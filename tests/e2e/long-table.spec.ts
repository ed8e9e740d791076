import { restore } from './support/files';
import { expect, test } from './support/skein';
import { longBackup } from './support/storage';

test('a long table draws only the rows in view, and scrolls to any of them', async ({ skein, page }) => {
  await skein.open('settings');
  await restore(skein, longBackup(5000));
  await expect(page.getByRole('navigation')).toContainText('Long 5000');
  await skein.go('Log');
  const table = skein.main.getByRole('table', { name: 'Log' });
  const scrollTo = (share: number) =>
    table.locator('..').evaluate((scroller, to) => scroller.scrollTo(0, to * scroller.scrollHeight), share);

  await expect(table.getByText('“Long 5000”')).toBeInViewport();
  await scrollTo(0.5);
  await expect(table.getByRole('row').nth(8)).toHaveText(/^2[45]\d\d/);
  await expect(table.getByRole('row').nth(8)).toBeInViewport();
  await expect(async () => {
    await scrollTo(1);
    await expect(table.getByText('Began the chronicle')).toBeInViewport({ timeout: 200 });
  }).toPass();
  expect(await table.getByRole('row').count()).toBeLessThan(30);
});

test('someone added to a long roster is brought into view, past any search', async ({ skein, page }) => {
  await skein.open('roster');
  await skein.fill('Crowd', '150');
  await skein.click('Add 150 Sleepers');
  await skein.fill('Search the roster', 'Sleeper 7');
  await skein.fill('Add by name', 'Zed');
  await page.keyboard.press('Enter');
  await expect(skein.box('Willpower of Zed')).toBeInViewport();
  await expect(page.getByRole('table', { name: 'Roster' }).getByText('Zed')).toHaveCount(1);
});
