// The open chronicle's line to the host.
import { sumOf } from '@/basics/numbers';
import { holdingOf } from './entry-doc';
import { enterRoom, heldByHost, hostNews, isDeletedOnHost, isOnHost, useHost } from './host';
import type { Label } from './host-protocol';
import { stopWriting, type Provider } from './open-doc';
import { useSkein } from './store';
import { isUntouched } from './untouched';

const LOADED_AT = Date.now();

/** It counts as the one last used, even if the clock has gone back. */
function labelOfOpen(): Label {
  const { journal, made } = useSkein.getState();
  const others = hostNews()?.chronicles.map(({ usedAt }) => usedAt + 1) ?? [];
  return { name: journal.state.name, made, usedAt: Math.max(Date.now(), ...others) };
}

/** An untouched one is sent only if it has just been made, and not merely because the folder could not be read. */
function isWorthSending(id: string): boolean {
  const { journal, made } = useSkein.getState();
  return isOnHost(id) || !isUntouched(journal) || ((made?.at ?? 0) >= LOADED_AT && !!hostNews()?.folderId);
}

export const shareWithHost: Provider = (id, doc) => {
  let room: ReturnType<typeof enterRoom> | undefined;

  function count(): void {
    if (isDeletedOnHost(id)) return stopWriting({ deleted: true });
    if (!room) return;
    const held = heldByHost(id);
    const lacks = Object.entries(holdingOf(doc)).map(([client, own]) => Math.max(0, own - (held[client] ?? 0)));
    const waiting = sumOf(lacks);
    if (waiting !== useHost.getState().waiting) useHost.setState({ waiting });
  }

  function send(): void {
    if (doc.isDestroyed) return;
    if (room) room.provider.awareness.setLocalState(labelOfOpen());
    else if (!isDeletedOnHost(id) && isWorthSending(id)) room = enterRoom(id, doc, labelOfOpen());
    count();
  }

  const stopCounting = useHost.subscribe(count);
  // Ahead of the provider's own listener, so that the label goes with the update.
  doc.on('update', send);
  doc.on('destroy', () => {
    stopCounting();
    room?.leave();
    useHost.setState(({ refusals }) => ({ waiting: undefined, refusals: { ...refusals, [id]: undefined } }));
  });
  send();
};
