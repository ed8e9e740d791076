import { expect, test, type Skein } from './support/skein';

const palette = (skein: Skein) => skein.page.getByRole('dialog', { name: 'Find' });
const result = (skein: Skein) => palette(skein).getByRole('region', { name: 'Result' });

test.beforeEach(async ({ skein }) => {
  await skein.openSample();
});

test('the palette finds a person by any part of the name, and says what is on them', async ({ skein, page }) => {
  await page.keyboard.press('/');
  await page.keyboard.type('driv');
  await expect(result(skein).getByRole('list', { name: 'On Cab driver' })).toContainText(/Dazzled\s*4 turns/);
  await palette(skein).getByRole('combobox').fill('zoe');
  await expect(result(skein)).toContainText(/Zoë Quill.*Around them in Ballroom.*Candles burn blue/);
  await page.keyboard.press('Escape');
  await expect(palette(skein)).toBeHidden();
});

test('the palette opens from inside a text box, and runs panels, scenes and commands', async ({ skein, page }) => {
  const find = async (words: string) => {
    await page.keyboard.press('ControlOrMeta+k');
    await page.keyboard.type(words);
    await page.keyboard.press('Enter');
  };
  await find('roster');
  await page.getByLabel('Add by name').pressSequentially('Ben/Nora?');
  await expect(page.getByLabel('Add by name')).toHaveValue('Ben/Nora?');
  await find('alley');
  await expect(skein.scene('Alley')).toHaveAttribute('aria-pressed', 'true');
  await find('new scene');
  await expect(page.getByLabel('Scene name')).toBeFocused();
  await find('ghost fire');
  await expect(skein.main.getByRole('heading', { level: 1 })).toHaveText('Unraveling');
});

test('a night runs from the keyboard, and ? lists the keys', async ({ skein, page }) => {
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
    await skein.saved();
  };
  const owed = await skein.due.count();
  await press('Shift+R', ']', 'Shift+N');
  await expect(skein.footer).toContainText('Alley: next turn');
  await press('Control+z');
  await expect(skein.footer).toContainText('Undid: Alley: next turn');
  await skein.due.filter({ hasText: 'Night porter' }).getByRole('button').first().focus();
  await press('2');
  await expect(skein.footer).toContainText('Night porter vs Ghost fire: 2 successes');
  await press('d');
  await expect(skein.due.first().getByRole('button').first()).toBeFocused();
  await expect(page).toHaveTitle(`(${owed - 1}) Skein`);

  await press('?');
  await expect(page.getByRole('dialog', { name: 'Shortcuts' })).toContainText(/Pause all\s*Shift\+P/);
  await page.getByLabel(/Use the shortcuts/).uncheck();
  await press('Escape', 'Shift+P');
  await expect(skein.scene('Ballroom')).toContainText('Live');
});

test('one key blanks the screen, and the clocks run on', async ({ skein, page }) => {
  await skein.click('Resume');
  await page.keyboard.press('b');
  const blank = page.getByRole('dialog', { name: 'The screen is blank' });
  expect(await blank.boundingBox()).toEqual({ x: 0, y: 0, width: 1366, height: 768 });
  const picture = await page.screenshot();
  await page.keyboard.press('Shift+P');
  await skein.play(9);
  expect((await page.screenshot()).equals(picture)).toBe(true);
  await page.keyboard.press('b');
  await expect(blank).toBeHidden();
  await expect(skein.due.filter({ hasText: 'Lady Ashgrove' })).toHaveCount(1);
});

test('the screen is kept awake only while a scene is Live', async ({ skein, page }) => {
  await page.evaluate(() => {
    const held = (by: number) => (document.body.dataset.locks = String(Number(document.body.dataset.locks ?? 0) + by));
    Object.assign(navigator.wakeLock, { request: async () => held(1) && { release: async () => held(-1) } });
  });
  await skein.click('Resume');
  await expect(page.locator('body')).toHaveAttribute('data-locks', '1');
  await skein.click('Pause all');
  await expect(page.locator('body')).toHaveAttribute('data-locks', '0');
});
