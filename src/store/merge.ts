// Merging a backup of another copy into the open chronicle.
import { ok, refuse, type Result } from '@/basics/problem';
import { extend } from '@/chronicle/log/journal';
import { mergeOf, type Merge } from '@/chronicle/log/merge';
import { readBackupFile } from './backups';
import { accountForTime } from './heartbeat';
import { addEntries, checkRights, openDoc } from './open-doc';
import { useSkein } from './store';

/** What a merge would add. Nothing changes until `merge` is called. */
export interface MergeOffer extends Merge {
  merge(): Result<undefined>;
}

export async function offerToMerge(file: File): Promise<Result<MergeOffer>> {
  const backup = await readBackupFile(file);
  if (!backup.ok) return backup;
  const [doc, before] = [openDoc(), useSkein.getState().journal];
  const closed = refuse('read-only', 'This chronicle is read only, so nothing can be merged into it.');
  const planned = doc.isDestroyed ? closed : mergeOf(before, backup.value);
  if (!planned.ok) return planned;
  const { entries, journal: merged } = planned.value;
  const allowed = checkRights(merged, entries);
  if (!allowed.ok) return refuse('hosts-own', `${allowed.problem.message} Merge that backup there.`);
  function merge(): Result<undefined> {
    if (doc.isDestroyed) return closed;
    accountForTime();
    const { journal } = useSkein.getState();
    addEntries(journal === before ? merged : extend(journal, entries), entries, 'file');
    return ok(undefined);
  }
  return ok({ ...planned.value, merge });
}
