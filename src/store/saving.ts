// Keeps the open document and storage level, and says where that stands.
import * as Y from 'yjs';
import { disconnect, whenStorageIsLost } from './database';
import { thisDevice } from './device';
import { holdingOf, textsIn, updateSince } from './entry-doc';
import { openDoc, stopWriting, type Origin } from './open-doc';
import { readStored } from './read-stored';
import { isReadOnly, useSkein, type SaveState, type Skein } from './store';
import { replaceOriginal, writeStored, type About, type Migration } from './write-stored';

const RETRY_AFTER = 2000;
export const STAYS_OPEN = 'This chronicle is not saved, so it stays open. Download a backup first.';

const news = new BroadcastChannel('skein-storage');
/** How large the open document was when it was last known to be stored, and when it was last put in a file. */
let [saved, copied] = [0, 0];
/** Set until the open chronicle's format 1 original has been replaced. */
let migration: Migration | undefined;
let queue = Promise.resolve();
let isQueued = false;
let retry: ReturnType<typeof setTimeout> | undefined;

const size = (): number => textsIn(openDoc()).length;
export const hasUnsaved = (): boolean => saved < size();
/** Whether this tab has something that is neither stored nor in a file. */
export const hasOnlyCopy = (): boolean => Math.max(saved, copied) < size();

function saveStateOf(skein: Skein): SaveState {
  if (isReadOnly(skein)) return 'read-only';
  if (skein.failure) return 'not-saved';
  return hasUnsaved() ? 'saving' : 'saved';
}

const showSaveState = (): void =>
  useSkein.setState((skein) => ({
    saveState: saveStateOf(skein),
    refusal: skein.refusal === STAYS_OPEN && !hasOnlyCopy() ? undefined : skein.refusal,
  }));

/** Gives the function to call once all that is on screen at this moment is in a file. */
export function copying(): () => void {
  const [doc, length] = [openDoc(), size()];
  return () => {
    if (doc === openDoc()) copied = length;
    showSaveState();
  };
}

const countChange = (): void => useSkein.setState(({ changes }) => ({ changes: changes + 1 }));

/** Tells every tab that what is stored has changed. */
export function announce(): void {
  news.postMessage(undefined);
  countChange();
}

export function aboutOf({ chronicleId: id, journal, made }: Pick<Skein, 'chronicleId' | 'journal' | 'made'>): About {
  return { id, name: journal.state.name, length: journal.entries.length, made, device: thisDevice() };
}

async function takeInStored(doc: Y.Doc, id: string): Promise<void> {
  const stored = await readStored(id);
  if (!stored || doc.isDestroyed) return;
  if (stored === 'deleted') return stopWriting({ deleted: true });
  if (stored.faults.length > 0) return stopWriting({ faults: stored.faults });
  if (!stored.doc) return stopWriting({ faults: ['An older Skein has changed it since it was opened. Reload.'] });
  Y.applyUpdate(doc, updateSince(stored.doc, holdingOf(doc)), 'storage' satisfies Origin);
}

async function bringLevel(doc: Y.Doc): Promise<void> {
  const atFirst = useSkein.getState();
  const id = atFirst.chronicleId;
  const about = () => aboutOf(doc === openDoc() ? useSkein.getState() : atFirst);
  if (migration) await replaceOriginal(id, migration).then(announce);
  while (!doc.isDestroyed) {
    migration = undefined;
    const length = size();
    const outcome = await writeStored(about, doc).catch(async (error: unknown) => {
      // A chronicle that a newer Skein has taken over is read only.
      if ((error as Error | null)?.name === 'VersionError') await takeInStored(doc, id).catch(() => undefined);
      throw error;
    });
    if (outcome === 'written') announce();
    if (outcome === 'unread') await takeInStored(doc, id);
    else if (doc === openDoc()) saved = length;
    if (outcome !== 'unread' && !hasUnsaved()) return;
  }
}

async function attempt(): Promise<void> {
  isQueued = false;
  const doc = openDoc();
  const failure = await bringLevel(doc).catch((error: unknown) => {
    disconnect();
    return (error as Error | null) ?? new Error('The write was called off.');
  });
  if (doc !== openDoc()) return;
  clearTimeout(retry);
  if (failure) retry = setTimeout(() => void save(), RETRY_AFTER);
  useSkein.setState({ failure: failure ?? undefined });
  showSaveState();
}

/** Takes in what storage has and this tab lacks, and stores the rest. If that fails, play goes on in memory. */
export function save(): Promise<void> {
  if (!useSkein.getState().chronicleId) return queue;
  if (!isQueued) queue = queue.then(attempt);
  isQueued = true;
  showSaveState();
  return queue;
}

/** Where a document is kept as it opens: here, in a file or nowhere, or in a format 1 original. */
export type Kept = 'stored' | 'elsewhere' | 'nowhere' | Migration;

/** Starts on the document that has just been opened. */
export function keepSaved(kept: Kept): void {
  saved = kept === 'stored' ? size() : 0;
  copied = kept === 'stored' || kept === 'nowhere' ? 0 : size();
  migration = typeof kept === 'object' ? kept : undefined;
  openDoc().on('update', () => void save());
  void save();
}

export function watchStorage(): void {
  news.onmessage = () => {
    countChange();
    void save();
  };
  whenStorageIsLost((isCleared) => {
    if (isCleared) saved = 0;
    void save();
  });
  // A frozen tab misses its messages.
  document.addEventListener('visibilitychange', () => void save());
  window.addEventListener('beforeunload', (event) => {
    if (hasUnsaved()) event.preventDefault();
  });
}
