// A browser in memory. Each tab is a copy of the store's modules, over one IndexedDB and one localStorage.
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, vi } from 'vitest';

export const MINUTE = 60_000;
export const EVENING = Date.parse('2027-01-09T20:00Z');

class Storage {
  [key: string]: any;
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

const channels = new Set<Channel>();
/** While it is `deaf`, messages between tabs are lost, as they are to a frozen tab. */
export const air = { deaf: false };

class Channel {
  onmessage?: (event) => void;
  constructor(readonly name: string) {
    channels.add(this);
  }
  postMessage(data) {
    const hearers = [...channels].filter((each) => each !== this && each.name === this.name && !air.deaf);
    for (const each of hearers) setImmediate(() => channels.has(each) && each.onmessage?.({ data }));
  }
  close() {
    channels.delete(this);
  }
}

/** Lets storage and messages finish. No time passes. */
export async function settled() {
  for (let turn = 0; turn < 400; turn++) await new Promise(setImmediate);
}

export async function pass(milliseconds: number) {
  vi.advanceTimersByTime(milliseconds);
  await settled();
}

export async function showTabs() {
  document.dispatchEvent(new Event('visibilitychange'));
  await settled();
}

/** Ends every tab with no warning. */
export function closeTabs() {
  channels.clear();
  // Clearing the timers also sets the clock back.
  const now = Date.now();
  vi.clearAllTimers();
  vi.setSystemTime(now);
  vi.stubGlobal(
    'document',
    Object.assign(new EventTarget(), { scripts: [{ text: 'the program' }], querySelector: () => null }),
  );
  vi.stubGlobal('window', Object.assign(new EventTarget(), { localStorage: window.localStorage }));
}

export const loseLocalStorage = () => Object.assign(window, { localStorage: new Storage() });

export function newBrowser() {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('window', { localStorage: new Storage() });
  closeTabs();
}

/** Makes writes to one store fail as on a full disk, and gives the function that makes room. */
export function fillDisk(store: string, after = 0) {
  const put = IDBObjectStore.prototype.put; // oxlint-disable-line typescript/unbound-method
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (this: any, ...values) {
    if (this.name === store && after-- <= 0) throw new DOMException('No room', 'QuotaExceededError');
    return put.apply(this, values);
  });
  return () => spy.mockRestore();
}

export async function inDatabase<T>(work: (db: Awaited<ReturnType<typeof openDB>>) => Promise<T>): Promise<T> {
  const db = await openDB('skein');
  return work(db).finally(() => db.close());
}

export const allIn = (store: string): Promise<any[]> => inDatabase((db) => db.getAll(store));

/** Loads the page, and does not start it. A reload passes on the tab's `session`. */
export async function loadTab(session = new Storage()) {
  vi.resetModules();
  const store = {
    ...(await import('@/store/actions')),
    ...(await import('@/store/backups')),
    ...(await import('@/store/catalogue')),
    ...(await import('@/store/chronicles')),
    ...(await import('@/store/device')),
    ...(await import('@/store/drafts')),
    ...(await import('@/store/merge')),
    ...(await import('@/store/open-doc')),
    ...(await import('@/store/restore')),
    ...(await import('@/store/selected-scene')),
    ...(await import('@/store/start')),
    ...(await import('@/store/store')),
    ...(await import('@/chronicle/log/write')),
    ...(await import('@/chronicle/people/entries')),
    ...(await import('@/chronicle/time/scene-entries')),
    ...(await import('@/rule-sets/records')),
  };
  const toFront = () => Object.assign(window, { sessionStorage: session });
  const now = () => store.useSkein.getState();
  return {
    ...store,
    session,
    toFront,
    now,
    begin: () => (toFront(), store.start(store.RECORDS)),
    names: () => Object.values(now().present.people).map(({ name }) => name),
    add: (name: string) => store.recordEntry(store.addPeople, { scene: 'elsewhere', people: [{ name, traits: {} }] }),
    openLive: (name: string) => store.recordEntry(store.openScene, { name, mode: 'live' }),
    backup: async () => new File([(await store.backupOf(now().chronicleId)).text], 'backup.json'),
  };
}
export type Tab = Awaited<ReturnType<typeof loadTab>>;

export async function openTab(session?: Storage): Promise<Tab> {
  const tab = await loadTab(session);
  await tab.begin();
  await settled();
  return tab;
}

/** What a new tab finds once all the others are gone. */
export async function reopened(): Promise<Tab> {
  await settled();
  closeTabs();
  return openTab();
}

beforeEach(() => {
  vi.useFakeTimers({ now: EVENING, toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout', 'setInterval'] });
  vi.stubGlobal('BroadcastChannel', Channel);
  vi.stubGlobal('location', new URL('file:///skein.html'));
  vi.stubGlobal('navigator', { userAgent: 'Mozilla/5.0 (Macintosh)' });
  vi.stubGlobal('reportError', (error) => {
    throw error;
  });
  air.deaf = false;
  newBrowser();
});

afterEach(async () => {
  await settled();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});
