import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { counted } from '@/basics/words';
import { backupOf } from '@/store/backups';
import type { ChronicleInfo } from '@/store/catalogue';
import { lacking } from '@/store/entry-doc';
import { lastReceipt } from '@/store/guest/held';
import { hostNews, useHost } from '@/store/host';
import { aboutOf } from '@/store/saving';
import { deleteChronicle } from '@/store/start';
import { isGuest, useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Dialog } from '@/ui/controls/dialog';
import { BackupButton } from '@/ui/files/backup';
import { Warning } from '@/ui/page/layout';
import { madeInWords } from './when';

type Chronicle = Pick<ChronicleInfo, 'id' | 'name' | 'length' | 'made'> & Partial<Pick<ChronicleInfo, 'holds'>>;

function WhatAGuestLoses({ id, holds = {} }: Chronicle) {
  const isOpen = useSkein((skein) => skein.chronicleId === id);
  const waitingNow = useHost((host) => host.waiting ?? 0);
  const waiting = isOpen ? waitingNow : lacking(lastReceipt.read(id).holds, holds);
  return (
    <>
      <p>It goes from this device, along with its invitation. The host keeps all that it has been sent.</p>
      {waiting > 0 && (
        <Warning>
          The host lacks {counted(waiting, 'entry', 'entries')}, which would be lost. Give the head ST a backup, for
          Merge.
        </Warning>
      )}
    </>
  );
}

/** A guest deletes nothing but its own copy, which is to forget it. */
export function DeleteDialog({ chronicle, close }: { chronicle: Chronicle; close: () => void }) {
  const { id, name, length, made } = chronicle;
  const verb = isGuest(chronicle) ? 'Forget' : 'Delete';
  return (
    <Dialog label={`${verb} ${name}?`} close={close} className="card m-auto w-xl border-edge p-0 floating">
      <div className="flex flex-col gap-3 p-5">
        <h2 className="line-clamp-3 text-2xl">
          {verb} “{name}”?
        </h2>
        {made && <p className="text-soft">{madeInWords(made)}</p>}
        {isGuest(chronicle) ? (
          <WhatAGuestLoses {...chronicle} />
        ) : (
          <p>
            The whole chronicle, with its {counted(length, 'entry', 'entries')}, goes from this browser
            {hostNews() && ' and from the host'}. Only a backup can bring it back.
          </p>
        )}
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
            {verb} for good
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

export function ForgetButton({ className }: { className?: string }) {
  const [forgetting, setForgetting] = useState<Chronicle>();
  return (
    <>
      <Button look="danger" className={className} onClick={() => setForgetting(aboutOf(useSkein.getState()))}>
        Forget this chronicle
      </Button>
      {forgetting && <DeleteDialog chronicle={forgetting} close={() => setForgetting(undefined)} />}
    </>
  );
}
