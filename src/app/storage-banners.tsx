import { isBegun } from '@/chronicle/log/read';
import { rawStorage } from '@/store/backups';
import { carryOnInCopy } from '@/store/chronicles';
import { keepCopyIn, useFileCopy, writeCopy } from '@/store/file-copy';
import { deleteChronicle } from '@/store/start';
import { useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { BackupButton } from '@/ui/files/backup';
import { Changes } from '@/ui/play/changes';
import { Banner } from './banner';
import { GuestBanner } from './guest-banner';
import { HostBanners } from './host-banners';

const CAUSES: Record<string, string> = {
  QuotaExceededError: 'the browser’s storage is full',
  VersionError: 'a newer Skein has taken over the browser’s storage',
};
const backupButton = <BackupButton>Download a backup</BackupButton>;

function NotSaved({ failure }: { failure: Error }) {
  const newer = failure.name === 'VersionError';
  return (
    <Banner
      title={`Not saved: ${CAUSES[failure.name] ?? 'the browser is refusing storage'}.`}
      buttons={
        <>
          {backupButton}
          {newer && <BackupButton of={rawStorage}>Download the raw data</BackupButton>}
        </>
      }
    >
      <p>
        {newer ? 'What it stored is untouched.' : 'Skein keeps trying.'} Play on, but take a backup before you close
        this tab.
      </p>
    </Banner>
  );
}

function Unreadable({ faults }: { faults: readonly string[] }) {
  const begun = useSkein((skein) => isBegun(skein.journal));
  return (
    <Banner
      title="This chronicle cannot be read whole, so nothing is written to it."
      buttons={
        <>
          <BackupButton>Download the raw data</BackupButton>
          {begun && <Button onClick={() => void carryOnInCopy()}>Play on in a copy</Button>}
        </>
      }
    >
      <Changes lines={faults} most={2} none="" />
      <p>The screen shows what can be read.</p>
    </Banner>
  );
}

function Deleted() {
  const id = useSkein((skein) => skein.chronicleId);
  return (
    <Banner
      title="This chronicle has been deleted."
      buttons={
        <div className="flex flex-wrap gap-1.5">
          {backupButton}
          <Button onClick={() => void carryOnInCopy()}>Keep it after all</Button>
          <Button onClick={() => void deleteChronicle(id)}>Let it go</Button>
        </div>
      }
    >
      <p>This is the last of it.</p>
    </Banner>
  );
}

function CopyFailed() {
  const { file, failure } = useFileCopy();
  if (!file || failure === undefined) return null;
  return (
    <Banner
      title={`The copy in ${file.name} could not be written.`}
      buttons={
        <div className="flex gap-1.5">
          <Button onClick={() => void writeCopy()}>Try again</Button>
          <Button onClick={() => void keepCopyIn(null)}>Stop keeping it</Button>
        </div>
      }
    >
      <p>{failure}</p>
    </Banner>
  );
}

function StorageTrouble() {
  const saveState = useSkein((skein) => skein.saveState);
  const failure = useSkein((skein) => skein.failure);
  const faults = useSkein((skein) => skein.faults);
  if (saveState === 'read-only') return faults.length > 0 ? <Unreadable faults={faults} /> : <Deleted />;
  return failure && <NotSaved failure={failure} />;
}

/** Says plainly when what is on screen is not what is kept, and what to do about it. */
export const StorageBanners = () => (
  <>
    <StorageTrouble />
    <HostBanners />
    <GuestBanner />
    <CopyFailed />
  </>
);
