// "Keep a copy in a file": a backup that is written again whenever play stops.
import { create } from 'zustand';
import { endScene } from '@/chronicle/time/scene-entries';
import { endNight, pauseAll } from '@/chronicle/time/time-entries';
import { backupOfOpen } from './backups';
import { database, writableDatabase } from './database';
import { useSkein } from './store';

declare global {
  interface Window {
    showSaveFilePicker?(options: { suggestedName: string }): Promise<FileSystemFileHandle>;
  }
  interface FileSystemFileHandle {
    requestPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
  }
}

export const COPIED_AFTER: readonly string[] = [pauseAll.type, endScene.type, endNight.type];

interface FileCopy {
  /** `null` once the ST has stopped it. */
  file?: FileSystemFileHandle | null;
  /** Why the last write failed. */
  failure?: string;
}

const useCopies = create<Record<string, FileCopy>>(() => ({}));
const NO_COPY: FileCopy = {};
const openId = (): string => useSkein.getState().chronicleId;

export function useFileCopy(): FileCopy {
  const id = useSkein((skein) => skein.chronicleId);
  return useCopies((copies) => copies[id] ?? NO_COPY);
}

/** Any tab may have chosen the file. If storage has lost it, this tab still knows it. */
export async function findCopy(id = openId()): Promise<FileCopy['file']> {
  const stored = await database()
    .then((db) => db.get('files', id))
    .catch(() => undefined);
  if (stored !== undefined) useCopies.setState((copies) => ({ [id]: { ...copies[id], file: stored } }));
  return useCopies.getState()[id]?.file;
}

async function copyToFile(id: string): Promise<void> {
  const file = await findCopy(id);
  if (!file) return;
  try {
    if ((await file.requestPermission({ mode: 'readwrite' })) !== 'granted') throw new Error('Permission was refused.');
    // Part of a chronicle, or another one, must not take the place of a whole copy.
    if (openId() !== id || useSkein.getState().faults.length > 0) return;
    const { text, written } = backupOfOpen();
    // The browser writes beside the file and swaps on closing, so a failure leaves the last copy whole.
    await new Blob([text]).stream().pipeTo(await file.createWritable());
    written?.();
    useCopies.setState({ [id]: { file } });
  } catch (error) {
    useCopies.setState({ [id]: { file, failure: (error as Error).message } });
  }
}

let writing = Promise.resolve();

/** One at a time, so that an older copy never finishes last. */
export function writeCopy(): Promise<void> {
  const id = openId();
  return (writing = writing.then(() => copyToFile(id)));
}

export async function keepCopyIn(file: FileSystemFileHandle | null): Promise<void> {
  const id = openId();
  useCopies.setState({ [id]: { file } });
  const db = await writableDatabase().catch(() => undefined);
  // A full disk refuses the new choice, and the old one must not then outlast it.
  await db?.put('files', file, id).catch(() => db.delete('files', id).catch(() => undefined));
  await writeCopy();
}
