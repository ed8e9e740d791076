// Taking up an invitation, from the address bar or from the box in Settings.
import * as Y from 'yjs';
import { create } from 'zustand';
import { ok, refuse, type Result } from '@/basics/problem';
import { forgetDeletion } from '@/store/catalogue';
import { openChronicle, openJoined } from '@/store/chronicles';
import { setDevice, thisDevice } from '@/store/device';
import { covers, holdingOf, textsIn } from '@/store/entry-doc';
import { isOnHost } from '@/store/host';
import type { Receipt } from '@/store/host-protocol';
import { JOIN, readLink, type Invitation } from '@/store/invite-link';
import { readLocal, writeLocal } from '@/store/local';
import { readStored } from '@/store/read-stored';
import { isGuest, isReadOnly, useSkein } from '@/store/store';
import { heldInvitation, lastReceipt, tryAgain } from './held';
import { enterAsGuest } from './line';
import { turnedAwayInWords } from './turned-away';

/** While either is set, the screen is given over to joining. */
export const useJoining = create<{ address?: string; refusal?: string }>(() => ({}));

let leave: (() => void) | undefined;

/** The link in the address bar, which is taken out of it, or the one that a reload has interrupted. */
export function takeLink(): string | undefined {
  if (location.hash.startsWith(JOIN)) {
    writeLocal('app', 'joining', location.href, 'sessionStorage');
    history.replaceState(null, '', '#/board');
  }
  const link = readLocal('app', 'joining', 'sessionStorage');
  return typeof link === 'string' ? link : undefined;
}

export function stopJoining(refusal?: string): void {
  leave?.();
  writeLocal('app', 'joining', undefined, 'sessionStorage');
  useJoining.setState({ refusal }, true);
}

/** Settles once the document has all that the host has, and this device has the host's time. */
function fetchInto(doc: Y.Doc, invitation: Invitation): Promise<Result<Receipt>> {
  return new Promise((resolve) => {
    let [receipt, isTimed] = [undefined as Receipt | undefined, false];
    function look(): void {
      if (receipt && isTimed && textsIn(doc).length > 0 && covers(holdingOf(doc), receipt.holds)) resolve(ok(receipt));
    }
    const line = enterAsGuest(invitation, doc, {
      receipt: (said) => ((receipt = said), look()),
      timed: () => ((isTimed = true), look()),
      turnedAway: (why) => resolve(refuse('turned-away', turnedAwayInWords(why))),
    });
    line.provider.on('sync', look);
    leave = () => ((leave = undefined), line.leave());
  });
}

function objectionTo({ chronicle }: Invitation): string | undefined {
  if (location.protocol === 'https:')
    return 'A page from an https address cannot reach the host. Open the link itself.';
  return isOnHost(chronicle)
    ? 'That invitation is to this computer’s own chronicle. It is for another device.'
    : undefined;
}

export async function join(link: string): Promise<void> {
  const read = readLink(link);
  const objection = read.ok ? objectionTo(read.value) : read.problem.message;
  if (objection || !read.ok) return stopJoining(objection);
  const invitation = read.value;
  const { chronicle: id, address, key } = invitation;
  leave?.();
  useJoining.setState({ address }, true);
  const stored = await readStored(id).then(
    (found) => (typeof found === 'object' ? found : undefined),
    () => undefined,
  );
  const isOpen = (skein = useSkein.getState()) => skein.chronicleId === id && isGuest(skein) && !isReadOnly(skein);
  const held = heldInvitation.read(id);
  // Its own link opens the chronicle again, even out of range.
  if (stored && held?.key === key && held.address === address) {
    if (!isOpen()) await openChronicle(id);
    else tryAgain(id);
    return stopJoining();
  }
  const doc = stored?.doc ?? new Y.Doc();
  const fetched = await fetchInto(doc, invitation);
  leave?.();
  if (!fetched.ok) return stopJoining(fetched.problem.message);
  const own = fetched.value.company.find(({ device }) => device === thisDevice().id);
  if (own) setDevice({ ...thisDevice(), name: own.name });
  lastReceipt.write(id, fetched.value);
  heldInvitation.write(id, invitation);
  if (!isOpen()) {
    await forgetDeletion(id);
    await openJoined(id, doc);
  }
  stopJoining();
}
