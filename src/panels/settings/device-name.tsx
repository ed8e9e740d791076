import { deviceNames } from '@/chronicle/log/devices';
import { deviceName } from '@/chronicle/log/entry';
import { renameDevice } from '@/chronicle/log/write';
import { useCompany } from '@/store/company';
import { setDevice, thisDevice, useDeviceName } from '@/store/device';
import { isGuest, useSkein } from '@/store/store';
import { EditInPlace } from '@/ui/controls/edit-in-place';

function keepName(): void {
  const name = useSkein.getState().journal.entries.findLast(({ device }) => device === thisDevice().id)?.named;
  if (name) setDevice({ ...thisDevice(), name });
}

/** A lone ST never sees it. */
export function DeviceName() {
  const name = useDeviceName();
  const isShared = useSkein(({ journal }) => [...deviceNames(journal).keys()].some((id) => id !== journal.device));
  const hasCompany = useCompany(({ others }) => others.length > 0);
  // A guest has the name on its invitation.
  if (useSkein(isGuest) || !(isShared || hasCompany)) return null;
  return (
    <EditInPlace
      labelled
      draftKey="settings/device"
      label="This device’s name"
      schema={deviceName}
      value={name}
      action={renameDevice}
      onRecorded={keepName}
    />
  );
}
