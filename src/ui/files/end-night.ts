import { endNight } from '@/chronicle/time/time-entries';
import { recordEntry } from '@/store/actions';
import { findCopy } from '@/store/file-copy';
import { isHostKeeping, useHost } from '@/store/host';
import { downloadBackup } from './backup';

/** A night is never left in the browser alone: with no host and no file copy to take it, its backup is downloaded. */
export async function endTheNight(): Promise<void> {
  if (!(await recordEntry(endNight, {}))) return;
  if (!isHostKeeping(useHost.getState()) && !(await findCopy())) await downloadBackup();
}
