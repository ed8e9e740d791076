import { Trash2 } from 'lucide-react';
import { counted } from '@/basics/words';
import { backupOf } from '@/store/backups';
import type { ChronicleInfo } from '@/store/catalogue';
import { hostNews } from '@/store/host';
import { deleteChronicle } from '@/store/start';
import { Button } from '@/ui/controls/button';
import { Dialog } from '@/ui/controls/dialog';
import { BackupButton } from '@/ui/files/backup';
import { madeInWords } from './when';

export function DeleteDialog({
  chronicle: { id, name, length, made },
  close,
}: {
  chronicle: ChronicleInfo;
  close: () => void;
}) {
  return (
    <Dialog label={`Delete ${name}?`} close={close} className="card m-auto w-xl border-edge p-0 floating">
      <div className="flex flex-col gap-3 p-5">
        <h2 className="line-clamp-3 text-2xl">Delete “{name}”?</h2>
        {made && <p className="text-soft">{madeInWords(made)}</p>}
        <p>
          The whole chronicle, with its {counted(length, 'entry', 'entries')}, goes from this browser
          {hostNews() && ' and from the host'}. Only a backup can bring it back.
        </p>
        <div className="flex flex-wrap gap-2">
          <BackupButton look="primary" className="mr-auto" of={() => backupOf(id)}>
            Download a backup
          </BackupButton>
          <Button onClick={close}>Keep it</Button>
          <Button
            look="danger"
            icon={Trash2}
            onClick={() => {
              close();
              void deleteChronicle(id);
            }}
          >
            Delete for good
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
