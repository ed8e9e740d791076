import { create } from 'zustand';
import { refuse, type Result } from '@/basics/problem';
import { counted } from '@/basics/words';
import { checkBackupSize, readBackup, versionFaults, type Backup } from '@/chronicle/log/backup';
import type { Journal } from '@/chronicle/log/journal';
import { isBegun, readInSteps, type Reading } from '@/chronicle/log/read';
import { noteBackup } from './backups';
import { breathe } from './breathe';
import { createChronicle } from './chronicles';
// Restoring a backup. It is read whole before anything is stored, and always becomes a chronicle of its own.
import { blankJournal } from './store';

interface Restore {
  /** From 0 to 1, while a file is being read. */
  progress?: number;
  refusal?: string;
  faults?: readonly string[];
  /** What can be read of a file that has faults. */
  part?: { length: number; restore(): Promise<void> };
  restored?: { chronicle: string; words: string };
}

/** It outlives the screen, which is drawn afresh for the restored chronicle. */
export const useRestore = create<Restore>(() => ({}));
const show = (restore: Restore): void => useRestore.setState(restore, true);

export function forgetRefusal(): void {
  if (useRestore.getState().refusal) show({});
}

async function readFile(file: File): Promise<Result<Backup>> {
  const size = checkBackupSize(file.size);
  if (!size.ok) return size;
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes ? readBackup(new Uint8Array(bytes)) : refuse('unread', 'The browser could not open that file.');
}

async function readWithProgress(entries: readonly unknown[], version: number): Promise<Reading> {
  const steps = readInSteps(entries, blankJournal(), version);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    show({ progress: step.value });
    await breathe();
  }
}

async function open(journal: Journal, { savedAt, lastSeen, entries }: Backup): Promise<void> {
  const made = await createChronicle(journal, lastSeen ?? savedAt);
  if (!made.ok) return show({ refusal: made.problem.message });
  const { length } = journal.entries;
  if (savedAt !== undefined && length === entries.length) noteBackup(savedAt, length);
  const words = `Restored “${journal.state.name}”, with ${counted(length, 'entry', 'entries')}. It is open now.`;
  show({ restored: { chronicle: made.value, words } });
}

export async function restoreBackup(file: File): Promise<void> {
  show({ progress: 0 });
  const backup = await readFile(file);
  if (!backup.ok) return show({ refusal: backup.problem.message });
  const { version, entries, unreadable } = backup.value;
  const { journal, faults: unread } = await readWithProgress(entries, version);
  const lost = unreadable ? ['Part of its log was already damaged when the file was written.'] : [];
  const faults = [...versionFaults(version), ...lost, ...unread];
  const restore = () => {
    show({ progress: 1 });
    return open(journal, backup.value);
  };
  if (faults.length === 0) return restore();
  const part = isBegun(journal) ? { length: journal.entries.length, restore } : undefined;
  show({ refusal: 'That backup cannot be read whole, so nothing has changed.', faults, part });
}
