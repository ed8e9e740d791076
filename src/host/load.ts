// Reading a chronicle's document from its rows, and mending what is damaged.
import * as Y from 'yjs';
import { counted } from '@/basics/words';
import { dayOf } from '@/store/backup-name';
import { covers, holdingOf, textsIn, textsOnRow } from '@/store/entry-doc';
import { fileBackup } from './backup-files';
import type { ChronicleRecord, Shelf } from './shelf';

/** More than these are slow to read, and are made one. */
const MOST_ROWS = 2000;

export interface Place {
  path: string;
  notify(notice: string): void;
}

export const newRecord = (id: string): ChronicleRecord => ({ id, name: 'Unnamed', usedAt: 0, holds: {}, rows: 0 });

/**
 * A document hides what follows a gap, so all that is legible goes into a file first. Then the host keeps, and claims,
 * only what it can serve, and any device that has the rest sends it.
 */
async function salvage(shelf: Shelf, place: Place, record: ChronicleRecord, doc: Y.Doc, rows: Buffer[]) {
  const texts = rows.flatMap((row) => textsOnRow(row) ?? []);
  const when = `${dayOf(Date.now())} salvaged ${Date.now().toString(36)}`;
  const file = texts.length > 0 && (await fileBackup(place.path, record, { texts, when }));
  doc.store.pendingStructs = null;
  if (textsIn(doc).length === 0) await shelf.remove(record.id, { tombstone: false });
  else await shelf.rewrite({ ...record, holds: holdingOf(doc) }, Y.encodeStateAsUpdate(doc));
  const rest = file ? ` The ${counted(texts.length, 'entry', 'entries')} that could be read went into ${file}.` : '';
  place.notify(
    `“${record.name}” was damaged in ${place.path}. Any browser that has it fills in what is missing.${rest}`,
  );
}

/** It stops short of the first row that Yjs cannot take, which is then mended as any gap is. */
function docOfSoundRows(rows: Buffer[]): Y.Doc {
  const doc = new Y.Doc();
  let sound = 0;
  try {
    doc.transact(() => rows.forEach((row) => (Y.applyUpdate(doc, row), sound++)));
    return doc;
  } catch {
    return docOfSoundRows(rows.slice(0, Math.min(sound, rows.length - 1)));
  }
}

export async function load(shelf: Shelf, place: Place, id: string): Promise<Y.Doc> {
  const stored = await shelf.rowsOf(id);
  const rows = stored.filter((row) => row !== undefined);
  const doc = docOfSoundRows(rows);
  const record = shelf.records.get(id) ?? newRecord(id);
  const holds = holdingOf(doc);
  const isWhole = rows.length === stored.length && covers(holds, record.holds) && !doc.store.pendingStructs;
  if (!isWhole) await salvage(shelf, place, record, doc, rows);
  else if (rows.length !== record.rows || rows.length > MOST_ROWS) {
    await shelf.rewrite({ ...record, holds }, Y.encodeStateAsUpdate(doc));
  }
  return doc;
}
