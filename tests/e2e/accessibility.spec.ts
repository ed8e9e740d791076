import { expectAccessible } from './support/axe';
import { tooSmall, tooWide } from './support/fit';
import { APP, expect, PHONE, test, type Skein } from './support/skein';

const SHEETS = ['display', 'cards', 'cards?paper=a4&copy=tag', 'slips', 'st-sheet'];

/** Visits every panel in the menu, and every view that takes the whole window. */
async function onEveryRoute(skein: Skein, check: (route: string) => Promise<unknown>) {
  const { page } = skein;
  if (page.viewportSize()!.width < 1200) await skein.tab('More').click();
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

async function expectToFit({ page }: Skein, route: string, top: number) {
  expect.soft(await tooWide(page), route).toEqual([]);
  if (SHEETS.includes(route)) return;
  expect.soft((await page.locator('main h1').boundingBox())!.y, route).toBeLessThan(top);
}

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
  ['a tablet on its side', 1024, 768],
  ['a tablet', 768, 1024],
  ['a laptop at 200% zoom', 683, 384],
] as const) {
  test(`every panel starts near the top, and nothing is cut off or scrolls sideways, on ${size}`, async ({
    skein,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await onEveryRoute(skein, (route) => expectToFit(skein, route, height < 500 ? 80 : 160));
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  async function expectFitForFingers(skein: Skein, what: string) {
    await expectToFit(skein, what, 80);
    expect.soft(await tooSmall(skein.page), what).toEqual([]);
    await expectAccessible(skein.page);
  }

  test('every route fits, has targets for a finger, and passes axe', async ({ skein }) => {
    test.slow();
    await onEveryRoute(skein, (route) => expectFitForFingers(skein, route));
  });

  test('so do the drawers, trays, the palette, a note and a fight, in the light theme', async ({ skein, page }) => {
    test.slow();
    await skein.go('Settings');
    await skein.choose('Light');
    for (const names of [
      [/^Due/],
      ['Cast'],
      ['More'],
      ['Room'],
      ['New scene'],
      ['Close', 'Skip to…'],
      ['Close', 'End scene'],
      ['Close', 'Fight in Ballroom'],
      ['Note'],
      ['Close the note', 'Next scene', /^Wounds of Tomas/],
    ]) {
      for (const name of names) await skein.click(name);
      await expectFitForFingers(skein, names.join());
    }
    await page.keyboard.press('Escape');
    await skein.find('ida');
    await expectFitForFingers(skein, 'Find');
  });
});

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
