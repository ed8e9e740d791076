// Reading a stored chronicle. Whatever cannot be read is named, and never taken for empty.
import * as Y from 'yjs';
import { withCommas } from '@/basics/words';
import { FORMAT_VERSION, versionFaults } from '@/chronicle/log/backup';
import { infoIn, type ChronicleInfo } from './catalogue';
import { database, rowsOf } from './database';
import { covers, holdingOf, parsed, sizeOf, textsIn, textsOnRow } from './entry-doc';

export interface Stored {
  info: ChronicleInfo;
  /** The text of each entry that can be found, not yet checked. */
  texts: string[];
  /** What is legible in rows that are damaged. */
  unreadable: unknown[];
  faults: string[];
  /** Only for a whole log that is not in format 1. */
  doc?: Y.Doc;
  /** Some of it came from the host, and has yet to be stored here. */
  isFetched?: true;
}

/** Nothing if any row is damaged. */
export function docOfRows(rows: readonly unknown[]): Y.Doc | undefined {
  const doc = new Y.Doc();
  try {
    Y.transact(doc, () => rows.forEach((row) => Y.applyUpdate(doc, row as Uint8Array)), undefined, false);
    return doc;
  } catch {
    return undefined;
  }
}

/** Format 1 keeps a list of entries as JSON text on each page. */
function textsOnPage(page: unknown): string[] | undefined {
  const entries = parsed(page as string);
  return Array.isArray(entries) ? entries.map((entry) => JSON.stringify(entry)) : undefined;
}

function rowByRow(rows: readonly unknown[], textsOn: typeof textsOnRow) {
  const read = rows.map(textsOn);
  const legible = (row: unknown) => (ArrayBuffer.isView(row) ? new TextDecoder().decode(row) : row);
  return { texts: read.flatMap((texts) => texts ?? []), unreadable: rows.filter((_, at) => !read[at]).map(legible) };
}

function partIsMissing(expected: number, found: number): string {
  const count =
    expected === found ? '' : `: it should have ${withCommas(expected)} entries, and has ${withCommas(found)}`;
  return `Part of its stored log is missing or damaged${count}.`;
}

export async function readStored(id: string): Promise<Stored | 'deleted' | undefined> {
  const db = await database();
  const reading = db.transaction([...db.objectStoreNames]);
  const record = infoIn(await reading.objectStore('chronicles').get(id));
  if (!record) return (await reading.objectStore('deleted').get(id)) && 'deleted';
  const isOriginal = record.version < FORMAT_VERSION;
  const rows = await reading.objectStore(isOriginal ? 'pages' : 'updates').getAll(rowsOf(id));
  const faults = versionFaults(Math.max(record.version, db.version));
  const info = db.version > FORMAT_VERSION && !isOriginal ? { ...record, version: db.version } : record;

  const doc = isOriginal ? undefined : docOfRows(rows);
  if (doc && covers(holdingOf(doc), info.holds))
    return { info, doc, texts: textsIn(doc).toArray(), unreadable: [], faults };
  const { texts, unreadable } = rowByRow(rows, isOriginal ? textsOnPage : textsOnRow);
  const expected = isOriginal ? info.length : sizeOf(info.holds);
  if (!isOriginal || texts.length !== expected || unreadable.length > 0)
    faults.push(partIsMissing(expected, texts.length));
  return { info, texts, unreadable, faults };
}
