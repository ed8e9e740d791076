// Restoring a backup. It is read whole before anything is stored, and always becomes a chronicle of its own.
import { create } from 'zustand';
import { counted } from '@/basics/words';
import { versionFaults, type Backup } from '@/chronicle/log/backup';
import { isBegun, readInSteps, type Reading } from '@/chronicle/log/read';
import { lastBackup, readBackupFile } from './backups';
import { createChronicle } from './chronicles';
import { stepByStep } from './step-by-step';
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

async function open({ journal, skew }: Reading, { savedAt, lastSeen }: Backup, isWhole: boolean): Promise<void> {
  const seen = lastSeen ?? (savedAt ?? 0) + skew;
  // The chronicle's time stays as far ahead of the time of day as it was.
  const chronicle = await createChronicle(journal, 'restored', {
    seen,
    offset: Math.max(skew, seen - (savedAt ?? seen)),
  });
  if (!chronicle) return show({});
  const { length } = journal.entries;
  if (savedAt !== undefined && isWhole) lastBackup.write(chronicle, { at: savedAt, length });
  const words = `Restored “${journal.state.name}”, with ${counted(length, 'entry', 'entries')}. It is open now.`;
  show({ restored: { chronicle, words } });
}

export async function restoreBackup(file: File): Promise<void> {
  show({ progress: 0 });
  const backup = await readBackupFile(file);
  if (!backup.ok) return show({ refusal: backup.problem.message });
  const steps = readInSteps(backup.value.entries, blankJournal(), backup.value.version);
  const reading = await stepByStep(steps, (progress) => show({ progress }));
  const { journal } = reading;
  const lost = backup.value.unreadable ? ['Part of its log was already damaged when the file was written.'] : [];
  const faults = [...versionFaults(backup.value.version), ...lost, ...reading.faults];
  const restore = () => {
    show({ progress: 1 });
    return open(reading, backup.value, faults.length === 0);
  };
  if (faults.length === 0) return restore();
  const part = isBegun(journal) ? { length: journal.entries.length, restore } : undefined;
  show({ refusal: 'That backup cannot be read whole, so nothing has changed.', faults, part });
}
