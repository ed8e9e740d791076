// If this fails, a change has broken the storage that people already have. Mend the change, not the fixture.
import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { STORED } from '../support/released';
import { openTab, reopened } from './browser';

test.each(STORED)('a browser’s storage in format $version opens whole', async ({ version, at, holds, browser }) => {
  vi.setSystemTime(at);
  Object.assign(window.localStorage, browser.local);
  const db = await openDB('skein', version, {
    upgrade(made) {
      for (const { name, keyPath, records } of browser.stores) {
        const store = made.createObjectStore(name, { keyPath });
        for (const [key, value] of records) {
          void store.put(
            value?.base64 ? Uint8Array.from(Buffer.from(value.base64, 'base64')) : value,
            keyPath ? undefined : key,
          );
        }
      }
    },
  });
  db.close();

  const tab = await openTab();
  expect(tab.now()).toMatchObject({ chronicleId: holds.id, faults: [], present: { name: holds.name } });
  expect(tab.now().journal.entries.map(({ id }) => id)).toEqual(holds.entries);
  expect(tab.thisDevice().id).toBe(holds.device);
  await tab.add('Newcomer');
  expect((await reopened()).names()).toEqual(expect.arrayContaining(['Ida Marsh', 'Wren', 'Newcomer']));
});
