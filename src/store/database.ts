// The log in IndexedDB. Entries are kept as JSON text in pages, because reading a row for each is several times slower.
import * as v from 'valibot';
import { withCommas } from '@/basics/words';
import { FORMAT_VERSION, versionFaults } from '@/chronicle/log/backup';
import { wallTime, type Entry } from '@/chronicle/log/entry';
import { database, writableDatabase } from './connection';

export const PAGE = 100;

const infoSchema = v.object({
  id: v.string(),
  name: v.fallback(v.string(), 'Unnamed'),
  version: v.fallback(v.number(), FORMAT_VERSION),
  /** How many entries are stored, and the id of the last. */
  length: v.fallback(v.number(), 0),
  last: v.fallback(v.string(), ''),
  /** The wall time of the last write or opening. */
  usedAt: v.fallback(wallTime, 0),
});
export type ChronicleInfo = v.InferOutput<typeof infoSchema>;

const infoIn = (record: unknown): ChronicleInfo | undefined =>
  v.is(infoSchema, record) ? v.parse(infoSchema, record) : undefined;

/** The time now, but later than any of these was used, so that the order holds if the clock has gone back. */
const usedAfter = (records: readonly unknown[]): number =>
  Math.max(Date.now(), ...records.map((record) => (infoIn(record)?.usedAt ?? 0) + 1));

/** The place that a tab has reached in the stored log. */
export interface Mark {
  length: number;
  last?: string;
}

const NOWHERE: Mark = { length: 0 };
export const markAt = (entries: readonly Entry[], length: number): Mark => ({ length, last: entries[length - 1]?.id });
const endsAt = (info: Mark = NOWHERE, mark: Mark): boolean => info.length === mark.length && info.last === mark.last;

export const idOf = (stored: unknown): unknown => (stored as Partial<Entry> | null | undefined)?.id;
const pageOf = (index: number): number => Math.floor(index / PAGE);
export const pageText = (entries: readonly unknown[], page: number): string =>
  JSON.stringify(entries.slice(page * PAGE, (page + 1) * PAGE));
const pagesFrom = (id: string, page: number) => IDBKeyRange.bound([id, page], [id, Infinity]);

/** The most recently used comes first. */
export async function listChronicles(): Promise<ChronicleInfo[]> {
  const all = await (await database()).getAll('chronicles');
  return all.flatMap((record) => infoIn(record) ?? []).sort((a, b) => b.usedAt - a.usedAt);
}

export interface StoredLog {
  /** None if the chronicle is not stored. */
  info?: ChronicleInfo;
  deleted?: boolean;
  /** The place in the log of the first of `stored`, which are not yet checked. */
  start: number;
  stored: unknown[];
  /** The pages that they were read from. */
  pages: unknown[];
  /** Those pages that are not lists of entries. */
  unreadable: unknown[];
  faults: string[];
}

function entriesOn(page: unknown): unknown[] | undefined {
  try {
    const entries: unknown = JSON.parse(page as string);
    return Array.isArray(entries) ? entries : undefined;
  } catch {
    return undefined;
  }
}

/** The stored entries after `mark`, or all of them if the stored log does not pass through it. */
export async function readLog(id: string, mark = NOWHERE): Promise<StoredLog> {
  const db = await database();
  const transaction = db.transaction(['chronicles', 'pages']);
  const record = infoIn(await transaction.objectStore('chronicles').get(id));
  const nothing = { start: 0, stored: [], pages: [], unreadable: [], faults: [] };
  if (!record) return { ...nothing, deleted: await db.get('deleted', id) };
  const info = { ...record, version: Math.max(record.version, db.version) };
  const faults = versionFaults(info.version);
  if (endsAt(info, mark)) return { ...nothing, info, start: mark.length, faults };

  const first = pageOf(Math.max(0, mark.length - 1));
  const pages = await transaction.objectStore('pages').getAll(pagesFrom(id, first));
  const read = pages.map(entriesOn);
  const stored = read.flatMap((entries) => entries ?? []);
  const known = mark.length - first * PAGE;
  if (mark.length > 0 && idOf(stored[known - 1]) !== mark.last) return readLog(id);

  const found = first * PAGE + stored.length;
  if (found !== info.length) {
    const [should, does] = [info.length, found].map(withCommas);
    faults.push(`Part of its stored log is missing or damaged: it should have ${should} entries, and has ${does}.`);
  }
  const unreadable = pages.filter((_, index) => !read[index]);
  return { info, start: mark.length, stored: stored.slice(known), pages, unreadable, faults };
}

/** Stores the entries from `start` on, all or none. It settles only when they are on the disk. */
export async function writeLog(id: string, name: string, entries: readonly Entry[], start: number): Promise<void> {
  const db = await writableDatabase();
  const transaction = db.transaction(['chronicles', 'pages', 'deleted'], 'readwrite', { durability: 'strict' });
  const [chronicles, pages] = [transaction.objectStore('chronicles'), transaction.objectStore('pages')];
  // A request that fails takes the transaction with it, which then gives the cause.
  const send = (request: Promise<unknown>) => void request.catch(() => undefined);
  const write = async () => {
    const info = infoIn(await chronicles.get(id));
    const changed = info ? info.version > FORMAT_VERSION : await transaction.objectStore('deleted').get(id);
    if (changed || !endsAt(info, markAt(entries, start))) throw new Error('The stored log has changed.');
    // If a page has been lost since it was read, this tab has all of them.
    const first = (await pages.count(pagesFrom(id, 0))) === Math.ceil(start / PAGE) ? pageOf(start) : 0;
    if (first === 0) send(pages.delete(pagesFrom(id, 0)));
    for (let page = first; page * PAGE < entries.length; page++) {
      send(pages.put(pageText(entries, page), [id, page]));
    }
    const mark = markAt(entries, entries.length);
    send(
      chronicles.put({
        id,
        name,
        version: FORMAT_VERSION,
        ...mark,
        usedAt: usedAfter(info ? [info] : await chronicles.getAll()),
      }),
    );
  };
  // Left alone after a throw, the transaction would commit the pages written so far.
  const abandon = (error: unknown) => {
    transaction.abort();
    throw error;
  };
  await Promise.all([write().catch(abandon), transaction.done]);
}

export async function markUsed(id: string): Promise<void> {
  const transaction = (await writableDatabase()).transaction('chronicles', 'readwrite');
  const touch = async () => {
    const [record, all] = await Promise.all([transaction.store.get(id), transaction.store.getAll()]);
    if (v.is(infoSchema, record)) await transaction.store.put({ ...record, usedAt: usedAfter(all) });
  };
  await Promise.all([touch(), transaction.done]);
}

export async function deleteLog(id: string): Promise<void> {
  const db = await writableDatabase();
  // Apart from the rest, because a full disk refuses it and must still allow the deletion.
  await db.put('deleted', true, id).catch(() => undefined);
  const transaction = db.transaction(['chronicles', 'pages', 'snapshots', 'files'], 'readwrite', {
    durability: 'strict',
  });
  await Promise.all([
    ...(['chronicles', 'snapshots', 'files'] as const).map((name) => transaction.objectStore(name).delete(id)),
    transaction.objectStore('pages').delete(pagesFrom(id, 0)),
    transaction.done,
  ]);
}
