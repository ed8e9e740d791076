// Making backups, and knowing how old the last one is.
import * as v from 'valibot';
import { writeBackup } from '@/chronicle/log/backup';
import { wallTime } from '@/chronicle/log/entry';
import { everythingStored } from './connection';
import { idOf, readLog } from './database';
import { setDraft, shareDraft } from './drafts';
import { lastSeenIn } from './heartbeat';
import { useSkein } from './store';
import { markCopied } from './writer';

export const LAST_BACKUP = shareDraft('last-backup');
/** When it was made, and how many entries it holds. */
export const lastBackupSchema = v.optional(v.object({ at: wallTime, length: v.number() }));

export interface BackupFile {
  name: string;
  text: string;
  /** To be called once the file is written. */
  written?: () => void;
}

export function noteBackup(at: number, length: number): void {
  markCopied(length);
  setDraft(LAST_BACKUP, { at, length });
}

/** The open chronicle as this tab has it, saved or not. */
export function backupOfOpen(): BackupFile {
  const { chronicleId, journal } = useSkein.getState();
  const [{ name }, { entries }, savedAt] = [journal.state, journal, Date.now()];
  const written = () => {
    if (useSkein.getState().chronicleId === chronicleId) noteBackup(savedAt, entries.length);
  };
  return { name, text: writeBackup({ name, savedAt, entries }), written };
}

/** A chronicle as it is stored, readable or not, followed by whatever more of it this tab has. */
async function backupOfStored(id: string): Promise<BackupFile> {
  const log = await readLog(id).catch(() => undefined);
  if (!log) return rawStorage();
  const { info, stored, unreadable } = log;
  if (!info) throw new Error('It is no longer in this browser.');
  const { chronicleId, journal } = useSkein.getState();
  const ids = new Set(stored.map(idOf));
  const own = id === chronicleId ? journal.entries : undefined;
  const text = writeBackup({
    name: info.name,
    version: info.version,
    savedAt: Date.now(),
    lastSeen: lastSeenIn(id),
    entries: [...stored, ...(own ?? []).filter((entry) => !ids.has(entry.id))],
    unreadable: unreadable.length > 0 ? unreadable : undefined,
  });
  return { name: info.name, text, written: own && (() => markCopied(own.length)) };
}

/** What is on screen is only part of a chronicle that has faults, so its backup comes from storage. */
export async function backupOf(id: string): Promise<BackupFile> {
  const { chronicleId, faults } = useSkein.getState();
  return id === chronicleId && faults.length === 0 ? backupOfOpen() : backupOfStored(id);
}

export const rawStorage = async (): Promise<BackupFile> => ({
  name: 'Everything stored',
  text: JSON.stringify(await everythingStored(), null, 2),
});
