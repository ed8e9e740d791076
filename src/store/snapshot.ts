// Checking and folding a long log takes seconds, so a checkpoint is stored beside it. It is only ever a short cut:
// it is used if the entries and the program are, to the letter, those that made it, and otherwise made again.
import type { Entry } from '@/chronicle/log/entry';
import { resumed, snapshotOf, type Journal, type Snapshot } from '@/chronicle/log/journal';
import { readJournal, type Reading } from '@/chronicle/log/read';
import { database, writableDatabase } from './database';
import { digestOf, parsed } from './entry-doc';
import { blankJournal } from './store';

const LONG_LOG = 3000;
const STALE_AFTER = 500;

/** `snapshot` is of the document's first `size` texts. */
interface Kept {
  size: number;
  digest: number;
  snapshot: Snapshot;
}

const withProgram = (texts: readonly string[]): number =>
  digestOf([...document.scripts].map(({ text }) => text).concat(texts));

/** The development server does not put the program in the page, so there a change to it would go unseen. */
const needsSnapshot = (texts: readonly string[]): boolean => import.meta.env.PROD && texts.length >= LONG_LOG;

/** `journal` is what `texts` read as. */
export async function keepSnapshot(id: string, texts: readonly string[], journal: Journal): Promise<void> {
  const snapshot = needsSnapshot(texts) && snapshotOf(journal);
  if (!snapshot) return;
  const kept: Kept = { size: texts.length, digest: withProgram(texts), snapshot };
  await writableDatabase()
    .then((db) => db.put('snapshots', kept, id))
    .catch(() => undefined);
}

async function fromSnapshot(id: string, texts: readonly string[]) {
  const kept = (await (await database()).get('snapshots', id)) as Kept | undefined;
  const known = texts.slice(0, kept?.size ?? 0);
  if (!kept || withProgram(known) !== kept.digest) return undefined;
  return { size: kept.size, journal: resumed(blankJournal(), known.map(parsed) as Entry[], kept.snapshot) };
}

/** Reads a whole stored log, by its snapshot if it has a true one. */
export async function readWithSnapshot(id: string, texts: readonly string[]): Promise<Reading> {
  const known = needsSnapshot(texts) ? await fromSnapshot(id, texts).catch(() => undefined) : undefined;
  const rest = texts.slice(known?.size);
  const read = readJournal(rest.map(parsed), known?.journal ?? blankJournal());
  // An entry that reaches back past the checkpoint has made it useless.
  const served = read.journal.checkpoints[1] === known?.journal.checkpoints[1] && rest.length < STALE_AFTER;
  if (!served && read.faults.length === 0) void keepSnapshot(id, texts, read.journal);
  return read;
}
