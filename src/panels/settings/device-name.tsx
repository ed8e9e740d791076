import { deviceNames } from '@/chronicle/log/devices';
import { deviceName } from '@/chronicle/log/entry';
import { renameDevice } from '@/chronicle/log/write';
import { setDevice, thisDevice, useDeviceName } from '@/store/device';
import { useSkein } from '@/store/store';
import { EditInPlace } from '@/ui/controls/edit-in-place';

function keepName(): void {
  const name = useSkein.getState().journal.entries.findLast(({ device }) => device === thisDevice().id)?.named;
  if (name) setDevice({ ...thisDevice(), name });
}

/** A lone ST never sees it. */
export function DeviceName() {
  const name = useDeviceName();
  const isShared = useSkein(({ journal }) => [...deviceNames(journal).keys()].some((id) => id !== journal.device));
  if (!isShared) return null;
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
