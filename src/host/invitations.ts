// Which invitations stand, and whom they let in.
import { HOUR } from '@/basics/duration';
import { CLOSED, MOST_GUESTS, type Invited } from '@/store/host-protocol';
import { openHello, type Hello } from '@/store/sealing';
import { VERSION } from '@/store/version';
import type { InvitationRecord, Shelf } from './shelf';

export const LAPSES_AFTER = HOUR * 1000;

type Known = Pick<Shelf, 'invitations' | 'deleted'>;

function stateOf({ device, madeAt }: InvitationRecord): Invited['state'] {
  if (device) return 'joined';
  return Date.now() - madeAt > LAPSES_AFTER ? 'lapsed' : 'unused';
}

/** Those that are not withdrawn, oldest first. */
const listed = (known: Known | undefined): InvitationRecord[] =>
  [...(known?.invitations.values() ?? [])]
    .filter(({ isWithdrawn, chronicle }) => !isWithdrawn && !known?.deleted.has(chronicle))
    .sort((a, b) => a.madeAt - b.madeAt);

export const invitedIn = (known: Known | undefined): Invited[] =>
  listed(known).map((each) => ({ id: each.id, chronicle: each.chronicle, name: each.name, state: stateOf(each) }));

export const standing = (known: Known | undefined): InvitationRecord[] =>
  listed(known).filter((each) => stateOf(each) !== 'lapsed');

export const guestsOf = (known: Known | undefined, chronicle: string): InvitationRecord[] =>
  listed(known).filter((each) => each.chronicle === chronicle && each.device);

/** The invitation to this chronicle whose key sealed the hello. */
export function whoSays(known: Known, chronicle: string, sealed: string) {
  for (const invitation of known.invitations.values()) {
    const hello = invitation.chronicle === chronicle && openHello(invitation.key, sealed);
    if (hello) return { invitation, hello };
  }
  return undefined;
}

/** The code with which a device is turned away, if it is. */
export function objectionTo(known: Known, invitation: InvitationRecord, { device, version }: Hello) {
  if (known.deleted.has(invitation.chronicle)) return CLOSED.deleted;
  if (invitation.isWithdrawn) return CLOSED.withdrawn;
  if (stateOf(invitation) === 'lapsed') return CLOSED.lapsed;
  if ((invitation.device ?? device) !== device) return CLOSED.used;
  if (version !== VERSION) return CLOSED.otherVersion;
  const others = guestsOf(known, invitation.chronicle).filter((each) => each.device !== device);
  return others.length < MOST_GUESTS ? undefined : CLOSED.full;
}
