// Other tabs, and the browser's storage as it really is.
import type { Page } from '@playwright/test';
import { expect, Skein } from './skein';

export interface StoredEntry {
  id: string;
  at: number;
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
  chronicles: { id: string; version: number; length: number; last: string }[];
  pages: [key: [string, number], text: string][];
}

/** Gives what is in IndexedDB, after putting `replacement` there if there is one. */
export const storage = (page: Page, replacement?: Stored): Promise<Stored> =>
  page.evaluate(async (put) => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await result(indexedDB.open('skein'));
    const transaction = db.transaction(['chronicles', 'pages'], 'readwrite');
    const [infos, pages] = [transaction.objectStore('chronicles'), transaction.objectStore('pages')];
    if (put) {
      for (const store of [infos, pages]) store.clear();
      for (const info of put.chronicles) infos.put(info);
      for (const [key, text] of put.pages) pages.put(text, key);
    }
    const [all, keys, texts] = await Promise.all([
      result(infos.getAll()),
      result(pages.getAllKeys()),
      result(pages.getAll()),
    ]);
    db.close();
    return { chronicles: all, pages: keys.map((key, index) => [key, texts[index]]) } as Stored;
  }, replacement);

export const storedEntries = async (page: Page): Promise<StoredEntry[]> =>
  (await storage(page)).pages.flatMap(([, text]) => JSON.parse(text));

/** Makes this tab's writes to one store fail, or with no store lets them work again. */
export const failWrites = (page: Page, store?: 'pages' | 'chronicles') =>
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

/** A backup of a chronicle that has been renamed until it has `length` entries. */
export function longBackup(length: number): string {
  const entries = Array.from({ length }, (_, index) => ({
    id: `e${index}`,
    at: 1_700_000_000_000 + index,
    type: index === 0 ? 'chronicle.begin' : 'chronicle.rename',
    data: index === 0 ? { name: 'Long', origin: 1_700_000_000 } : { name: `Long ${index + 1}` },
  }));
  return JSON.stringify({ format: 'skein-backup', version: 1, entries });
}
