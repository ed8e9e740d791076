// Other tabs, and the browser's storage as it really is.
import type { Page } from '@playwright/test';
import * as Y from 'yjs';
import { renamings } from '../../support/format-one';
import { expect, Skein } from './skein';

interface StoredEntry {
  id: string;
  at: number;
  count?: number;
  device?: string;
  type: string;
  data: any;
}

export const status = ({ page }: Skein) => page.getByRole('status');
export const banner = ({ page }: Skein) => page.getByRole('banner').getByRole('alert');
export const chronicles = ({ main }: Skein) => main.getByRole('region', { name: 'Chronicles' }).getByRole('listitem');

export async function anotherTab({ page }: Skein, route = 'board'): Promise<Skein> {
  const tab = new Skein(await page.context().newPage());
  await tab.page.goto(page.url().replace(/#.*/, `#/${route}`));
  await expect(tab.main).toBeVisible();
  // A tab at the back draws once a second, which makes each click on it slow.
  await page.bringToFront();
  return tab;
}

/** Adds a person on the Roster panel, without waiting for it to be saved. */
export async function addName(skein: Skein, name: string) {
  await skein.fill('Add by name', name);
  await skein.page.keyboard.press('Enter');
}

export async function expectRoster({ main }: Skein, names: string[]) {
  const rows = main.getByRole('table', { name: 'Roster' }).getByRole('row');
  await expect(rows).toHaveCount(names.length + 1);
  for (const name of names) await expect(rows.getByLabel(`Willpower of ${name}`, { exact: true })).toBeVisible();
}

export const namesIn = (entries: StoredEntry[]): string[] =>
  entries.flatMap(({ data }) => data?.people?.map(({ name }: { name: string }) => name) ?? []);

export interface Stored {
  chronicles: { id: string; version: number; length: number; rows: number; holds: Record<string, number> }[];
  /** Each byte is one letter, so the entries in an update can be read and changed as text. */
  updates: [key: [string, number], bytes: string][];
}

/** Gives what is in IndexedDB, after putting `replacement` there if there is one. */
export const storage = (page: Page, replacement?: Stored): Promise<Stored> =>
  page.evaluate(async (put) => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await result(indexedDB.open('skein'));
    const transaction = db.transaction(['chronicles', 'updates'], 'readwrite');
    const [infos, updates] = [transaction.objectStore('chronicles'), transaction.objectStore('updates')];
    if (put) {
      for (const store of [infos, updates]) store.clear();
      for (const info of put.chronicles) infos.put(info);
      for (const [key, bytes] of put.updates)
        updates.put(
          Uint8Array.from(bytes, (each) => each.charCodeAt(0)),
          key,
        );
    }
    const [all, keys, rows] = await Promise.all([
      result(infos.getAll()),
      result(updates.getAllKeys()),
      result(updates.getAll()),
    ]);
    db.close();
    const asText = (row: Uint8Array) => Array.from(row, (byte) => String.fromCharCode(byte)).join('');
    return { chronicles: all, updates: keys.map((key, index) => [key, asText(rows[index])]) } as Stored;
  }, replacement);

/** The entries of one stored chronicle or of all, by time. */
export async function storedEntries(page: Page, only?: string): Promise<StoredEntry[]> {
  const { chronicles: infos, updates } = await storage(page);
  const texts = infos.flatMap(({ id }) => {
    const doc = new Y.Doc();
    for (const [[owner], bytes] of updates)
      if (owner === id && id === (only ?? id)) Y.applyUpdate(doc, Buffer.from(bytes, 'latin1'));
    return doc.getArray<string>('entries').toArray();
  });
  return texts
    .map((text): StoredEntry => JSON.parse(text))
    .sort((a, b) => a.at - b.at || (a.count ?? 0) - (b.count ?? 0) || (a.id < b.id ? -1 : 1));
}

/** Makes this tab's writes to one store fail, or with no store lets them work again. */
export const failWrites = (page: Page, store?: 'updates' | 'chronicles') =>
  page.evaluate((failing) => {
    const prototype = IDBObjectStore.prototype as any;
    prototype.realPut ??= prototype.put;
    prototype.put = function (...values: unknown[]) {
      if (this.name === failing) throw new DOMException('No room', 'QuotaExceededError');
      return this.realPut(...values);
    };
  }, store);

/** Tries to close the tab, stays if the browser asks, and gives whether it asked. */
export async function warnsOnClosing({ page }: Skein): Promise<boolean> {
  const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss().then(() => true));
  const closed = page.waitForEvent('close').then(() => false);
  await page.close({ runBeforeUnload: true });
  return Promise.any([asked, closed]);
}

/** A format 1 backup of a chronicle that has been renamed until it has `length` entries. */
export const longBackup = (length: number): string =>
  JSON.stringify({ format: 'skein-backup', version: 1, entries: renamings(length) });
