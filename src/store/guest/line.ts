// A guest's line to the host: the sync of any page, sealed, with the host's time.
import * as v from 'valibot';
import type * as Y from 'yjs';
import { presenceIn } from '@/store/company';
import { thisDevice } from '@/store/device';
import { takeTime } from '@/store/heartbeat';
import { connect } from '@/store/host';
import { receiptSchema, roomOf, timeCheckSchema, type Receipt } from '@/store/host-protocol';
import type { Invitation } from '@/store/invite-link';
import { VERSION } from '@/store/version';
import { SealedSocket } from './sealed-socket';
import type { TurnedAway } from './turned-away';

const saidSchema = v.union([receiptSchema, timeCheckSchema]);

interface Listener {
  receipt(receipt: Receipt): void;
  timed?(): void;
  turnedAway(why: TurnedAway): void;
}

export function enterAsGuest({ address, chronicle, key }: Invitation, doc: Y.Doc, listener: Listener) {
  function hear(said: v.InferOutput<typeof saidSchema>): void {
    if ('holds' in said) return listener.receipt(said);
    // The host read its clock at some moment between the question and the answer.
    takeTime(chronicle, { from: said.time, to: said.time + Math.max(0, Date.now() - said.answers) });
    listener.timed?.();
  }
  class Socket extends SealedSocket {
    constructor(url: string) {
      super(url, key, { device: thisDevice().id, version: VERSION }, () => line.provider.synced);
    }
  }
  const line = connect(roomOf(chronicle), doc, saidSchema, hear, { address, Socket });
  line.provider.on('closed', ({ code, reason }) => listener.turnedAway({ code, reason }));
  const say = () => line.provider.awareness.setLocalState(presenceIn(chronicle, { asksTime: true }));
  say();
  return { ...line, say };
}
