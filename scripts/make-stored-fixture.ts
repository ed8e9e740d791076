// Plays the sample night on the built host, with a guest, and writes down what both browsers and the folder then store.
import { writeFileSync } from 'node:fs';
import { chromium, type Page } from '@playwright/test';
import { ClassicLevel } from 'classic-level';
import { FORMAT_VERSION } from '@/chronicle/log/backup';
import { databaseIn } from '@/host/open-shelf';
import { invite } from '../tests/e2e/support/guests';
import { onHost, visit } from '../tests/e2e/support/hosted';
import { expect, Skein } from '../tests/e2e/support/skein';
import { addName, storedEntries } from '../tests/e2e/support/storage';
import { cleanUp, startHost, temporaryFolder } from '../tests/support/host';
import { newsOf } from '../tests/support/host-peer';
import { launchOptions } from './chromium';

const LAPTOP = { viewport: { width: 1366, height: 768 } };

/** Runs in the page. */
async function everyRecord() {
  const result = <T>(request: IDBRequest<T>) =>
    new Promise<T>((done) => (request.onsuccess = () => done(request.result)));
  const plain = (value: unknown) =>
    value instanceof Uint8Array ? { base64: btoa(String.fromCharCode(...value)) } : value;
  const db = await result(indexedDB.open('skein'));
  const stores = [...db.objectStoreNames].map(async (name) => {
    const store = db.transaction(name).objectStore(name);
    const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    return { name, keyPath: store.keyPath, records: keys.map((key, index) => [key, plain(values[index])]) };
  });
  return { stores: await Promise.all(stores), local: Object.fromEntries(Object.entries(localStorage)) };
}

const deviceOf = (page: Page) => page.evaluate(() => JSON.parse(localStorage['skein/app/device']).id);

async function recordsIn(folder: string) {
  const db = new ClassicLevel<string, Buffer>(databaseIn(folder), { valueEncoding: 'buffer' });
  const records = await db.iterator().all();
  await db.close();
  return Object.fromEntries(records.map(([key, value]) => [key, value.toString('base64')]));
}

const browser = await chromium.launch(launchOptions());
try {
  const host = await startHost({ data: temporaryFolder() });
  const [own, guest] = [new Skein(await browser.newPage(LAPTOP)), new Skein(await browser.newPage(LAPTOP))];
  // tsx wraps each inner function in a call to this, even those that go to the page.
  for (const { page } of [own, guest]) await page.addInitScript('__name = (named) => named');
  // The first chronicle is there to leave a tombstone.
  await addName(await visit(own, host), 'Ann');
  await own.go('Settings');
  await own.loadSample();
  const link = new URL(await invite(own, 'Pat'));
  await guest.page.goto(link.href);
  await onHost(guest);
  await guest.go('Roster');
  await addName(guest, 'Wren');
  await own.click('Delete My chronicle');
  await own.click('Delete for good');
  await expect.poll(async () => (await newsOf(host)).deleted).toHaveLength(1);
  await expect.poll(async () => JSON.stringify(await storedEntries(own.page))).toContain('Wren');
  for (const each of [guest, own]) await onHost(each);

  const { chronicles, deleted } = await newsOf(host);
  const holds = {
    id: chronicles[0]!.id,
    name: chronicles[0]!.name,
    deleted,
    entries: (await storedEntries(own.page)).map(({ id }) => id),
    device: await deviceOf(own.page),
    guest: { device: await deviceOf(guest.page), path: link.pathname + link.hash },
  };
  const inBrowser = await own.page.evaluate(everyRecord);
  await host.kill();
  // Only the guest has this one.
  await addName(guest, 'Yara');
  await expect(guest.page.getByRole('status')).toHaveText(/^Saved.*1 waiting/);
  const guestBrowser = await guest.page.evaluate(everyRecord);
  const fixture = { at: Date.now(), holds, browser: inBrowser, guestBrowser, folder: await recordsIn(host.data) };
  const path = `tests/fixtures/stored-v${FORMAT_VERSION}.json`;
  writeFileSync(path, `${JSON.stringify(fixture, null, 2)}\n`);
  console.log(`Wrote ${path}: ${holds.entries.length} entries.`);
} finally {
  await browser.close();
  await cleanUp();
}
