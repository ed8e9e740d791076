import { counted } from '@/basics/words';
import { ForgetButton } from '@/panels/settings/delete-dialog';
import { heldInvitation, tryAgain } from '@/store/guest/held';
import { isHostNewer, turnedAwayInWords } from '@/store/guest/turned-away';
import { useHost } from '@/store/host';
import { CLOSED } from '@/store/host-protocol';
import { isGuest, isReadOnly, useSkein } from '@/store/store';
import { Button, LinkButton } from '@/ui/controls/button';
import { BackupButton } from '@/ui/files/backup';
import { Banner } from './banner';

const ANOTHER = 'Take a new invitation, or give the head ST a backup, for Merge.';
const KEPT = 'What waits is sent after the update.';
const MERGE = 'If this stays, give the head ST a backup, for Merge. Then forget this chronicle, and be invited again.';
const NEEDS_ANOTHER = [undefined, CLOSED.withdrawn, CLOSED.wrong, CLOSED.used];

/** Says that the host will not have this device, and how to keep what it has. */
export function GuestBanner() {
  const id = useSkein((skein) => skein.chronicleId);
  const isPlaying = useSkein((skein) => isGuest(skein) && !isReadOnly(skein));
  const held = heldInvitation.useValue(id);
  const waiting = useHost((host) => (isPlaying && (!held || held.turnedAway) ? host.waiting : undefined));
  if (waiting === undefined) return null;
  const why = held?.turnedAway;
  const needsAnother = NEEDS_ANOTHER.includes(why?.code);
  // The host's own address always gives its present page, and shares this one's storage.
  const canUpdate = why?.code === CLOSED.otherVersion && isHostNewer(why.reason) && held?.address === location.host;
  return (
    <Banner
      title={why ? turnedAwayInWords(why) : 'This device has lost its invitation.'}
      buttons={
        <div className="flex flex-wrap gap-1.5">
          {canUpdate && (
            <LinkButton look="primary" href="/">
              Update now
            </LinkButton>
          )}
          <BackupButton>Download a backup</BackupButton>
          {!needsAnother && !canUpdate && <Button onClick={() => tryAgain(id)}>Try again</Button>}
          {why?.code !== CLOSED.otherVersion && <ForgetButton />}
        </div>
      }
    >
      <p>
        {waiting === 0
          ? 'The host has all that was done here.'
          : `The host ${why?.code === CLOSED.wrong ? 'may lack' : 'lacks'} ${counted(waiting, 'entry', 'entries')}. ${needsAnother ? ANOTHER : why?.code === CLOSED.otherVersion ? KEPT : MERGE}`}
      </p>
    </Banner>
  );
}
