// Making and reading backups, and knowing how old the last one is.
import * as v from 'valibot';
import { refuse, type Result } from '@/basics/problem';
import { checkBackupSize, FORMAT_VERSION, readBackup, writeBackup, type Backup } from '@/chronicle/log/backup';
import { wallTime } from '@/chronicle/log/entry';
import { everythingStored } from './database';
import { timeIn } from './device';
import { parsed, textsIn } from './entry-doc';
import { ONLY_ON_HOST, readEverywhere } from './everywhere';
import { lastSeen } from './heartbeat';
import { isOnHost } from './host';
import { sharedValue } from './local';
import { openDoc } from './open-doc';
import { copying } from './saving';
import { useSkein } from './store';

/** When it was made, and how many entries it holds. */
export const lastBackup = sharedValue('last-backup', v.nullable(v.object({ at: wallTime, length: v.number() })), null);

export interface BackupFile {
  name: string;
  text: string;
  /** To be called once the file is written. */
  written?: () => void;
}

/** The open chronicle as this tab has it, saved or not. */
export function backupOfOpen(): BackupFile {
  const { chronicleId, journal } = useSkein.getState();
  const [{ name }, { entries }, savedAt, copied] = [journal.state, journal, Date.now(), copying()];
  const written = () => {
    copied();
    lastBackup.write(chronicleId, { at: savedAt, length: entries.length });
  };
  return { name, text: writeBackup({ name, savedAt, lastSeen: timeIn(chronicleId), entries }), written };
}

/** A chronicle as it is stored, readable or not, followed by whatever more of it this tab has. */
async function backupOfStored(id: string): Promise<BackupFile> {
  const stored = await readEverywhere(id).catch(() => null);
  if (stored === null) return rawStorage();
  if (!stored || stored === 'deleted')
    throw new Error(isOnHost(id) ? ONLY_ON_HOST : 'It is no longer in this browser.');
  const { info, texts, unreadable } = stored;
  const isOpen = id === useSkein.getState().chronicleId && info.version >= FORMAT_VERSION;
  const text = writeBackup({
    name: info.name,
    version: info.version,
    savedAt: Date.now(),
    lastSeen: lastSeen.read(id),
    entries: (isOpen ? [...new Set(texts.concat(textsIn(openDoc()).toArray()))] : texts).map(parsed),
    unreadable: unreadable.length > 0 ? unreadable : undefined,
  });
  return { name: info.name, text, written: isOpen ? copying() : undefined };
}

/** What is on screen is only part of a chronicle that has faults, so its backup comes from storage. */
export async function backupOf(id: string): Promise<BackupFile> {
  const { chronicleId, faults } = useSkein.getState();
  return id === chronicleId && faults.length === 0 ? backupOfOpen() : backupOfStored(id);
}

export const rawStorage = async (): Promise<BackupFile> => ({
  name: 'Everything stored',
  text: JSON.stringify(await everythingStored(), (_, value: unknown) =>
    value instanceof Uint8Array ? [...value] : value,
  ),
});

export async function readBackupFile(file: File): Promise<Result<Backup>> {
  const size = checkBackupSize(file.size);
  if (!size.ok) return size;
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes ? readBackup(new Uint8Array(bytes)) : refuse('unread', 'The browser could not open that file.');
}
