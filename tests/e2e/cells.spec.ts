import { expectAccessible } from './support/axe';
import { expect, test, type Skein } from './support/skein';

async function withCrowd(skein: Skein, count: number) {
  await skein.open();
  await skein.newScene('Ballroom');
  await skein.go('Roster');
  await skein.fill('Crowd', String(count));
  await skein.click(`Add ${count} Sleepers`);
}

test('a menu records only what is chosen, and leaves the shortcuts alone while closed', async ({ skein, page }) => {
  await withCrowd(skein, 2);
  const [menu, list] = [skein.box('Scene of Sleeper 1'), page.getByRole('listbox')];
  await menu.focus();
  await page.keyboard.press('e');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Shortcuts' })).toBeVisible();
  await page.keyboard.press('Escape');
  await menu.press('ArrowDown');
  await expect(skein.box('Scene of Sleeper 2')).toBeFocused();

  for (const way of ['Escape', 'Tab']) {
    await menu.press('Enter');
    await expect(list.getByRole('option', { name: 'Ballroom' })).toBeFocused();
    await page.keyboard.press('ArrowUp');
    await expect(list.getByRole('option', { name: 'Elsewhere' })).toBeFocused();
    await page.keyboard.press(way);
    await expect(list).toBeHidden();
    await expect(way === 'Tab' ? skein.box('Kind of Sleeper 1') : menu).toBeFocused();
  }
  await menu.click();
  await expectAccessible(page, { within: '[role=listbox]' });
  await menu.click();
  await expect(list).toBeHidden();
  await menu.click();
  await skein.box('Willpower of Sleeper 1').click();
  await expect(list).toBeHidden();
  await expect(skein.box('Willpower of Sleeper 1')).toBeFocused();
  await expect(skein.footer).toContainText('Added Sleeper 1');

  await menu.press('Space');
  await expect(list.getByRole('option', { name: 'Ballroom' })).toBeFocused();
  await page.keyboard.press('e');
  await expect(list.getByRole('option', { name: 'Elsewhere' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(skein.footer).toContainText('Moved Sleeper 1 to Elsewhere');
  await expect(list).toBeHidden();
  await expect(menu).toBeFocused();
});

test('a sorted column is filled from top to bottom, and sorted again afterwards', async ({ skein, page }) => {
  await withCrowd(skein, 60);
  await skein.click('Willpower');
  await skein.box('Willpower of Sleeper 1').click();
  const dots = (place: number) => String(9 - (place % 9));
  for (let place = 0; place < 20; place++) await page.keyboard.type(`${dots(place)}\n`);
  await expect(skein.box('Willpower of Sleeper 21')).toBeFocused();
  await skein.box('Search the roster').click();
  await skein.click('Name');
  for (const place of [0, 1, 2, 3, 4])
    await expect(skein.box(`Willpower of Sleeper ${place + 1}`)).toHaveValue(dots(place));
  await skein.fill('Search the roster', 'Sleeper 20');
  await expect(skein.box('Willpower of Sleeper 20')).toHaveValue(dots(19));
});

test('a typed cell is recorded on scrolling away and on Back, and named after a reload', async ({ skein, page }) => {
  await withCrowd(skein, 150);
  const cell = skein.box('Willpower of Sleeper 2');
  await cell.click();
  await page.keyboard.type('7');
  await page.mouse.wheel(0, 3000);
  await expect(skein.footer).toContainText('Sleeper 2: Willpower 7');
  await expect(cell).toBeFocused();

  await skein.fill('Search the roster', 'Sleeper 149');
  await skein.fill('Search the roster', '');
  await expect(cell).toBeInViewport();
  await cell.fill('5');
  await page.goBack();
  await expect(skein.footer).toContainText('Sleeper 2: Willpower 5');

  await skein.go('Roster');
  await skein.fill('Search the roster', 'Sleeper 149');
  await skein.fill('Willpower of Sleeper 149', '6');
  await skein.reload();
  await skein.fill('Search the roster', '');
  await skein.click('Sleeper 149’s Willpower');
  await expect(skein.box('Willpower of Sleeper 149')).toBeInViewport();
  await skein.box('Willpower of Sleeper 149').press('Enter');
  await expect(skein.footer).toContainText('Sleeper 149: Willpower 6');
  await expect(skein.main.getByText('Typed, but not recorded')).toBeHidden();
});

test('Move and Remove leave out ticked people whom the search hides, and keep the focus', async ({ skein }) => {
  await withCrowd(skein, 3);
  await skein.box('Choose everyone shown').check();
  await skein.fill('Search the roster', '2');
  await expect(skein.main.getByText('This leaves out 2 ticked people')).toBeVisible();
  await skein.click('Remove from roster');
  await expect(skein.footer).toContainText('Removed Sleeper 2 from');
  await skein.fill('Search the roster', '');
  await skein.box('Choose Sleeper 3').check();
  await skein.click('Elsewhere', skein.main);
  await expect(skein.footer).toContainText('Moved Sleeper 3 to');
  await expect(skein.main).toBeFocused();
});
