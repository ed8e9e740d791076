// Stored data that is damaged, or from a newer Skein, is shown as far as it can be and never written over.
import * as Y from 'yjs';
import { downloadedJson, restore } from './support/files';
import { expect, test, type Skein } from './support/skein';
import {
  addName,
  banner,
  chronicles,
  expectRoster,
  longBackup,
  namesIn,
  status,
  storage,
  type Stored,
} from './support/storage';

async function withAnnAndBo(skein: Skein): Promise<Stored> {
  await skein.open('roster');
  for (const name of ['Ann', 'Bo']) await addName(skein, name);
  await expectRoster(skein, ['Ann', 'Bo']);
  await skein.saved();
  return storage(skein.page);
}

/** Tries an action, which makes an open tab look at storage, and expects the next to be refused with nothing written. */
async function expectReadOnly(skein: Skein, cause: RegExp, stored: Stored) {
  await skein.button('Next turn').click();
  await expect(status(skein)).toHaveText('Read only');
  await skein.button('Next turn').click();
  await expect(skein.footer.getByRole('alert')).toContainText('read only');
  await expect(banner(skein)).toContainText(cause);
  expect(await storage(skein.page)).toEqual(stored);
}

test('an unreadable entry is named, the rest is shown, and play can go on in a copy', async ({ skein, page }) => {
  const stored = await withAnnAndBo(skein);
  stored.updates[0]![1] = stored.updates[0]![1].replace('"Ann"', '77777');
  await storage(page, stored);
  await page.reload();
  await expectReadOnly(skein, /Entry 2 cannot be read: its data is wrong/, stored);
  await expectRoster(skein, ['Bo']);
  expect(namesIn((await downloadedJson(skein, 'Download the raw data')).json.entries)).toEqual([77777, 'Bo']);

  await skein.click('Play on in a copy');
  await addName(skein, 'Cy');
  await expectRoster(skein, ['Bo', 'Cy']);
  await skein.saved();
  expect((await storage(page)).updates).toContainEqual(stored.updates[0]);
});

test('an unreadable entry that arrives in the tail stops this tab from writing', async ({ skein, page }) => {
  const stored = await withAnnAndBo(skein);
  const [info, doc] = [stored.chronicles[0]!, new Y.Doc()];
  doc.getArray('entries').push(['{"id":"new","at":1,"type":"dream.weave","data":{}}']);
  stored.updates.push([[info.id, info.rows++], Buffer.from(Y.encodeStateAsUpdate(doc)).toString('latin1')]);
  info.holds[doc.clientID] = 1;
  await storage(page, stored);
  await expectReadOnly(skein, /cannot be read: its type, “dream.weave”, is unknown/, stored);
  await expectRoster(skein, ['Ann', 'Bo']);
});

test('a row that is missing or garbled is reported, and its text is in the raw data', async ({ skein, page }) => {
  await skein.open('settings');
  await restore(skein, longBackup(250));
  await expect(chronicles(skein)).toHaveCount(2);
  await skein.click('Next turn');
  const whole = await storage(page);

  const missing = { ...whole, updates: whole.updates.filter(([[, number]]) => number !== 1) };
  await storage(page, missing);
  await page.reload();
  await expectReadOnly(skein, /should have 251 entries, and has 250/, missing);

  const garbled: Stored = { ...whole, updates: whole.updates.map(([key, bytes]) => [key, key[1] ? '[{"id' : bytes]) };
  await storage(page, garbled);
  await page.reload();
  await expectReadOnly(skein, /should have 251 entries, and has 250/, garbled);
  await expect(skein.box('Chronicle name')).toHaveValue('Long 250');
  const { json } = await downloadedJson(skein, 'Download the raw data');
  expect([json.entries.length, json.unreadable]).toEqual([250, ['[{"id']]);
});

test('a chronicle in a newer format is shown and left alone, by an open tab and a new one', async ({ skein, page }) => {
  const stored = await withAnnAndBo(skein);
  stored.chronicles[0]!.version = 3;
  await storage(page, stored);
  await expectReadOnly(skein, /newer Skein, in format 3/, stored);
  await page.reload();
  await expectReadOnly(skein, /newer Skein, in format 3/, stored);
  await expectRoster(skein, ['Ann', 'Bo']);
  expect((await downloadedJson(skein, 'Download the raw data')).json.version).toBe(3);
});

test('a newer database is not held up or written to, even if its stores are unknown', async ({ skein, page }) => {
  const stored = await withAnnAndBo(skein);
  await page.evaluate(async () => {
    const request = indexedDB.open('skein', 3);
    await new Promise((done) => (request.onsuccess = done));
    request.result.close();
  });
  await expectReadOnly(skein, /newer Skein, in format 3/, stored);

  await page.evaluate(async () => {
    const request = indexedDB.open('skein', 4);
    request.onupgradeneeded = () => (request.transaction!.objectStore('updates').name = 'leaves');
    await new Promise((done) => (request.onsuccess = done));
    request.result.close();
  });
  await page.reload();
  await expect(banner(skein)).toContainText('newer Skein');
  const { json } = await downloadedJson(skein, 'Download the raw data');
  expect(json.stores.leaves.values).toEqual(stored.updates.map(([, bytes]) => [...Buffer.from(bytes, 'latin1')]));
  await skein.go('Settings');
  await skein.button('Load sample night').click();
  await expect(banner(skein)).toContainText('Not saved: a newer Skein has taken over');
  expect((await downloadedJson(skein, 'Download the raw data')).json).toEqual(json);
});

test('a long log opens from its snapshot, which hides no change or damage to the entries', async ({ skein, page }) => {
  await skein.open('settings');
  await restore(skein, longBackup(4050));
  await expect(chronicles(skein)).toHaveCount(2);
  await skein.click('Next turn');
  // Only a snapshot that is used can bring this night's number to the screen.
  await page.evaluate(async () => {
    const opening = indexedDB.open('skein');
    await new Promise((done) => (opening.onsuccess = done));
    const transaction = opening.result.transaction('snapshots', 'readwrite');
    const reading = transaction.objectStore('snapshots').openCursor();
    reading.onsuccess = () => {
      const { value } = reading.result!;
      value.snapshot.checkpoints.at(-1).state.night.number = 77;
      reading.result!.update(value);
    };
    await new Promise((done) => (transaction.oncomplete = done));
  });
  await skein.reload();
  await expect(page.getByText('Night 77')).toBeVisible();
  await expect(skein.footer).toContainText('next turn');

  const stored = await storage(page);
  stored.updates = stored.updates.map(([key, bytes]) => [key, bytes.replace('"Long 7"', '77777777')]);
  await storage(page, stored);
  await page.reload();
  await expectReadOnly(skein, /Entry 7 cannot be read/, stored);
  await expect(page.getByText('Night 1')).toBeVisible();
});
