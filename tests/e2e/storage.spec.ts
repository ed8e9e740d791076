// Storage that is full, refused or cleared, under one tab or several.
import { expectAccessible } from './support/axe';
import { downloadedJson, restore } from './support/files';
import { APP, expect, test, type Skein } from './support/skein';
import {
  addName,
  anotherTab,
  banner,
  chronicles,
  expectRoster,
  failWrites,
  longBackup,
  namesIn,
  status,
  storage,
  storedEntries,
  warnsOnClosing,
} from './support/storage';

async function withAnn(skein: Skein) {
  await skein.open('roster');
  await addName(skein, 'Ann');
  await expectRoster(skein, ['Ann']);
  await skein.saved();
}

test('a write that fails halfway stores nothing; play goes on, and is saved in order', async ({ skein, page }) => {
  await withAnn(skein);
  const before = await storage(page);
  // The update is written first, so this fails with some of the transaction done.
  await failWrites(page, 'chronicles');
  for (const name of ['Bo', 'Cy', 'Di']) await addName(skein, name);
  await expectRoster(skein, ['Ann', 'Bo', 'Cy', 'Di']);
  await expect(status(skein)).toHaveText('Not saved');
  await expect(banner(skein)).toContainText('Not saved: the browser’s storage is full');
  expect(await storage(page)).toEqual(before);
  await expectAccessible(page, { bestPractice: true });
  expect(await warnsOnClosing(skein)).toBe(true);

  await skein.go('Settings');
  await skein.button('Load sample night').click();
  await expect(skein.footer.getByRole('alert')).toContainText('not saved, so it stays open');
  const { json } = await downloadedJson(skein, 'Download a backup');
  expect(namesIn(json.entries)).toEqual(['Ann', 'Bo', 'Cy', 'Di']);

  await failWrites(page);
  await skein.saved();
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await storedEntries(page)).toEqual(json.entries);
  expect(await warnsOnClosing(skein)).toBe(false);
});

test('a restore that the real quota refuses stores no part of it, until there is room', async ({ skein, page }) => {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Storage.overrideQuotaForOrigin', { origin: 'file://', quotaSize: 100_000 });
  await skein.open('settings');
  const before = await storage(page);
  await restore(skein, longBackup(10_000));
  await expect(banner(skein)).toContainText('storage is full');
  await expect(skein.box('Chronicle name')).toHaveValue('Long 10000');
  expect(await storage(page)).toEqual(before);

  await browser.send('Storage.overrideQuotaForOrigin', { origin: 'file://' });
  await skein.reload();
  await expect(chronicles(skein)).toHaveText([/Long 10000.*10,000 entries.*Open now/, /My chronicle/]);
});

test('with all storage refused from the start, a night can still be run and backed up', async ({ skein, page }) => {
  await page.addInitScript(() => {
    const refused = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, { get: refused });
    }
  });
  await page.goto(APP);
  await expect(banner(skein)).toContainText('Not saved: the browser is refusing storage');
  await skein.button('Load sample night').click();
  await skein.button('Resume').click();
  await expect(skein.scene('Ballroom')).toContainText('Live');
  await expect(status(skein)).toHaveText('Not saved');
  const { json } = await downloadedJson(skein, 'Download a backup');
  expect(json.entries.at(-1).type).toBe('time.resume');
  await skein.go('Settings');
  await restore(skein, longBackup(3));
  await expect(skein.box('Chronicle name')).toHaveValue('Long 3');
});

test('Skein asks for persistent storage', async ({ skein, page }) => {
  await page.addInitScript(() => {
    let asked = false;
    navigator.storage.persist = async () => (asked = true);
    navigator.storage.persisted = async () => asked;
  });
  await skein.open();
  await skein.go('Settings');
  await expect(skein.main).toContainText('has agreed not to clear it');
});

test('storage cleared under two tabs is written again, whole and once', async ({ skein, page }) => {
  await withAnn(skein);
  const other = await anotherTab(skein, 'roster');
  const before = await storedEntries(page);
  const browser = await page.context().newCDPSession(page);
  await page.evaluate(() => new Promise((done) => (indexedDB.open('proof of clearing').onsuccess = done)));
  await browser.send('Storage.clearDataForStorageKey', { storageKey: 'file:///', storageTypes: 'all' });
  // Chromium never answers a listing that is asked for while it is still clearing, so that one is asked again.
  const listing = () =>
    page.evaluate(() => Promise.race([indexedDB.databases(), new Promise((late) => setTimeout(late, 500))]));
  await expect.poll(listing).toEqual([{ name: 'skein', version: 2 }]);
  await expect.poll(() => storedEntries(page)).toEqual(before);

  await page.evaluate(() => new Promise((done) => (indexedDB.deleteDatabase('skein').onsuccess = done)));
  await addName(other, 'Bo');
  await expectRoster(skein, ['Ann', 'Bo']);
  await other.saved();
  await skein.reload();
  expect(namesIn(await storedEntries(page))).toEqual(['Ann', 'Bo']);
});

test('a stored log that was set back, and then went another way, loses nothing', async ({ skein, page }) => {
  await withAnn(skein);
  const earlier = await storage(page);
  await addName(skein, 'Bo');
  await expectRoster(skein, ['Ann', 'Bo']);
  await skein.saved();
  await storage(page, earlier);
  const other = await anotherTab(skein, 'roster');
  await addName(other, 'Cy');
  for (const tab of [skein, other]) await expectRoster(tab, ['Ann', 'Bo', 'Cy']);

  await skein.saved();
  await storage(page, earlier);
  await addName(skein, 'Di');
  await expectRoster(other, ['Ann', 'Bo', 'Cy', 'Di']);
  expect(namesIn(await storedEntries(page)).sort()).toEqual(['Ann', 'Bo', 'Cy', 'Di']);
});

test('a row lost under an open tab is written again with the next action', async ({ skein, page }) => {
  await skein.open('settings');
  await restore(skein, longBackup(250));
  await expect(chronicles(skein)).toHaveCount(2);
  const stored = await storage(page);
  await storage(page, { ...stored, updates: stored.updates.filter(([, bytes]) => !bytes.includes('Long 250')) });
  await skein.click('Next turn');
  await skein.reload();
  await expect(chronicles(skein).first()).toContainText('251 entries');
});

test('what one tab cannot save, another saves for it, and nobody waits', async ({ skein, page }) => {
  await withAnn(skein);
  const other = await anotherTab(skein, 'roster');
  for (const tab of [skein, other]) await failWrites(tab.page, 'updates');
  await addName(skein, 'Bo');
  await addName(other, 'Cy');
  for (const tab of [skein, other]) {
    await expectRoster(tab, ['Ann', 'Bo', 'Cy']);
    await expect(status(tab)).toHaveText('Not saved');
  }
  expect(await warnsOnClosing(other)).toBe(true);
  expect(namesIn(await storedEntries(page))).toEqual(['Ann']);

  const third = await anotherTab(skein, 'roster');
  await expectRoster(third, ['Ann', 'Bo', 'Cy']);
  for (const tab of [third, skein, other]) await tab.saved();
  expect(namesIn(await storedEntries(page))).toEqual(['Ann', 'Bo', 'Cy']);
});

test('deleting asks first and offers the backup; another tab can still keep it', async ({ skein, page }) => {
  await withAnn(skein);
  const other = await anotherTab(skein, 'roster');
  await skein.go('Settings');
  await skein.fill('New chronicle’s name', 'Second');
  await skein.click('Begin');
  await expect(chronicles(skein)).toHaveCount(2);
  await skein.click('Delete My chronicle');
  expect(namesIn((await downloadedJson(skein, 'Download a backup')).json.entries)).toEqual(['Ann']);
  await expectAccessible(page, { bestPractice: true });
  await skein.click('Keep it');
  expect((await storage(page)).chronicles).toHaveLength(2);
  await skein.click('Delete My chronicle');
  await skein.click('Delete for good', page.getByRole('dialog', { name: 'Delete My chronicle?' }));
  await expect(chronicles(skein)).toHaveText([/Second/]);

  await expect(banner(other)).toContainText('This chronicle has been deleted');
  await addName(other, 'Bo');
  await expect(other.main.getByRole('alert')).toContainText('read only');
  expect(namesIn(await storedEntries(page))).toEqual([]);
  await other.click('Keep it after all');
  await expect(chronicles(skein)).toHaveText([/Second/, /My chronicle/]);

  await skein.click('Delete Second');
  await skein.button('Delete for good').click();
  await expect(chronicles(skein)).toHaveText([/My chronicle.*Open now/]);
  await skein.go('Roster');
  await expectRoster(skein, ['Ann']);
});

test('when storage cannot be read at the start, the real chronicle comes back once it can', async ({ skein, page }) => {
  await withAnn(skein);
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Not now', 'UnknownError');
    };
  });
  await page.reload();
  await expect(skein.footer.getByRole('alert')).toContainText('cannot be read just now');
  await page.evaluate(() => Reflect.deleteProperty(indexedDB, 'open'));
  await expectRoster(skein, ['Ann']);
  await skein.go('Settings');
  await expect(chronicles(skein)).toHaveCount(1);
});

test('a new tab opens the chronicle last used, even if the clock has gone back', async ({ skein, page }) => {
  await skein.openAtEvening();
  await page.clock.setSystemTime('2020-01-01');
  await skein.loadSample();
  await expect((await anotherTab(skein)).scene('Ballroom')).toBeVisible();
});

test('text left in a cell by a reload says that it is not recorded, until Enter', async ({ skein, page }) => {
  await withAnn(skein);
  const cell = skein.box('Willpower of Ann');
  await cell.fill('7');
  await skein.reload();
  await cell.focus();
  await cell.blur();
  await expect(cell).toHaveAccessibleDescription(/^Not recorded/);
  await expect(skein.footer).toContainText('Added Ann');
  await cell.press('Enter');
  await expect(skein.footer).toContainText('Ann: Willpower 7');
  await expect(page.getByRole('alert')).toHaveCount(0);
});
