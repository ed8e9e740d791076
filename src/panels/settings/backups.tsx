import { FileCheck2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { findCopy, keepCopyIn, useFileCopy } from '@/store/file-copy';
import { isReadOnly, useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { BackupAge, BackupButton, backupFileName, STORAGE_PLACE } from '@/ui/files/backup';
import { RestoreBackup } from '@/ui/files/restore-backup';
import { Card } from '@/ui/page/layout';
import { MergeBackup } from './merge-backup';

async function chooseFile(): Promise<void> {
  const suggestedName = backupFileName(useSkein.getState().present.name);
  // The picker rejects when it is cancelled.
  const file = await window.showSaveFilePicker?.({ suggestedName }).catch(() => undefined);
  if (file) await keepCopyIn(file);
}

function FileCopy() {
  const { file } = useFileCopy();
  const readOnly = useSkein(isReadOnly);
  useEffect(() => void findCopy(), []);
  return (
    <div className="flex flex-col items-start gap-2 border-t pt-3">
      <p className="max-w-full text-soft">
        {file ? <strong className="text-ink">{file.name}</strong> : 'A file that you choose'} is written again at Pause
        all, End scene and End night.
      </p>
      {file ? (
        <Button onClick={() => void keepCopyIn(null)}>Stop keeping a copy</Button>
      ) : (
        <Button icon={FileCheck2} disabled={readOnly} onClick={() => void chooseFile()}>
          Keep a copy in a file
        </Button>
      )}
    </div>
  );
}

export function Backups() {
  const [persistent, setPersistent] = useState(false);
  useEffect(() => void navigator.storage?.persisted().then(setPersistent, () => undefined), []);
  return (
    <Card title="Backups">
      <BackupAge />
      <RestoreBackup>
        <BackupButton look="primary">Download backup</BackupButton>
      </RestoreBackup>
      <p className="text-soft">A restored backup opens as a chronicle of its own, and overwrites nothing.</p>
      <MergeBackup />
      {'showSaveFilePicker' in window && <FileCopy />}
      <p className="border-t pt-3 text-soft">
        Chronicles are kept in this browser, for {STORAGE_PLACE}.{' '}
        {persistent
          ? 'The browser has agreed not to clear them by itself.'
          : 'The browser may clear them if the disk runs low.'}
      </p>
    </Card>
  );
}
