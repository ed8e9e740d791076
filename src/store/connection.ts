// The connection to IndexedDB. docs/format.md describes what is stored.
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { FORMAT_VERSION } from '@/chronicle/log/backup';

interface Schema extends DBSchema {
  chronicles: { key: string; value: unknown };
  pages: { key: [chronicle: string, page: number]; value: unknown };
  /** Tells a chronicle that was deleted, which stays so, from one that was cleared, which is written again. */
  deleted: { key: string; value: true };
  snapshots: { key: string; value: unknown };
  files: { key: string; value: FileSystemFileHandle | null };
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;
let lost: (() => void) | undefined;

/** Calls `listener` when storage is cleared, or a newer Skein takes it over. */
export const whenStorageIsLost = (listener: () => void): void => void (lost = listener);

/** The next use opens a fresh connection. */
export function disconnect(): void {
  connection?.then((db) => db.close()).catch(() => undefined);
  connection = undefined;
}

function lose(): void {
  disconnect();
  lost?.();
}

/** No version is asked for, so that a newer Skein's database opens too, to be read. */
export async function database(): Promise<IDBPDatabase<Schema>> {
  connection ??= openDB<Schema>('skein', undefined, {
    upgrade(db) {
      db.createObjectStore('chronicles', { keyPath: 'id' });
      for (const name of ['pages', 'deleted', 'snapshots', 'files'] as const) db.createObjectStore(name);
    },
    blocking: lose,
    terminated: lose,
  }).catch((error: unknown) => {
    connection = undefined;
    throw error;
  });
  return connection;
}

/** The connection, unless the database is a newer Skein's. */
export async function writableDatabase(): Promise<IDBPDatabase<Schema>> {
  const db = await database();
  if (db.version > FORMAT_VERSION)
    throw new DOMException('A newer Skein has taken over the browser’s storage.', 'VersionError');
  return db;
}

/** Every record of every store, whatever its format. */
export async function everythingStored() {
  const db = await database();
  const stores = [...db.objectStoreNames].map(
    async (name) => [name, { keys: await db.getAllKeys(name), values: await db.getAll(name) }] as const,
  );
  return { version: db.version, stores: Object.fromEntries(await Promise.all(stores)) };
}
