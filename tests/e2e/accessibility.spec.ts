import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { APP, expect, test, type Skein } from './support/skein';

const SHEETS = ['display', 'cards', 'cards?paper=a4&copy=tag', 'slips', 'st-sheet'];

/** Visits every panel in the menu, and every view that takes the whole window. */
async function onEveryRoute({ page }: Skein, check: (route: string) => Promise<unknown>) {
  const links = await page.getByRole('navigation').getByRole('link').all();
  const panels = await Promise.all(links.map(async (link) => (await link.getAttribute('href'))!.slice(2)));
  expect(panels).toHaveLength(13);
  for (const route of [...panels, 'people/Ida%20Marsh', ...SHEETS]) {
    await page.goto(`${APP}#/${route}`);
    await page.reload();
    await expect(page.getByRole('main').getByRole('heading', { level: 1 })).toBeVisible();
    await check(route);
  }
}

/** Whatever scrolls sideways, or has its content cut off with no ellipsis to say so. */
const tooWide = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('html, body *:not(input, select, textarea, svg *)')]
      .filter((element) => {
        const { overflowX, textOverflow } = getComputedStyle(element);
        const holds = element === document.documentElement || overflowX !== 'visible';
        return (
          holds &&
          textOverflow !== 'ellipsis' &&
          element.clientWidth > 1 &&
          element.scrollWidth > element.clientWidth + 1
        );
      })
      .map((element) => element.outerHTML.slice(0, 160)),
  );

test.beforeEach(async ({ skein }) => {
  await skein.open();
  await skein.loadSample();
});

for (const theme of ['Dark', 'Light']) {
  test(`axe finds nothing on any route in the ${theme.toLowerCase()} theme`, async ({ skein, page }) => {
    test.slow();
    await skein.go('Settings');
    await page.getByRole('radio', { name: theme }).check();
    await skein.main.getByRole('heading', { level: 1 }).click();
    for (const key of ['/', '?', 'b']) {
      await page.keyboard.press(key);
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectAccessible(page, { within: 'dialog' });
      await page.keyboard.press('Escape');
    }
    await onEveryRoute(skein, async () => {
      await expect(page.locator('html')).toHaveAttribute('data-theme', theme.toLowerCase());
      await expectAccessible(page);
    });
  });
}

for (const [size, width, height] of [
  ['a laptop', 1366, 768],
  ['a tablet', 768, 1024],
  ['a laptop at 200% zoom', 683, 384],
] as const) {
  test(`nothing is cut off or scrolls sideways on ${size}`, async ({ skein, page }) => {
    await page.setViewportSize({ width, height });
    await onEveryRoute(skein, async (route) => expect.soft(await tooWide(page), route).toEqual([]));
  });
}

test('Tab shows where it is on every panel', async ({ skein, page }) => {
  await onEveryRoute(skein, async (route) => {
    if (SHEETS.includes(route)) return;
    await page.keyboard.press('m');
    let stops = 0;
    for (let presses = 0; presses < 12; presses++) {
      await page.keyboard.press('Tab');
      stops += await page.locator('body :focus').count();
      const unmarked = await page.evaluate(() => {
        const focused = document.activeElement!;
        const ring = focused.matches('[type=radio], [type=file]') ? focused.closest('label')! : focused;
        return focused !== document.body && getComputedStyle(ring).outlineStyle === 'none' ? focused.outerHTML : '';
      });
      expect.soft(unmarked, route).toBe('');
    }
    // Once, past the last control, focus may leave the page.
    expect.soft(stops, route).toBeGreaterThanOrEqual(11);
  });
});
