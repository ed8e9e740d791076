// A key does what the ST meant, and the focus is never left on the bare page.
import { APP, expect, Skein, test } from './support/skein';

const palette = (skein: Skein) => skein.page.getByRole('dialog', { name: 'Find' });
const highlighted = (skein: Skein) => palette(skein).getByRole('option', { selected: true });
const focusIsHeld = (skein: Skein) => expect(skein.page.locator('body :focus')).toHaveCount(1);

async function find(skein: Skein, words: string, ...keys: string[]) {
  await skein.page.keyboard.press('ControlOrMeta+k');
  await skein.page.keyboard.type(words);
  for (const key of keys) await skein.page.keyboard.press(key);
}

/** Sends a key as the browser would, for what Playwright's own keyboard cannot type. */
async function rawKey(skein: Skein, press: object) {
  const session = await skein.page.context().newCDPSession(skein.page);
  await session.send('Input.dispatchKeyEvent', { ...press, type: 'keyDown' });
  await session.send('Input.dispatchKeyEvent', { ...press, type: 'keyUp' });
}

test.beforeEach(({ skein }) => skein.openSample());

test('the palette records nothing from half a name or a stray number, nor by a second Enter', async ({
  skein,
  page,
}) => {
  const latest = await skein.footer.innerText();
  await find(skein, 'end', 'Enter', 'Enter');
  await expect(palette(skein).getByRole('option')).toContainText(['End scene', 'End night']);
  await palette(skein).getByRole('combobox').fill('10');
  await expect(palette(skein).getByRole('option', { name: /Skip/ })).toHaveCount(0);
  await page.keyboard.press('Escape');
  await skein.button('Undo').focus();
  await find(skein, 'alley', 'Enter', 'Enter');
  await expect(skein.main).toBeFocused();
  expect(await skein.footer.innerText()).toBe(latest);

  await find(skein, 'end night', 'Enter');
  await expect(skein.footer).toContainText('Ended the night');
  for (const key of ['Shift+S', 'Shift+N']) await page.keyboard.press(key);
  await skein.click('Undo');
  await expect(skein.footer).toContainText('Undid: Ended the night');
});

test('the palette leads to an effect, the import and the house rules', async ({ skein, page }) => {
  await find(skein, 'house rules', 'Enter');
  await expect(skein.region('House rules')).toBeInViewport();
  await find(skein, 'import', 'Enter');
  await expect(page.getByLabel('Import roster')).toBeFocused();
  await find(skein, 'add an effect', 'Enter');
  await expect(skein.box('Effect')).toBeFocused();
  await find(skein, 'dazzled');
  await skein.click('End it now', palette(skein));
  await expect(skein.footer).toContainText('Ended Dazzled');
});

test('the highlight stays on its person when another tab adds people', async ({ skein, page, context }) => {
  await find(skein, '', 'ArrowDown', 'ArrowDown');
  const chosen = await highlighted(skein).textContent();
  const other = new Skein(await context.newPage());
  await other.page.goto(APP);
  await other.addPerson('Aaron');
  await page.bringToFront();
  await expect(palette(skein).getByRole('option').first()).toContainText('Aaron');
  await expect(highlighted(skein)).toHaveText(chosen);
  await page.keyboard.press('ArrowUp');
  await expect(palette(skein).getByRole('option').nth(2)).toHaveAttribute('aria-selected', 'true');
});

test('keys work in another alphabet, and not from an IME or behind a dialog', async ({ skein, page }) => {
  await skein.click('Skip 10 minutes');
  await rawKey(skein, { key: 'я', code: 'KeyZ', modifiers: 2 });
  await expect(skein.footer).toContainText(/Undid: .*skipped/);

  await skein.go('Roster');
  await skein.fill('Add by name', 'やま');
  await rawKey(skein, { key: 'Enter', code: 'Enter', text: '\r', windowsVirtualKeyCode: 229 });
  await expect(skein.box('Add by name')).toHaveValue('やま');

  await skein.go('Settings');
  await skein
    .button(/^Delete/)
    .first()
    .click();
  await page.getByRole('dialog').getByRole('button').first().focus();
  for (const key of ['Shift+S', 'Control+z', 'Escape']) await page.keyboard.press(key);
  await expect(skein.footer).toContainText(/Undid: .*skipped/);
});

test('arrows record nothing in the clock’s modes or in an effect’s menu', async ({ skein, page }) => {
  const latest = await skein.footer.innerText();
  await skein.click(/^Dazzled/, skein.main);
  await skein.box('Move it to').press('b');
  await page.keyboard.press('Escape');
  await page.getByRole('banner').getByRole('radio', { checked: true }).press('ArrowLeft');
  expect(await skein.footer.innerText()).toBe(latest);
  await page.getByRole('banner').getByRole('radio', { name: 'Turns' }).press('Space');
  await expect(skein.scene('Ballroom')).toContainText('Turn 1');
});

test('the focus is kept when its control goes', async ({ skein }) => {
  await skein.newScene('Roof');
  await expect(skein.button('New scene')).toBeFocused();
  await skein.addEffect('Blinded', 'Ida Marsh', '1 hour');
  await expect(skein.button('Add an effect')).toBeFocused();
  await skein.click('Ida Marsh', skein.main);
  await skein.button('Roof', skein.main).press('Enter');
  await expect(skein.footer).toContainText('Roof');
  await focusIsHeld(skein);
  await skein.button('End night').press('Enter');
  await expect(skein.button('End night')).toBeDisabled();
  await focusIsHeld(skein);
});

test('the palette keeps Tab within it, and gives the focus back on Escape or a click outside', async ({
  skein,
  page,
}) => {
  const palette = page.getByRole('dialog', { name: 'Find' });
  for (const leave of [() => page.keyboard.press('Escape'), () => page.mouse.click(20, 140)]) {
    await skein.button('Undo').focus();
    await skein.find('no such thing');
    for (const key of ['Tab', 'Tab', 'Tab', 'Shift+Tab', 'Shift+Tab']) {
      await page.keyboard.press(key);
      await expect(palette.locator(':focus')).toHaveCount(1);
    }
    await leave();
    await expect(palette).toBeHidden();
    await expect(skein.button('Undo')).toBeFocused();
    await expect(skein.main.getByRole('heading', { level: 1 })).toHaveText('Board');
  }
});
