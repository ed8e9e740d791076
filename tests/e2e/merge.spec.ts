import type { Browser } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { downloaded, offerToMerge, restore } from './support/files';
import { EVENING, expect, MINUTE, Skein, test } from './support/skein';
import { chronicles, storage } from './support/storage';

async function laptopWith(browser: Browser, backup: string): Promise<Skein> {
  const laptop = new Skein(await (await browser.newContext()).newPage());
  await laptop.openAtEvening('settings');
  await restore(laptop, backup);
  await expect(chronicles(laptop)).toHaveCount(2);
  return laptop;
}

async function backupFrom(laptop: Skein): Promise<string> {
  await laptop.go('Settings');
  return (await downloaded(laptop, 'Download backup')).text;
}

test('two STs play apart for an hour, merge each other’s backups, and see one game', async ({ skein, browser }) => {
  test.setTimeout(120_000);
  await skein.openSample();
  const shared = await backupFrom(skein);
  const [kim, lee] = [await laptopWith(browser, shared), await laptopWith(browser, shared)];
  await expect(kim.box('This device’s name')).toBeHidden();
  for (const [st, room, guest, successes] of [
    [kim, 'Crypt', 'Ann', 0],
    [lee, 'Garden', 'Bo', 2],
  ] as const) {
    await st.enterTest('Coat-check clerk', successes);
    await st.newScene(room);
    await st.addPerson(guest);
    await st.play(60);
    await st.click('Next turn');
  }
  const [fromKim, fromLee] = [await backupFrom(kim), await backupFrom(lee)];

  const before = await storage(kim.page);
  await offerToMerge(kim, fromLee);
  await expect(kim.region('What merging adds')).toContainText(/adds 4 entries.*4 entries from \w+ \w{3}.*1 clash/);
  expect(await storage(kim.page)).toEqual(before);
  await kim.click('Merge 4 entries');
  await offerToMerge(lee, fromKim);
  await lee.click('Merge 4 entries');

  const merged = await storage(kim.page);
  await offerToMerge(kim, fromLee);
  await expect(kim.main).toContainText('Nothing to merge');
  expect(await storage(kim.page)).toEqual(merged);

  const screens = new Set<string>();
  for (const st of [kim, lee]) {
    await st.go('Board');
    await st.reload();
    await st.scene('Crypt').click();
    for (const room of ['Crypt', 'Garden']) await expect(st.scene(room)).toContainText('Live');
    await expect(st.due.filter({ has: st.button('Leave it') })).toHaveText([/Coat-check clerk/]);
    screens.add(await st.main.innerText().then(async (board) => board + (await st.due.allInnerTexts()).join()));
  }
  expect(screens.size).toBe(1);

  await lee.go('Settings');
  await lee.fill('This device’s name', 'Lee’s laptop');
  await lee.page.keyboard.press('Enter');
  await lee.click('Next turn');
  await kim.go('Settings');
  await offerToMerge(kim, await backupFrom(lee));
  await expect(kim.region('What merging adds')).toContainText('2 entries from Lee’s laptop');
  for (const st of [kim, lee]) await st.page.context().close();
});

test('a file that cannot be merged gets its cause; a clock that was ahead gets a break', async ({ skein, page }) => {
  await skein.openSample();
  const another = await backupFrom(skein);
  await skein.loadSample();
  await skein.newScene('Crypt');
  const [text, clock] = [await backupFrom(skein), await skein.scene('Crypt').innerText()];
  const before = await storage(page);
  for (const [file, cause] of [
    [another, 'another chronicle'],
    [text.slice(0, text.length / 2), 'cut short'],
    [text.replace('"time.turn"', '"time.twist"'), '“time.twist”, is unknown'],
    [text.replace('"version": 2', '"version": 3'), 'newer Skein'],
  ] as const) {
    await offerToMerge(skein, file);
    await expect(skein.main.getByRole('alert')).toContainText(cause);
  }
  expect(await storage(page)).toEqual(before);

  const file = JSON.parse(text);
  const at = EVENING.getTime() + 40 * MINUTE;
  file.entries.push({ id: 'ahead', at, device: 'phone', type: 'chronicle.rename', data: { name: 'Renamed' } });
  await offerToMerge(skein, JSON.stringify(file));
  await skein.click('Merge 1 entry');
  await expect(page.getByRole('region', { name: 'Time away' })).toContainText('clock was 40 minutes ahead');
  expect(await skein.scene('Crypt').innerText()).toBe(clock);
  await skein.click('Count it');
  expect(await skein.scene('Crypt').innerText()).not.toBe(clock);

  await offerToMerge(skein, JSON.stringify(file).replace('"ahead"', '"another"'));
  await expect(skein.button('Merge 1 entry')).toBeFocused();
  await page.clock.resume();
  await expectAccessible(page, { bestPractice: true });
});
