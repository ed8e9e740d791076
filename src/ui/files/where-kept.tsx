import { useEffect, useState } from 'react';
import { counted } from '@/basics/words';
import { isHostKeeping, useHost } from '@/store/host';
import { isGuest, isReadOnly, useSkein } from '@/store/store';

/** Browser storage belongs to an address. */
const PLACE = location.protocol === 'file:' ? 'Skein opened as a file' : `Skein at ${location.origin}`;

function InBrowser() {
  const [persistent, setPersistent] = useState(false);
  useEffect(() => void navigator.storage?.persisted().then(setPersistent, () => undefined), []);
  return (
    <>
      This chronicle is kept in this browser only, for {PLACE}, and is sent nowhere.{' '}
      {persistent
        ? 'The browser has agreed not to clear it by itself, but it goes with the browser’s data'
        : 'The browser may clear it'}
      , so End night saves a backup.
    </>
  );
}

function OnHost({ folder }: { folder: string }) {
  const waiting = useHost((host) => (isHostKeeping(host) || host.waiting === undefined ? 0 : host.waiting));
  const isSent = useHost((host) => host.waiting !== undefined);
  const readOnly = useSkein(isReadOnly);
  const path = <strong className="font-semibold wrap-anywhere text-ink">{folder}</strong>;
  if (readOnly) return <>This chronicle is read only, so nothing of it is sent to the host’s folder, {path}.</>;
  if (!isSent)
    return <>This chronicle is in this browser. At your first action it goes on this computer’s disk, in {path}.</>;
  if (waiting > 0) {
    return (
      <>
        This chronicle has {counted(waiting, 'entry', 'entries')} in this browser only, waiting to go on this computer’s
        disk, in {path}.
      </>
    );
  }
  return <>This chronicle is kept on this computer’s disk, in {path}. Any browser here can open it.</>;
}

/** Says where the open chronicle lives, in a sentence or two. */
export function WhereKept() {
  const folder = useHost((host) => host.news?.folder);
  if (useSkein(isGuest)) return <>This chronicle is kept on the host’s disk, and this browser has a copy.</>;
  return folder === undefined ? <InBrowser /> : <OnHost folder={folder} />;
}
