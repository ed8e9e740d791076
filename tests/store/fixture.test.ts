// If this fails, a change has broken the storage that people already have. Mend the change, not the fixture.
import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { STORED } from '../support/released';
import { openTab, reopened } from './browser';

async function openOver(browser, { version, at }) {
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
  return openTab();
}

test.each(STORED)('a browser’s storage in format $version opens whole', async ({ holds, browser, ...made }) => {
  const tab = await openOver(browser, made);
  expect(tab.now()).toMatchObject({ chronicleId: holds.id, faults: [], present: { name: holds.name } });
  expect(tab.now().journal.entries.map(({ id }) => id)).toEqual(holds.entries);
  expect(tab.thisDevice().id).toBe(holds.device);
  await tab.add('Newcomer');
  expect((await reopened()).names()).toEqual(expect.arrayContaining(['Ida Marsh', 'Wren', 'Newcomer']));
});

test.each(STORED)(
  'a guest’s in format $version keeps its invitation, and what waits',
  async ({ holds, guestBrowser, ...made }) => {
    vi.stubGlobal('WebSocket', WebSocket);
    const knock = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new TypeError('Out of range'));
    const tab = await openOver(guestBrowser, made);
    expect(tab.now()).toMatchObject({ chronicleId: holds.id, faults: [], made: { how: 'joined' } });
    expect(tab.now().journal.entries.map(({ id }) => id)).toEqual([...holds.entries, expect.any(String)]);
    expect(tab.names()).toContain('Yara');
    expect(tab.thisDevice()).toMatchObject({ id: holds.guest.device, name: 'Pat' });
    expect((await import('@/store/host')).useHost.getState().waiting).toBe(1);
    expect(knock).toHaveBeenCalled();
  },
);
