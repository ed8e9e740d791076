// The log in IndexedDB. Entries are kept as JSON text in pages, because reading a row for each is several times slower.
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Entry } from '@/chronicle/entry';

export const FORMAT_VERSION = 1;
const PAGE = 100;

export interface ChronicleInfo {
  id: string;
  name: string;
  version: number;
  /** How many entries are stored. */
  length: number;
  /** The wall time of the last write or opening. */
  usedAt: number;
}

interface Schema extends DBSchema {
  chronicles: { key: string; value: ChronicleInfo };
  pages: { key: [chronicle: string, page: number]; value: string };
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function database(): Promise<IDBPDatabase<Schema>> {
  connection ??= openDB<Schema>('skein', 1, {
    upgrade(db) {
      db.createObjectStore('chronicles', { keyPath: 'id' });
      db.createObjectStore('pages');
    },
    terminated: () => (connection = undefined),
  }).catch((error: unknown) => {
    connection = undefined;
    throw error;
  });
  return connection;
}

const pageOf = (index: number): number => Math.floor(index / PAGE);

/** The most recently used comes first. */
export async function listChronicles(): Promise<ChronicleInfo[]> {
  const all = await (await database()).getAll('chronicles');
  return all.sort((a, b) => b.usedAt - a.usedAt);
}

/** The stored entries from `start` on, not yet checked. There is no `info` if the chronicle is not stored. */
export async function readLog(id: string, start: number): Promise<{ info?: ChronicleInfo; stored: unknown[] }> {
  const transaction = (await database()).transaction(['chronicles', 'pages']);
  const info = await transaction.objectStore('chronicles').get(id);
  if (!info || info.length <= start) return { info, stored: [] };
  const pages = await transaction.objectStore('pages').getAll(IDBKeyRange.bound([id, pageOf(start)], [id, Infinity]));
  return { info, stored: pages.flatMap((page) => JSON.parse(page) as unknown[]).slice(start % PAGE) };
}

/** Stores the entries from `start` on, all or none. It settles only when they are on the disk. */
export async function writeLog(id: string, name: string, entries: readonly Entry[], start: number): Promise<void> {
  const transaction = (await database()).transaction(['chronicles', 'pages'], 'readwrite', { durability: 'strict' });
  const write = async () => {
    const chronicles = transaction.objectStore('chronicles');
    if (((await chronicles.get(id))?.length ?? 0) !== start) throw new Error('The stored log has changed.');
    const writes: Promise<unknown>[] = [];
    for (let page = pageOf(start); page * PAGE < entries.length; page++) {
      const text = JSON.stringify(entries.slice(page * PAGE, (page + 1) * PAGE));
      writes.push(transaction.objectStore('pages').put(text, [id, page]));
    }
    writes.push(chronicles.put({ id, name, version: FORMAT_VERSION, length: entries.length, usedAt: Date.now() }));
    await Promise.all(writes);
  };
  await Promise.all([write(), transaction.done]);
}

export async function markUsed(id: string): Promise<void> {
  const transaction = (await database()).transaction('chronicles', 'readwrite');
  const info = await transaction.store.get(id);
  if (info) await transaction.store.put({ ...info, usedAt: Date.now() });
  await transaction.done;
}
