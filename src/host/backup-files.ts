// Ordinary backup files, in the folder's backups/.
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeBackup } from '@/chronicle/log/backup';
import { inOrder, type Entry } from '@/chronicle/log/entry';
import { endNight, startNight } from '@/chronicle/time/time-entries';
import { backupFileName, dayOf } from '@/store/backup-name';
import { parsed } from '@/store/entry-doc';
import type { ChronicleRecord } from './shelf';

/** A backup is owed for End night, and for any entry that comes later and is not of the next night. */
export function withNight(record: ChronicleRecord, added: readonly Entry[]): ChronicleRecord {
  let { ended, started, day } = record.night ?? { ended: 0, started: 0, day: '' };
  for (const { type, at, wall = at } of added) {
    if (type === endNight.type && at >= ended) [ended, day] = [at, dayOf(wall)];
    if (type === startNight.type) started = Math.max(started, at);
  }
  const isOwed = ended > 0 && (started <= ended || added.some(({ at }) => at < started));
  return { ...record, night: { ended, started, day }, owesBackup: record.owesBackup || isOwed };
}

async function writeWhole(folder: string, name: string, text: string): Promise<void> {
  const draft = join(folder, '.unfinished');
  await mkdir(folder, { recursive: true });
  try {
    await writeFile(draft, text, { flush: true });
    await rename(draft, join(folder, name));
  } finally {
    await rm(draft, { force: true });
  }
  // The new name is on the disk only once its folder is. Windows has no such call, and no need of it.
  if (process.platform === 'win32') return;
  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
}

/** A name of 60 letters may be 180 bytes, so what follows it is kept short. Gives the file's path. */
export async function fileBackup(
  dataFolder: string,
  { id, name }: ChronicleRecord,
  { texts, when }: { texts: string[]; when: string },
): Promise<string> {
  const entries = ([...new Set(texts)].map(parsed) as Entry[]).sort(inOrder);
  const [folder, file] = [join(dataFolder, 'backups'), backupFileName(name, ` ${when} ${id.slice(-13)}`)];
  await writeWhole(folder, file, writeBackup({ name, savedAt: Date.now(), entries }));
  return join(folder, file);
}
