// Every change to the log goes through here: take the lock, read the tail, decide, paint, commit.
import { journalOf, type Journal } from '@/chronicle/journal';
import { readJournal } from '@/chronicle/read';
import { readLog, writeLog } from './database';
import { takeLock, type Release } from './lock';
import { useSkein, viewOf, type Skein } from './store';

const RETRY_AFTER = 2000;
const LONG_WAIT = 1500;

const channel = new BroadcastChannel('skein');
/** How many of the open journal's entries are known to be stored. */
let saved = 0;
/** Set while this tab has the lock. It keeps it until all its entries are saved. */
let release: Release | undefined;
let queue: Promise<unknown> = Promise.resolve();
let waiting = 0;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Runs this tab's storage work one piece at a time, in order. */
export function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = queue.then(work);
  queue = result.catch(() => undefined);
  return result;
}

export const hasUnsaved = (): boolean => saved < useSkein.getState().journal.entries.length;

/** Makes a journal the open one. Its first `stored` entries are in the database. */
export function adopt(chronicleId: string, journal: Journal, stored: number, more: Partial<Skein>): void {
  saved = stored;
  useSkein.setState({ ...viewOf(journal), chronicleId, faults: [], refusal: undefined, saveState: 'saved', ...more });
}

/** Takes in what other tabs have written. */
async function readTail(): Promise<void> {
  const { chronicleId, faults: known } = useSkein.getState();
  if (known.length > 0) return;
  const { info, stored } = await readLog(chronicleId, saved);
  // Storage has been cleared, so the whole log is written again.
  if (!info) saved = 0;
  if (stored.length === 0) return;
  const { journal } = useSkein.getState();
  const before = journal.entries.slice(0, saved);
  const { journal: read, faults } = readJournal(stored, hasUnsaved() ? journalOf(before) : journal);
  const entries = read.entries.slice(saved);
  const ids = new Set(entries.map(({ id }) => id));
  const unsaved = journal.entries.slice(saved).filter(({ id }) => !ids.has(id));
  const merged = hasUnsaved() ? journalOf([...before, ...entries, ...unsaved]) : read;
  saved += entries.length;
  useSkein.setState({ ...viewOf(merged), faults });
}

async function commit(): Promise<void> {
  const { chronicleId, journal, faults } = useSkein.getState();
  if (!hasUnsaved() || faults.length > 0) return;
  await writeLog(chronicleId, journal.state.name, journal.entries, saved);
  saved = journal.entries.length;
  channel.postMessage(chronicleId);
}

async function lock(): Promise<void> {
  if (release) return;
  const slow = setTimeout(() => useSkein.setState({ saveState: 'waiting' }), LONG_WAIT);
  release = await takeLock(useSkein.getState().chronicleId);
  clearTimeout(slow);
}

function finish(): void {
  waiting -= 1;
  clearTimeout(retry);
  if (hasUnsaved()) {
    retry = setTimeout(() => void withLog(() => undefined), RETRY_AFTER);
  } else {
    release?.();
    release = undefined;
  }
  useSkein.setState({ saveState: hasUnsaved() ? 'not-saved' : waiting > 0 ? 'saving' : 'saved' });
}

/**
 * Runs `decide` on the whole of the latest log, while no other tab can write, then saves what it has added.
 * The result comes as soon as it is decided, so that the screen does not wait for the disk.
 */
export function withLog<T>(decide: () => T): Promise<T> {
  waiting += 1;
  if (useSkein.getState().saveState === 'saved') useSkein.setState({ saveState: 'saving' });
  return new Promise((resolve, reject) => {
    void inTurn(async () => {
      await lock();
      // If storage fails, play goes on in memory, and `finish` says so and tries again.
      await readTail().catch(() => undefined);
      try {
        resolve(decide());
      } catch (error) {
        reject(error as Error);
      }
      await commit().catch(() => undefined);
      finish();
    });
  });
}

export function followOtherTabs(): void {
  channel.addEventListener('message', ({ data }) => {
    if (data === useSkein.getState().chronicleId) inTurn(readTail).catch(() => undefined);
  });
}
