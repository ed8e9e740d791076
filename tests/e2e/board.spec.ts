import { expect, test } from './support/skein';

test('an effect is added, extended, shortened, carried to another scene and ended', async ({ skein }) => {
  await skein.openAtEvening();
  await skein.newScene('Alley', 'Turns');
  await skein.newScene('Ballroom');
  await skein.addPerson('Ida');
  await skein.addEffect('Blinded', 'Ida', '1h 30m');
  const effect = skein.main.getByRole('button', { name: /^Blinded/ });
  await expect(skein.region('Timeline')).toContainText(/Ida: Blinded\s*at 21:30/);

  await effect.click();
  await skein.click('Extend');
  await expect(effect).toContainText('1h 40m');
  await skein.fill('Extend or shorten by', '1 hour');
  await skein.click('Shorten');
  await skein.play(10);
  await expect(effect).toContainText('30m 00s');

  await skein.click('Ida');
  await skein.click('Alley', skein.main);
  await skein.play(5);
  await expect(skein.region('Alley').getByRole('group', { name: 'Ida' })).toContainText('30m 00s');

  await effect.click();
  await skein.fill('New time left', '1 turn');
  await skein.click('Set');
  await skein.scene('Alley').click();
  await skein.click(/^Next turn/);
  await expect(skein.due).toHaveText([/Ida: Blinded has ended/]);
  await skein.click('10 more minutes');
  await effect.click();
  await skein.click('End it now');
  await expect(effect).toBeHidden();
  await expect(skein.due).toHaveCount(0);
});

test('the Log finds an entry, previews voiding or correcting it, and restores it', async ({ skein }) => {
  await skein.openAtEvening();
  await skein.newScene('Ballroom');
  await skein.addPerson('Ann', 'Sleeper');
  await skein.startUnraveling('Ghost fire', 3);
  await skein.enterTest('Ann', 1);
  await skein.click('Skip 10 minutes');
  await skein.enterTest('Ann', 2);

  await skein.go('Log');
  const rows = skein.main.getByRole('table', { name: 'Log' }).locator('tbody tr');
  const preview = skein.main.getByRole('group', { name: 'Preview' });
  await skein.fill('Search the log', 'skipped');
  await expect(rows).toHaveCount(1);
  await skein.click(/^Change entry/);
  await expect(preview).toContainText('Ballroom: the clock goes back 10 minutes');
  await expect(preview).toContainText('Loses its effect: Ann vs Ghost fire: 2 successes');
  await skein.click('Void this entry');
  await expect(skein.scene('Ballroom')).toContainText('20:00:00');
  await skein.click('Change entry 6');
  await skein.click('Restore this entry');
  await expect(skein.scene('Ballroom')).toContainText('20:10:00');

  await skein.fill('Search the log', '');
  await skein.main.getByLabel('Topic').selectOption('Unraveling');
  await skein.click('No.');
  await expect(rows).toHaveText([/Potency 3/, /1 success/, /2 successes/]);
  await skein.click('Change entry 4');
  await skein.main.getByRole('radio', { name: 'Correct' }).check();
  await skein.fill('Potency', '2');
  await expect(preview).toContainText('Due: Ghost fire has unravelled');
  await skein.click('Save the correction');
  await expect(rows.first()).toContainText(/Potency 2.*Corrected/);
  await expect(skein.due).toHaveText([/unravelled.*At 20:10/]);
});

test('chronicles are made, named and switched between, each with its own house rules', async ({ skein, page }) => {
  await skein.openAtEvening('settings');
  await skein.click('House rules');
  await expect(skein.box('Seconds in a turn')).toBeInViewport();
  await skein.fill('Seconds in a turn', '6');
  await page.keyboard.press('Enter');
  await skein.click('Next turn');
  await expect(skein.scene('Elsewhere')).toContainText('20:00:06');
  await skein.fill('Chronicle name', 'Tuesday club');
  await page.keyboard.press('Enter');
  await skein.fill('New chronicle’s name', 'Autumn one-shot');
  await skein.click('Begin');
  await expect(page.getByLabel('Chronicle name', { exact: true })).toHaveValue('Autumn one-shot');
  await expect(page.getByLabel('Seconds in a turn')).toHaveValue('3');
  await skein.click('Open Tuesday club');
  await expect(page.getByLabel('Seconds in a turn')).toHaveValue('6');
  await skein.reload();
  await expect(page.getByLabel('Seconds in a turn')).toHaveValue('6');

  await skein.main.getByRole('checkbox', { name: 'Unraveling' }).click();
  await expect(page.getByRole('navigation').getByRole('link', { name: 'Unraveling' })).toBeHidden();
});

test('an effect goes on all who were clicked, after a visit elsewhere, and on none of them next time', async ({
  skein,
}) => {
  await skein.openSample();
  const three = ['Ida Marsh', 'Night porter', 'Cab driver'];
  for (const name of three) await skein.click(name, skein.main);
  await skein.click('Add an effect');
  await skein.fill('Effect', 'Deafened');
  await skein.go('Log');
  await skein.go('Board');
  await skein.reload();
  await expect(skein.box('On').locator(':checked')).toHaveText('Ida Marsh, Night porter and Cab driver');
  await skein.click('Start its timer');
  for (const name of three) await expect(skein.borneBy(name)).toContainText('Deafened');
  await skein.click('Add an effect');
  await expect(skein.box('On').locator(':checked')).toHaveText('Ballroom (the scene)');
  await skein.click('Undo');
  await expect(skein.button(/^Deafened/, skein.main)).toHaveCount(0);
});

test('what is unticked in ending a scene outlasts a reload, and is asked of no other scene', async ({
  skein,
  page,
}) => {
  await skein.openSample();
  await skein.click('End scene');
  const tray = page.getByRole('group', { name: 'Ending the scene' });
  await tray.getByRole('checkbox').uncheck();
  await skein.reload();
  await expect(tray.getByRole('checkbox')).not.toBeChecked();
  await skein.scene('Alley').click();
  await expect(tray).toBeHidden();
  await skein.click('End scene');
  await expect(skein.scene('Ballroom')).toHaveAttribute('aria-pressed', 'true');
  await skein.click('End it');
  await skein.go('Unraveling');
  await expect(skein.region('Ghost fire')).toBeHidden();
});

test('the Board and the footer go on after a translator has swapped their text', async ({ skein, page }) => {
  await skein.openSample();
  await expect(page.locator('html')).toHaveAttribute('translate', 'no');
  await page.evaluate(() => {
    const walker = document.createTreeWalker(document.querySelector('#root'), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts)
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
  });
  await skein.click('Resume');
  await skein.click('Skip 10 minutes');
  await skein.setMode('Turns');
  await expect(skein.region('Ballroom')).toContainText(/Turns.*21:37:00/);
  await expect(skein.footer).toContainText('Ballroom');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

for (const height of [520, 768, 1000]) {
  test(`in a window ${height} px high, the Board fills it at once, and the rest follows`, async ({ skein, page }) => {
    await page.setViewportSize({ width: 1366, height });
    await skein.openSample();
    await skein.go('Log');
    const first = await page.evaluate(async () => {
      location.hash = '#/board';
      // React draws in a microtask, and what it defers in a later task.
      await Promise.resolve();
      const main = document.querySelector('main')!;
      return { text: main.innerText, isFull: main.scrollHeight > main.clientHeight };
    });
    expect(first).toEqual({ text: expect.not.stringContaining('What ends when'), isFull: true });
    await expect(skein.region('Timeline')).toBeVisible();
    expect((await skein.main.innerText()).slice(0, first.text.length)).toBe(first.text);
  });
}
