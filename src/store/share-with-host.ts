// The open chronicle's line to the host.
import { hearCompany, keepPresent, presenceIn, useCompany } from './company';
import { countWaiting, enterRoom, forgetLine, heldByHost, hostNews, isDeletedOnHost, isOnHost, useHost } from './host';
import type { Label } from './host-protocol';
import { stopWriting, type Provider } from './open-doc';
import { isGuest, useSkein } from './store';
import { isUntouched } from './untouched';

const LOADED_AT = Date.now();

/** It counts as the one last used, even if the clock has gone back. */
function labelOfOpen(): Label {
  const { journal, made } = useSkein.getState();
  const others = hostNews()?.chronicles.map(({ usedAt }) => usedAt + 1) ?? [];
  return { name: journal.state.name, made, usedAt: Math.max(Date.now(), ...others) };
}

/** An untouched one is sent if it is shared or has just been made, and not merely because the folder could not be read. */
function isWorthSending(id: string): boolean {
  const { journal, made } = useSkein.getState();
  const hasInvited = hostNews()?.invitations.some(({ chronicle }) => chronicle === id);
  return (
    isOnHost(id) || hasInvited || !isUntouched(journal) || ((made?.at ?? 0) >= LOADED_AT && !!hostNews()?.folderId)
  );
}

export const shareWithHost: Provider = (id, doc) => {
  if (isGuest(useSkein.getState())) return;
  let room: ReturnType<typeof enterRoom> | undefined;
  let label = labelOfOpen();
  const say = () => room?.provider.awareness.setLocalState(Object.assign(presenceIn(id), label));

  function follow(): void {
    if (doc.isDestroyed) return;
    if (isDeletedOnHost(id)) return stopWriting({ deleted: true });
    if (!room && isWorthSending(id)) {
      room = enterRoom(id, doc, label, ({ company }) => hearCompany(company));
      room.provider.on('connection-close', () => hearCompany(useCompany.getState().others, { isCutOff: true }));
      say();
    }
    if (room) countWaiting(doc, heldByHost(id));
  }

  const stopFollowing = useHost.subscribe(follow);
  // Ahead of the provider's own listener, so that the label goes with the update.
  doc.on('update', () => {
    label = labelOfOpen();
    say();
    follow();
  });
  keepPresent(doc, say);
  doc.on('destroy', () => {
    stopFollowing();
    room?.leave();
    forgetLine();
    useHost.setState(({ refusals }) => ({ refusals: { ...refusals, [id]: undefined } }));
  });
  follow();
};
