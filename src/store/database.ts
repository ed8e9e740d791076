// The connection to IndexedDB. docs/format.md describes what is stored.
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction, type StoreNames } from 'idb';
import { FORMAT_VERSION } from '@/chronicle/log/backup';

interface Schema extends DBSchema {
  chronicles: { key: string; value: unknown };
  updates: { key: [chronicle: string, row: number]; value: unknown };
  /** Format 1's logs, until each is migrated. */
  pages: { key: [chronicle: string, page: number]; value: unknown };
  /** Tells a chronicle that was deleted, which stays so, from one that was cleared, which is written again. */
  deleted: { key: string; value: true };
  snapshots: { key: string; value: unknown };
  files: { key: string; value: FileSystemFileHandle | null };
}
type Store = StoreNames<Schema>;
export type Change = IDBPTransaction<Schema, Store[], 'readwrite'>;

const STORES: Store[] = ['chronicles', 'updates', 'pages', 'deleted', 'snapshots', 'files'];

export const rowsOf = (chronicle: string) => IDBKeyRange.bound([chronicle, 0], [chronicle, Infinity]);

let connection: Promise<IDBPDatabase<Schema>> | undefined;
let lost: ((isCleared: boolean) => void) | undefined;

/** Calls `listener` when storage is cleared, or a newer Skein takes it over. */
export const whenStorageIsLost = (listener: typeof lost): void => void (lost = listener);

/** The next use opens a fresh connection. */
export function disconnect(): void {
  connection?.then((db) => db.close()).catch(() => undefined);
  connection = undefined;
}

function lose(isCleared: boolean): void {
  disconnect();
  lost?.(isCleared);
}

const open = async (version?: number) =>
  openDB<Schema>('skein', version, {
    upgrade(db) {
      for (const name of STORES.filter((each) => !db.objectStoreNames.contains(each))) {
        db.createObjectStore(name, name === 'chronicles' ? { keyPath: 'id' } : {});
      }
    },
    blocking: (_, wanted) => lose(wanted === null),
    terminated: () => lose(true),
  });

/** Raising the version stops an older Skein from writing. If it is higher, or cannot be raised, it opens to be read. */
export const database = (): Promise<IDBPDatabase<Schema>> =>
  (connection ??= open(FORMAT_VERSION)
    .catch(() => open())
    .catch((error: unknown) => {
      connection = undefined;
      throw error;
    }));

export async function writableDatabase(): Promise<IDBPDatabase<Schema>> {
  const db = await database();
  if (db.version === FORMAT_VERSION) return db;
  throw db.version > FORMAT_VERSION
    ? new DOMException('A newer Skein has taken over the browser’s storage.', 'VersionError')
    : new Error('The browser’s storage could not be brought up to date.');
}

/** Makes a change, all of it or none. It settles only when the change is on the disk. */
export async function commit<T>(work: (change: Change) => Promise<T>): Promise<T> {
  const change = (await writableDatabase()).transaction(STORES, 'readwrite', { durability: 'strict' });
  // Left alone after a throw, the transaction would commit what it has so far.
  const abandon = (error: unknown) => {
    if (!change.error) change.abort();
    throw change.error ?? error;
  };
  const [result] = await Promise.all([work(change).catch(abandon), change.done]);
  return result;
}

/** Every record of every store, whatever its format. */
export async function everythingStored() {
  const db = await database();
  const stores = [...db.objectStoreNames].map(
    async (name) => [name, { keys: await db.getAllKeys(name), values: await db.getAll(name) }] as const,
  );
  return { version: db.version, stores: Object.fromEntries(await Promise.all(stores)) };
}
