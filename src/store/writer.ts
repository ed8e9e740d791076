import { typeOf } from '@/chronicle/engine';
// Every change to the log goes through here: take the lock, read the tail, decide, paint, commit.
import { extend, journalOf, type Journal } from '@/chronicle/log/journal';
import { readJournal } from '@/chronicle/log/read';
import { disconnect, whenStorageIsLost } from './connection';
import { idOf, markAt, readLog, writeLog } from './database';
import { takeLock, type Release } from './lock';
import { setJournal, isReadOnly, useSkein, type SaveState, type Skein } from './store';

const RETRY_AFTER = 2000;
const LONG_WAIT = 1500;

/** `stuck` says that the sender cannot save, and keeps the lock. */
interface News {
  chronicle: string;
  stuck: boolean;
}

const channel = new BroadcastChannel('skein');
/** How many of the open journal's entries are known to be stored. */
let saved = 0;
/** How many of them the ST has in a file. */
let copied = 0;
/** Why storage last failed, until it works again. */
let failure: Error | undefined;
/** Set while this tab has the lock. It keeps it until all its entries are saved. */
let release: Release | undefined;
/** The chronicles whose lock another tab is keeping. */
const keptElsewhere = new Set<string>();
let queue: Promise<unknown> = Promise.resolve();
let queued = 0;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Runs this tab's storage work one piece at a time, in order. */
export function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = queue.then(work);
  queue = result.catch(() => undefined);
  return result;
}

const openEntries = () => useSkein.getState().decided.entries;
const hasUnsaved = (): boolean => saved < openEntries().length;

/** Whether the ST has done something that is neither stored nor in a file. */
export const hasOnlyCopy = (): boolean =>
  openEntries()
    .slice(Math.max(saved, copied))
    .some((entry) => !typeOf(useSkein.getState().journal.engine, entry).automatic);

export const markCopied = (length: number): void => void (copied = length);

function saveStateOf(skein: Skein): SaveState {
  if (isReadOnly(skein)) return 'read-only';
  if (keptElsewhere.has(skein.chronicleId)) return 'waiting';
  if (failure) return 'not-saved';
  return queued > 0 || hasUnsaved() ? 'saving' : 'saved';
}

const showSaveState = (): void => useSkein.setState((skein) => ({ saveState: saveStateOf(skein), failure }));

function letGo(): void {
  release?.();
  release = undefined;
}

/** Makes a journal the open one. Its first `stored` entries are in the database. Only for use `inTurn`. */
export function adopt(chronicleId: string, journal: Journal, stored: number, more: Partial<Skein>): void {
  letGo();
  [saved, copied, failure] = [stored, journal.entries.length, undefined];
  setJournal(journal, { chronicleId, faults: [], deleted: false, refusal: undefined, ...more });
  showSaveState();
}

/** Takes in what other tabs have written. Whatever this tab has and storage lacks goes after it, to be saved. */
async function readTail(): Promise<void> {
  if (isReadOnly(useSkein.getState())) return;
  const { chronicleId, decided: journal } = useSkein.getState();
  const own = journal.entries;
  const { start, stored, deleted, faults } = await readLog(chronicleId, markAt(own, saved));
  if (deleted) return useSkein.setState({ deleted });
  if (stored.every((entry, index) => index + start < own.length && idOf(entry) === own[index + start]?.id)) {
    // Nothing is new. If storage was cleared or set back, what it has lost is now unsaved.
    if (faults.length > 0) useSkein.setState({ faults });
    else saved = start + stored.length;
    return;
  }
  const shared = start === own.length ? journal : journalOf(journal.engine, own.slice(0, start));
  const read = readJournal(stored, shared);
  const ids = new Set(read.journal.entries.slice(start).map(({ id }) => id));
  const lacking = own.slice(start).filter(({ id }) => !ids.has(id));
  const merged = extend(read.journal, lacking);
  [saved, copied] = [read.journal.entries.length, 0];
  setJournal(merged, { faults: [...faults, ...read.faults] });
}

/** Tells the other tabs, and this tab's list of chronicles, that a chronicle has changed. */
export function announce(chronicle: string, stuck = false): void {
  channel.postMessage({ chronicle, stuck } satisfies News);
  useSkein.setState(({ changes }) => ({ changes: changes + 1 }));
}

const mustSave = (): boolean => hasUnsaved() && !isReadOnly(useSkein.getState());

async function commit(): Promise<void> {
  const { chronicleId, decided: journal } = useSkein.getState();
  await writeLog(chronicleId, journal.state.name, journal.entries, saved);
  saved = journal.entries.length;
}

/** If storage fails, play goes on in memory, and the screen says why. */
async function tryStorage(work: () => Promise<void>): Promise<Error | undefined> {
  try {
    await work();
    return undefined;
  } catch (error) {
    disconnect();
    return error instanceof Error ? error : new Error('The write was called off.');
  }
}

async function lock(): Promise<void> {
  if (release) return;
  const { chronicleId } = useSkein.getState();
  const slow = setTimeout(() => {
    keptElsewhere.add(chronicleId);
    showSaveState();
  }, LONG_WAIT);
  release = await takeLock(chronicleId);
  clearTimeout(slow);
  keptElsewhere.delete(chronicleId);
}

/**
 * Runs `work` on the whole of the latest log, while no other tab can write, then saves what it has added.
 * The result comes as soon as it is decided, so that the screen does not wait for the disk.
 */
export function withLog<T>(work: () => T): Promise<T> {
  queued += 1;
  showSaveState();
  return new Promise((resolve, reject) => {
    void inTurn(async () => {
      if (!isReadOnly(useSkein.getState())) await lock();
      const unread = await tryStorage(readTail);
      try {
        resolve(work());
      } catch (error) {
        reject(error as Error);
      }
      // What was shown early and then refused comes off the screen.
      setJournal(useSkein.getState().decided);
      const writes = mustSave();
      failure = writes ? await tryStorage(commit) : unread;
      if (writes) announce(useSkein.getState().chronicleId, mustSave());
      if (!mustSave()) letGo();
      clearTimeout(retry);
      if (failure) retry = setTimeout(() => void save(), RETRY_AFTER);
      queued -= 1;
      showSaveState();
    });
  });
}

export const save = (): Promise<void> => withLog(() => undefined);

/** Reading needs no lock, unless it shows that there is something to write. */
export const catchUp = (): Promise<void> =>
  inTurn(async () => {
    if (!useSkein.getState().chronicleId) return;
    const unread = await tryStorage(readTail);
    if (unread || hasUnsaved()) void save();
    else showSaveState();
  });

async function waitForOtherTab(chronicle: string): Promise<void> {
  if (keptElsewhere.has(chronicle) || release) return;
  keptElsewhere.add(chronicle);
  showSaveState();
  (await takeLock(chronicle))();
  keptElsewhere.delete(chronicle);
  await catchUp();
}

/** Keeps this tab level with storage and with other tabs, and warns before it closes with something unsaved. */
export function watchStorage(): void {
  channel.addEventListener('message', ({ data: { chronicle, stuck } }: MessageEvent<News>) => {
    useSkein.setState(({ changes }) => ({ changes: changes + 1 }));
    if (chronicle === useSkein.getState().chronicleId) void (stuck ? waitForOtherTab(chronicle) : catchUp());
  });
  whenStorageIsLost(() => void catchUp());
  // A frozen tab misses its messages.
  document.addEventListener('visibilitychange', () => void catchUp());
  window.addEventListener('beforeunload', (event) => {
    if (hasUnsaved() || useSkein.getState().undecided > 0) event.preventDefault();
  });
}
