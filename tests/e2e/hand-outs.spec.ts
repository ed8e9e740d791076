import { ENGINE } from '../support/engine';
import { expectAccessible } from './support/axe';
import { printed, textOf } from './support/pdf';
import { APP, expect, test } from './support/skein';

const squeezed = (text: string) => text.normalize('NFKC').replace(/\s/g, '');

test('the second screen follows the ST, and holds only its scene and what is public', async ({ skein, page }) => {
  await skein.open();
  await skein.loadSample();
  await skein.go('Hand-outs');
  const opening = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'Show Ballroom' }).click();
  const display = await opening;
  const everything = () => display.locator('body').innerHTML();
  await expect(display.getByRole('main')).toContainText(/^Ballroom\d\d:\d\d:\d\d.*Paused.*Candles burn blue/);
  await expect(display).toHaveTitle('Second screen · Skein');
  expect(await everything()).not.toMatch(/Alley|Ghost fire|Dazzled|Fire ward|Masquerade|<button|<input|<a /);

  await skein.scene('Alley').click();
  await display.reload();
  await expect(display.getByRole('heading')).toHaveText('Ballroom');
  await page.getByRole('link', { name: 'Show Alley' }).click();
  await expect(display.getByRole('heading')).toHaveText('Alley');
  expect(await everything()).not.toMatch(/Ballroom|Candles|Dazzled|Cab driver/);

  await skein.go('Board');
  await skein.button(/^Dazzled/, skein.main).click();
  await skein.main.getByRole('checkbox', { name: /Players may see/ }).click();
  await expect(display.getByRole('listitem')).toContainText('Dazzled On Cab driver · Perception −2');
  await skein.click(/^Skip 10 minutes/);
  await expect(display.getByRole('main')).toContainText('21:25:');
  expect(await everything()).not.toContain('Dazzled');

  await display.goto(`${APP}#/display?scene=gone`);
  await expect(display.getByRole('main')).toHaveText('The scene has ended');
});

test('a slip tells a player only what they know, or what the ST ticks', async ({ skein, page }) => {
  await skein.openSample();
  const slips = async () => {
    await skein.go('Hand-outs');
    await page.getByRole('link', { name: 'Preview slips' }).click();
    await page.getByRole('radio', { name: 'Index cards' }).click();
    await expect(page.getByRole('radio', { name: 'Index cards' })).toBeChecked();
    const pages = await printed(page);
    await page.getByRole('link', { name: 'Back' }).click();
    return pages;
  };
  const before = await slips();
  expect(before.filter(({ text }) => text.startsWith('Ida Marsh'))).toHaveLength(1);
  expect(textOf(before)).toMatch(/Ida Marsh Check-in slip You carry Bedlam.*?Willpower 6/);
  expect(textOf(before)).not.toMatch(/Cab driver|Dazzled|crypt key|Ghost fire|someone drinks|Crypt stair/);
  expect(before.filter(({ text }) => text.includes('Fire ward')).map(({ text }) => text)).toEqual([
    expect.stringMatching(/^Magister Vane.*You hung No. 1 Fire ward/),
  ]);

  await page.getByRole('checkbox', { name: 'Cab driver: Dazzled' }).check();
  const after = await slips();
  expect(after).toHaveLength(before.length + 1);
  expect(after.find(({ text }) => text.startsWith('Cab driver'))?.text).toMatch(
    /You carry Dazzled · Perception −2 · until 21:15:\d\d \(\d+ seconds left\)/,
  );
});

test('Check-in prints slips for those who have come, or for one latecomer', async ({ skein, page }) => {
  await skein.openSample();
  await skein.visit('check-in');
  const row = skein.main.getByRole('link', { name: 'Slip for Wren Halloway' });
  await skein.main.getByRole('checkbox', { name: /Wren Halloway/ }).check();
  const present = await skein.main.getByRole('checkbox', { checked: true }).count();
  await row.click();
  await expect(page.getByRole('article')).toHaveText([/^Wren Halloway/]);
  await expect(page.getByText('1 slip: 1 card on 1 sheet.')).toBeVisible();
  await skein.visit('slips?who=present');
  await expect(page.getByRole('article')).toHaveCount(present);
});

test('a preview in a second tab follows what is unticked', async ({ skein, page }) => {
  await skein.open();
  await skein.loadSample();
  await skein.go('Hand-outs');
  const preview = await page.context().newPage();
  await preview.goto(`${APP}#/slips?who=all`);
  const slip = preview.getByRole('article').filter({ hasText: 'Lady Ashgrove' });
  await expect(slip).toContainText('Mending draught');
  await page.getByRole('checkbox', { name: /Lady Ashgrove: No. 2/ }).click();
  await expect(slip).not.toContainText('Mending draught');
  await expect(skein.footer).toContainText('Kept No. 2 Mending draught off Lady Ashgrove’s slip');
});

test('the second screen asks to stay awake, and again when it is shown again', async ({ skein, page }) => {
  await skein.open();
  await page.evaluate(() => {
    navigator.wakeLock.request = async (type) => {
      document.body.dataset.locks = `${document.body.dataset.locks ?? ''}${type} `;
      throw new DOMException('The battery is low.', 'NotAllowedError');
    };
  });
  await skein.visit('display');
  await expect(page.locator('body')).toHaveAttribute('data-locks', 'screen ');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.locator('body')).toHaveAttribute('data-locks', 'screen screen ');
});

test('the ST sheet holds the night as it stands when printed, and every table', async ({ skein, page }) => {
  await skein.openSample();
  await skein.click('Resume');
  const [, hours, minutes] = /(\d\d):(\d\d)/.exec(await skein.scene('Ballroom').innerText()) ?? [];
  await skein.visit('st-sheet?paper=a4');
  await expect(skein.main).toContainText(`${hours}:${minutes}:00 · Live`);
  await page.clock.runFor(5000);
  const pages = await printed(page);
  const text = squeezed(textOf(pages));
  expect(pages[0]?.size).toEqual([595, 842]);
  for (const words of [
    `${hours}:${minutes}:05 · Live`,
    'Night porter vs Ghost fire Res+Com 4',
    'Dazzled, until 21:15',
    'Keeps the crypt key',
    'Fire ward',
    'where that rope is tied off',
    ...ENGINE.sets.flatMap(({ tables = [] }) => tables.flatMap(({ title, rows }) => [title, ...(rows.at(-1) ?? [])])),
  ]) {
    expect(text).toContain(squeezed(words));
  }
  expect(Math.max(...pages.flatMap(({ pieces }) => pieces.map(({ right }) => right)))).toBeLessThan(595 - 18);
});

test('each view passes axe, and fits a tablet', async ({ skein, page }) => {
  await skein.open();
  await skein.loadSample();
  await page.setViewportSize({ width: 768, height: 1024 });
  for (const route of ['cards?paper=a4', 'slips', 'st-sheet', 'display']) {
    await skein.visit(route);
    await expect(page).toHaveTitle(/ · Skein/);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(768);
  }
});
