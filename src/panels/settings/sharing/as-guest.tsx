import { ForgetButton } from '@/panels/settings/delete-dialog';
import { useCompany } from '@/store/company';
import { useDeviceName } from '@/store/device';
import { heldInvitation } from '@/store/guest/held';
import { useSkein } from '@/store/store';
import { Disclosure } from '@/ui/controls/disclosure';
import { Card } from '@/ui/page/layout';
import { CannotConnect } from '@/ui/play/cannot-connect';
import { PasteInvitation } from '@/ui/play/paste-invitation';

export function AsGuest() {
  const held = heldInvitation.useValue(useSkein((skein) => skein.chronicleId));
  const isCutOff = useCompany((company) => company.isCutOff);
  const name = useDeviceName();
  return (
    <Card title="The host">
      {held && !held.turnedAway && (
        <p>
          You are <bdi className="font-semibold">{name}</bdi>, a guest of the host at {held.address}.{' '}
          {isCutOff ? 'It is out of touch. Play on: everything merges when it is back.' : 'It is in touch.'}
        </p>
      )}
      <p className="text-soft">
        If the host’s address changes, paste a new invitation here rather than scanning it. What waits on this device is
        then sent.
      </p>
      <PasteInvitation />
      <Disclosure title="If the host stays out of touch">
        <CannotConnect />
      </Disclosure>
      <ForgetButton className="self-start" />
    </Card>
  );
}
