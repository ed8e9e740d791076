import { EVENING, expect, MINUTE, test, type Skein } from './support/skein';

/** Ann watches a Potency 9 spell in a Live Ballroom, and has settled her first test at 20:00. */
async function annWatches(skein: Skein, potency = 9) {
  await skein.openAtEvening();
  await skein.newScene('Ballroom');
  await skein.addPerson('Ann', 'Sleeper');
  await skein.startUnraveling('Ghost fire', potency);
  await skein.enterTest('Ann', 1);
  await expect(skein.due).toHaveCount(0);
}

const away = (skein: Skein) => skein.page.getByRole('region', { name: 'Time away' });

test('a hidden tab for 35 minutes owes three more tests', async ({ skein, page }) => {
  await annWatches(skein);
  await page.evaluate(() => {
    Object.defineProperty(document, 'visibilityState', { value: 'hidden' });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  // A browser lets a hidden tab's timers fire once a minute.
  await skein.play(35);
  await expect(skein.due).toHaveText([/Ann vs Ghost fire ×3/]);
  await expect(away(skein)).toBeHidden();
});

test('a sleep of 20 minutes with no ticks counts, and the banner lists what fell due', async ({ skein }) => {
  await annWatches(skein);
  await skein.sleep(20);
  await expect(skein.scene('Ballroom')).toContainText('20:20:00');
  await expect(skein.due).toHaveText([/×2/]);
  await skein.reload();
  await expect(away(skein)).toContainText('20 minutes');
  await expect(away(skein)).toContainText('Due: Ann vs Ghost fire ×2');
  await skein.click('Keep');
  await expect(away(skein)).toBeHidden();
  await expect(skein.due).toHaveText([/×2/]);
});

test('"That was a break" takes the span out, after further actions too', async ({ skein }) => {
  await annWatches(skein);
  await skein.play(1);
  await skein.sleep(20);
  await skein.enterTest('Ann', 2);
  await skein.addEffect('Blinded', 'Ann', '5 minutes');
  await skein.play(1);
  await skein.click('That was a break');
  await expect(skein.scene('Ballroom')).toContainText('20:02:00');
  await expect(skein.due).toHaveCount(0);
  await expect(skein.main.getByRole('button', { name: /Blinded/ })).toContainText('4m 00s');
  await skein.go('Log');
  await expect(skein.main.getByRole('row', { name: /2 successes/ })).toContainText('No effect');
  await skein.click('Undo');
  await expect(skein.scene('Ballroom')).toContainText('20:22:00');
});

test('past an hour closed, a break is recorded on waking, and "Count it" counts it', async ({ skein, page }) => {
  await annWatches(skein);
  await page.goto('about:blank');
  await page.clock.setSystemTime(EVENING.getTime() + 90 * MINUTE);
  await skein.open();
  await expect(away(skein)).toContainText('Ann vs Ghost fire ×9');
  await expect(skein.scene('Ballroom')).toContainText('20:00:00');
  await skein.click('Count it');
  await expect(skein.scene('Ballroom')).toContainText('21:30:00');
  await expect(skein.due).toHaveText([/×9/]);
});

test('a break that nobody ruled on is not asked about on the next night', async ({ skein }) => {
  await annWatches(skein);
  await skein.sleep(90);
  await skein.click('End night');
  await expect(away(skein)).toBeVisible();
  await skein.fill('Story time since last night', '1 month');
  await skein.click('Start night 2');
  await expect(away(skein)).toBeHidden();
  await skein.click('Undo');
  await expect(away(skein)).toContainText('1 hour 30 minutes');
});

for (const ticks of [true, false]) {
  test(`with the system clock set back an hour, the next test still comes in ten minutes, ${ticks ? 'awake' : 'asleep'}`, async ({
    skein,
    page,
  }) => {
    await annWatches(skein);
    await page.clock.setSystemTime(EVENING.getTime() - 60 * MINUTE);
    await (ticks ? skein.play(9) : skein.sleep(9));
    await expect(skein.scene('Ballroom')).toContainText('20:09:00');
    await expect(skein.due).toHaveCount(0);
    await skein.reload();
    await skein.play(1);
    await expect(skein.due).toHaveText([/Ann vs Ghost fire/]);
    await expect(skein.scene('Ballroom')).toContainText('20:10:00');
  });
}

test('undoing a pause an hour on moves no clock', async ({ skein }) => {
  await annWatches(skein);
  await skein.play(2);
  await skein.click('Pause all');
  await skein.sleep(60);
  await skein.click('Undo');
  await expect(skein.scene('Ballroom')).toContainText(/20:02:00\s*Live/);
  await expect(skein.due).toHaveCount(0);
  await skein.play(3);
  await skein.click('Redo');
  await expect(skein.scene('Ballroom')).toContainText(/20:05:00\s*Paused/);
});

test('an offstage spell unravels after its scene has ended', async ({ skein }) => {
  await annWatches(skein, 2);
  await skein.newScene('Alley');
  await skein.scene('Ballroom').click();
  await skein.play(4);
  await skein.click('End scene');
  await expect(skein.page.getByRole('checkbox', { name: 'Ghost fire goes on offstage' })).toBeChecked();
  await skein.click('End it');
  await expect(skein.scene('Ballroom')).toBeHidden();
  await expect(skein.main).toContainText('It will unravel at 20:20');
  await skein.play(15);
  await expect(skein.due).toHaveCount(0);
  await skein.play(1);
  await expect(skein.due).toHaveText([/Ghost fire has unravelled.*At 20:20/]);
});

test('a skip shows beforehand what it will bring, and goes to a time', async ({ skein, page }) => {
  await annWatches(skein);
  await skein.addEffect('Blinded', 'Ann', '45 minutes');
  await skein.button('Skip 1 hour').hover();
  await expect(page.getByRole('tooltip').getByRole('listitem')).toHaveText([
    'Ends: Ann: Blinded',
    'Due: Ann vs Ghost fire ×6',
  ]);
  await skein.click('Skip to…');
  await skein.fill('Skip to', '8:25 pm');
  await expect(page.getByRole('form', { name: 'Skip ahead' })).toContainText('Due: Ann vs Ghost fire ×2');
  await skein.click('Skip');
  await expect(skein.scene('Ballroom')).toContainText('20:25:00');
});

test('End night stops the clocks, and the next night ends what ran out, but for what is kept', async ({
  skein,
  page,
}) => {
  await annWatches(skein);
  await skein.addEffect('Blinded', 'Ann', '2 days');
  await skein.addEffect('Marked', 'Ann', '3 days');
  await skein.click('End night');
  await skein.sleep(600);
  await expect(skein.scene('Ballroom')).toContainText(/20:00:00\s*Paused/);

  const between = page.getByRole('region', { name: 'Between nights' });
  await skein.fill('Story time since last night', '2 weeks');
  await expect(between.getByRole('listitem')).toHaveText([/Ghost fire/, /Blinded/, /Marked/]);
  await between.getByRole('listitem').filter({ hasText: 'Marked' }).getByLabel('Keep anyway').check();
  await skein.click('Start night 2');
  await expect(skein.due).toHaveText([/Ghost fire has unravelled/, /Ann: Blinded has ended/]);
  await expect(skein.main.getByRole('button', { name: /Marked/ })).toContainText('3d 0h');
  await expect(skein.region('Elsewhere')).toContainText('23 Jan 2027');
});
