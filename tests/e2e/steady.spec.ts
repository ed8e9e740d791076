// What another device records never moves what is under a finger or the pointer. A second tab plays that device.
import type { Locator } from '@playwright/test';
import { expect, PHONE, test, type Skein } from './support/skein';
import { anotherTab } from './support/storage';

let other: Skein;

test.beforeEach(async ({ skein }) => {
  await skein.open();
  await skein.loadSample();
  other = await anotherTab(skein);
  await other.page.setViewportSize({ width: 1366, height: 768 });
});

/** Puts a finger or the pointer on a control, and gives what finishes the press. */
async function reachFor({ page, onPhone }: Skein, control: Locator) {
  await control.scrollIntoViewIfNeeded();
  const box = (await control.boundingBox())!;
  const at = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const cdp = await page.context().newCDPSession(page);
  const touch = () => cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [at] });
  await (onPhone ? touch() : page.mouse.move(at.x, at.y));
  return {
    expectUnmoved: async () => {
      const now = (await control.boundingBox())!;
      expect(Math.hypot(now.x - box.x, now.y - box.y)).toBeLessThan(1.5);
    },
    // A finger that has been down for long does not tap, so it is lifted and put down again.
    press: async () => {
      if (!onPhone) return page.mouse.click(at.x, at.y);
      await cdp.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
      await page.touchscreen.tap(at.x, at.y);
    },
  };
}

function steadiness() {
  test('a half-typed number keeps its place and the cursor as a spell starts above it', async ({ skein, page }) => {
    await skein.go('Unraveling');
    const box = skein.box('Willpower of Night porter');
    await box.focus();
    await page.keyboard.type('1');
    const { y } = (await box.boundingBox())!;
    await other.go('Unraveling');
    await other.click('Another spell is seen');
    await other.startUnraveling('Rain of glass', 3);
    await expect(skein.region('Rain of glass')).toBeAttached();
    await expect(skein.region('Ghost fire').getByLabel('Willpower of Night porter')).toBeFocused();
    expect(Math.abs((await page.locator(':focus').boundingBox())!.y - y)).toBeLessThan(1.5);
    await expect(skein.footer).toContainText('Rain of glass');
  });

  test('the form for a first spell stays in use when another ST starts one', async ({ skein, page }) => {
    await other.go('Unraveling');
    await other.click('End spell');
    await skein.go('Unraveling');
    await skein.fill('Spell', 'Wall of ');
    await other.scene('Alley').click();
    await other.startUnraveling('Rain of glass', 3);
    await expect(skein.region('Rain of glass')).toBeAttached();
    await page.keyboard.type('Stone');
    await expect(skein.box('Spell')).toHaveValue('Wall of Stone');
    await skein.click('Start unraveling');
    await expect(skein.region('Wall of Stone')).toBeVisible();
    await expect(skein.box('Spell')).toBeHidden();
  });

  test('when a box goes in the middle of a word, the rest is not taken for shortcuts', async ({ skein, page }) => {
    await other.go('Unraveling');
    await skein.go('Unraveling');
    await skein.fill('Another Sleeper sees it', 'Ro');
    // However slowly the test runs, its keys follow at once.
    await page.evaluate(() => (performance.now = () => 0));
    await other.click('End spell');
    await expect(skein.region('Ghost fire')).toBeHidden();
    await page.keyboard.type('Snt');
    await expect(page.getByRole('alert')).toHaveText(/typing in has gone/);
    await expect(other.footer).toContainText('Ghost fire is over');
  });

  test('an ST whose room is ended by another is told, and lands in no other ST’s', async ({ skein, page }) => {
    await skein.go('Paradox');
    await other.click('End scene');
    await other.click('End it');
    await expect(page.getByRole('alert')).toHaveText('Ballroom has been ended, so you are now in Elsewhere.');
    const selected = skein.onPhone ? page.getByRole('banner') : page.locator('[aria-label=Scenes] [aria-pressed=true]');
    await expect(selected).toContainText('Elsewhere');
    await other.click('Undo');
    await expect(selected).toContainText('Ballroom');
  });

  test('a row that is settled or added above leaves a due test under the hand', async ({ skein }) => {
    await skein.drawer('Due');
    const hand = await reachFor(skein, skein.button('2', skein.due.filter({ hasText: 'Night porter' })));
    await other.enterTest('Coat-check clerk', 0);
    await expect(skein.due).toHaveCount(1);
    await hand.expectUnmoved();
    await other.click(/^Skip 10 minutes/);
    await expect(skein.due).toHaveCount(3);
    await hand.expectUnmoved();
    await hand.press();
    await expect(skein.footer).toContainText('Night porter vs Ghost fire: 2 successes');
  });

  test('a ward stays under the hand as effects above it begin and end', async ({ skein }) => {
    const hand = await reachFor(skein, skein.button('Fire No. 3 Lights out'));
    await other.click(/^Candles burn blue/);
    await other.click('End it now');
    await expect(skein.region('Ballroom')).not.toContainText('Candles');
    await hand.expectUnmoved();
    await other.addEffect('Thick fog', 'Ballroom (the scene)', '1 hour');
    await expect(skein.region('Ballroom')).toContainText('Thick fog');
    await hand.expectUnmoved();
    await hand.press();
    await expect(skein.footer).toContainText('No. 3 Lights out');
  });

  test('a fighter stays under the hand as another leaves, far down the Board', async ({ skein, page }) => {
    const hand = await reachFor(skein, skein.button(/^Wounds of Silas Crane/));
    await other.click('Juno Okafor leaves the fight');
    await expect(skein.button(/^Wounds of Juno/)).toHaveCount(0);
    await hand.expectUnmoved();
    await hand.press();
    await expect(page.getByRole('dialog', { name: 'Wounds of Silas Crane' })).toBeVisible();
  });

  test('a scene stays under the hand as others open and end, and the list closes up afterwards', async ({
    skein,
    page,
  }) => {
    await skein.drawer('Room');
    const hand = await reachFor(skein, skein.scene('Elsewhere'));
    for (const name of ['Cellar', 'Roof']) await other.newScene(name);
    await other.scene('Alley').click();
    await other.click('End scene');
    await expect(skein.scene('Alley')).toHaveCount(0);
    await hand.expectUnmoved();
    await hand.press();
    await expect(skein.scene('Elsewhere')).toHaveAttribute('aria-pressed', 'true');
    if (!skein.onPhone) await page.mouse.move(600, 500);
    await expect(skein.scene('')).toContainText(['Ballroom', 'Cellar', 'Roof', 'Elsewhere']);
  });
}

test.describe('under the pointer', steadiness);

test.describe('under a finger', () => {
  test.use(PHONE);
  steadiness();

  test('a tap that is on its way as the rows shift does nothing, and says so', async ({ skein, page }) => {
    // Holds the moment after the change for as long as the test needs.
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('Animation.setPlaybackRate', { playbackRate: 0 });
    const { x, y } = (await skein.button('Fire No. 3 Lights out').boundingBox())!;
    // The last touch is forgotten, so nothing tells where the finger is.
    await page.waitForTimeout(4000);
    await other.addEffect('Thick fog', 'Ballroom (the scene)', '1 hour');
    await expect(skein.region('Ballroom')).toContainText('Thick fog');
    await page.touchscreen.tap(x + 20, y + 20);
    await expect(page.getByRole('alert')).toHaveText('The screen changed just as you pressed, so nothing was done.');
    await expect(skein.main.getByRole('button', { expanded: true })).toHaveCount(0);
    await cdp.send('Animation.setPlaybackRate', { playbackRate: 1 });
    await skein.click('Fire No. 3 Lights out');
    await expect(skein.footer).toContainText('No. 3 Lights out');
  });

  test('a tap on Next turn as the room is ended does nothing, though the button has not moved', async ({
    skein,
    page,
  }) => {
    await skein.go('Paradox');
    await page.waitForTimeout(1000);
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('Animation.setPlaybackRate', { playbackRate: 0 });
    const box = (await skein.button('Next turn').boundingBox())!;
    await other.click('End scene');
    await other.click('End it');
    await expect(page.getByRole('banner')).toContainText('Elsewhere');
    expect(await skein.button('Next turn').boundingBox()).toEqual(box);
    await page.touchscreen.tap(box.x + 20, box.y + 20);
    await expect(page.getByRole('alert')).toHaveText('The screen changed just as you pressed, so nothing was done.');
    await expect(skein.footer).toContainText('Ended the scene Ballroom');
  });

  test('Due has this room first, and names the room of the rest', async ({ skein }) => {
    await other.click('Resume');
    await other.scene('Alley').click();
    await other.click(/^Skip 10 minutes/);
    await skein.drawer('Due');
    await expect(skein.due.first()).toContainText(/^Coat-check clerk vs Ghost fire Res/);
    await expect(skein.due.last()).toContainText('Alley · ');
    await skein.click('Next scene');
    await expect(skein.due.first()).toContainText('Dazzled');
    await expect(skein.due.last()).toContainText('Ballroom · ');
  });
});
