import { Download } from 'lucide-react';
import { useEffect, useState, type ComponentProps } from 'react';
import { DAY, HOUR, MINUTE } from '@/basics/duration';
import { counted } from '@/basics/words';
import { showRefusal } from '@/store/actions';
import { backupFileName, dayOf } from '@/store/backup-name';
import { backupOf, lastBackup, type BackupFile } from '@/store/backups';
import { useHost } from '@/store/host';
import { useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { download } from './download';

export async function downloadBackup(making = backupOf(useSkein.getState().chronicleId)): Promise<void> {
  try {
    const { name, text, written } = await making;
    download(backupFileName(name, ` ${dayOf(Date.now())}`), text, 'application/json');
    written?.();
  } catch (error) {
    showRefusal(`No backup could be made (${String(error)}).`);
  }
}

/** Downloads the open chronicle, or whatever `of` gives. */
export function BackupButton({ of, ...rest }: ComponentProps<typeof Button> & { of?: () => Promise<BackupFile> }) {
  return <Button icon={Download} onClick={() => void downloadBackup(of?.())} {...rest} />;
}

function ageInWords(seconds: number): string {
  const unit = Object.entries({ day: DAY, hour: HOUR, minute: MINUTE }).find(([, length]) => seconds >= length);
  return unit ? `${counted(Math.floor(seconds / unit[1]), unit[0])} ago` : 'just now';
}

export function BackupAge() {
  const last = lastBackup.useValue(useSkein((skein) => skein.chronicleId));
  const length = useSkein((skein) => skein.journal.entries.length);
  const isHosted = useHost((host) => host.waiting !== undefined);
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 10_000);
    return () => clearInterval(timer);
  }, []);
  if (!last)
    return <p>{isHosted ? 'End night leaves a backup in the host’s folder.' : 'This chronicle has no backup yet.'}</p>;
  const since = length > last.length ? counted(length - last.length, 'entry', 'entries') : 'nothing new';
  return (
    <p>
      Last backup {ageInWords((now - last.at) / 1000)}, with {since} since.
    </p>
  );
}
