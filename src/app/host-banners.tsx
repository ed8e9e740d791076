import { create } from 'zustand';
import { useHost } from '@/store/host';
import { useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { BackupButton } from '@/ui/files/backup';
import { Banner } from './banner';

const backupButton = <BackupButton>Download a backup</BackupButton>;

function Trouble() {
  const trouble = useHost((host) => host.isReachable && host.news?.trouble);
  if (!trouble) return null;
  return (
    <Banner title="The host cannot keep chronicles just now." buttons={backupButton}>
      <p className="wrap-anywhere">{trouble} Play on: what waits in this browser is sent as soon as it can be.</p>
    </Banner>
  );
}

function Refused() {
  const id = useSkein((skein) => skein.chronicleId);
  const refusal = useHost((host) => host.refusals[id]);
  if (refusal === undefined) return null;
  return (
    <Banner title="The host has refused what this page sent." buttons={backupButton}>
      <p>{refusal} It stays in this browser. Take a backup, then reload the page.</p>
    </Banner>
  );
}

const useRead = create<string[]>(() => []);

function Notices() {
  const notices = useHost((host) => host.news?.notices.join('\n'));
  const newFolder = useHost((host) => host.isNewFolder && host.news?.folder);
  const read = useRead();
  const refilled = newFolder
    ? [`${newFolder} is not the folder that this browser last used. It is being filled with what this browser has.`]
    : [];
  const unread = (notices ? notices.split('\n') : refilled).filter((notice) => !read.includes(notice));
  if (unread.length === 0) return null;
  const dismiss = () => useRead.setState([...read, ...unread], true);
  return (
    <Banner title="Something has happened to the host’s folder." buttons={<Button onClick={dismiss}>Dismiss</Button>}>
      <div className="max-h-24 overflow-y-auto wrap-anywhere" tabIndex={0}>
        {unread.map((notice) => (
          <p key={notice}>{notice}</p>
        ))}
      </div>
    </Banner>
  );
}

export const HostBanners = () => (
  <>
    <Trouble />
    <Refused />
    <Notices />
  </>
);
