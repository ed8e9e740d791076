// The line from a chronicle that this device has joined, for as long as it is open.
import { hearCompany, keepPresent } from '@/store/company';
import { countWaiting, forgetLine } from '@/store/host';
import { CLOSED } from '@/store/host-protocol';
import { stopWriting, type Provider } from '@/store/open-doc';
import { isGuest, useSkein } from '@/store/store';
import { heldInvitation, lastReceipt, tryAgain, type Held } from './held';
import { enterAsGuest } from './line';

export const shareAsGuest: Provider = (id, doc) => {
  if (!isGuest(useSkein.getState())) return;
  let receipt = lastReceipt.read(id);
  let line: ReturnType<typeof enterAsGuest> | undefined;
  let following: string | undefined;
  const count = () => countWaiting(doc, receipt.holds);

  function enter(held: Held) {
    const entered = enterAsGuest(held, doc, {
      receipt(said) {
        lastReceipt.write(id, (receipt = said));
        hearCompany(said.company);
        count();
      },
      turnedAway(turnedAway) {
        // A host that has lost the invitation has lost its folder, so this may be the only copy.
        if (turnedAway.code === CLOSED.wrong) lastReceipt.write(id, (receipt = { ...receipt, holds: {} }));
        count();
        if (turnedAway.code === CLOSED.deleted) stopWriting({ deleted: true });
        // Another tab may have taken a new invitation, which is why this one has ended.
        else if (heldInvitation.read(id)?.key === held.key) heldInvitation.write(id, { ...held, turnedAway });
      },
    });
    entered.provider.on('connection-close', () => hearCompany(receipt.company, { isCutOff: true }));
    return entered;
  }

  function follow(): void {
    const held = heldInvitation.read(id);
    if (following === (following = JSON.stringify(held))) return;
    line?.leave();
    line = held && !held.turnedAway ? enter(held) : undefined;
  }

  // Any cause but that one may have passed.
  if (heldInvitation.read(id)?.turnedAway?.code !== CLOSED.withdrawn) tryAgain(id);
  const stopFollowing = heldInvitation.subscribe(follow);
  hearCompany(receipt.company, { isCutOff: true });
  follow();
  count();
  keepPresent(doc, () => line?.say());
  doc.on('update', count);
  doc.on('destroy', () => {
    stopFollowing();
    line?.leave();
    forgetLine();
  });
};
