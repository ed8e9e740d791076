import { FileCheck2 } from 'lucide-react';
import { useEffect } from 'react';
import { backupFileName } from '@/store/backup-name';
import { findCopy, keepCopyIn, useFileCopy } from '@/store/file-copy';
import { isReadOnly, useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { BackupAge, BackupButton } from '@/ui/files/backup';
import { RestoreBackup } from '@/ui/files/restore-backup';
import { WhereKept } from '@/ui/files/where-kept';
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
  return (
    <Card title="Backups">
      <p className="border-b pb-3 text-soft">
        <WhereKept />{' '}
      </p>
      <BackupAge />
      <RestoreBackup>
        <BackupButton look="primary">Download backup</BackupButton>
      </RestoreBackup>
      <p className="text-soft">A restored backup opens as a chronicle of its own, and overwrites nothing.</p>
      <MergeBackup />
      {'showSaveFilePicker' in window && <FileCopy />}
    </Card>
  );
}
