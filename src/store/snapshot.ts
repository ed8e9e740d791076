import type { Entry } from '@/chronicle/log/entry';
import { resumed, snapshotOf, type Journal, type Snapshot as Fold } from '@/chronicle/log/journal';
import { readJournal, type Reading } from '@/chronicle/log/read';
import { database, writableDatabase } from './connection';
import { PAGE, pageText, type StoredLog } from './database';
// Checking and folding a long log takes seconds, so a checkpoint is stored beside it. It is only ever a short cut:
// it is used if the entries and the program are, to the letter, those that made it, and otherwise made again.
import { blankJournal } from './store';

const LONG_LOG = 3000;
const STALE_AFTER = 500;

interface Snapshot {
  /** How many entries the journal had. */
  length: number;
  digest: number;
  fold: Fold;
}

/** FNV-1a of the program and the entries. `pages` saves writing out those that are at hand as text. */
function digestOf(entries: readonly unknown[], pages: readonly unknown[] = []): number {
  const texts = [...document.scripts].map(({ text }) => text);
  for (let page = 0; page * PAGE < entries.length; page++) {
    const whole = (page + 1) * PAGE <= entries.length && pages[page];
    texts.push(typeof whole === 'string' ? whole : pageText(entries, page));
  }
  let hash = 0x811c9dc5;
  for (const text of texts) {
    for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash;
}

/** The development server does not put the program in the page, so there a change to it would go unseen. */
const needsSnapshot = (entries: readonly unknown[]): boolean => import.meta.env.PROD && entries.length >= LONG_LOG;

export async function keepSnapshot(id: string, journal: Journal, pages?: readonly unknown[]) {
  const [{ entries }, fold] = [journal, snapshotOf(journal)];
  if (!fold || !needsSnapshot(entries)) return;
  const snapshot: Snapshot = { length: entries.length, digest: digestOf(entries, pages), fold };
  await writableDatabase()
    .then((db) => db.put('snapshots', snapshot, id))
    .catch(() => undefined);
}

async function fromSnapshot(id: string, { stored, pages }: StoredLog): Promise<Journal | undefined> {
  const snapshot = (await (await database()).get('snapshots', id)) as Snapshot | undefined;
  const entries = stored.slice(0, snapshot?.length ?? 0);
  if (!snapshot || digestOf(entries, pages) !== snapshot.digest) return undefined;
  return resumed(blankJournal(), entries as Entry[], snapshot.fold);
}

/** Reads a whole stored log, by its snapshot if it has a true one. */
export async function readWithSnapshot(id: string, log: StoredLog): Promise<Reading> {
  const { stored, pages, faults } = log;
  if (faults.length > 0 || !needsSnapshot(stored)) return readJournal(stored, blankJournal());
  const known = await fromSnapshot(id, log).catch(() => undefined);
  const rest = stored.slice(known?.entries.length);
  const read = readJournal(rest, known ?? blankJournal());
  // An amendment that reaches back past the checkpoint has made it useless.
  const served = read.journal.checkpoints[1] === known?.checkpoints[1] && rest.length < STALE_AFTER;
  if (!served && read.faults.length === 0) void keepSnapshot(id, read.journal, pages);
  return read;
}
