// The messages of y-websocket, from the server's side.
import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';
import { encodeAwarenessUpdate, modifyAwarenessUpdate, type Awareness } from 'y-protocols/awareness';
import { messageYjsSyncStep1, messageYjsSyncStep2, messageYjsUpdate } from 'y-protocols/sync';

const [SYNC, AWARENESS] = [0, 1];
/** `ask` carries a state vector, `answer` what that lacks, and `update` whatever is new since. */
const STEPS = { ask: messageYjsSyncStep1, answer: messageYjsSyncStep2, update: messageYjsUpdate };
type Step = keyof typeof STEPS;

export type Message = { kind: Step; bytes: Uint8Array } | { kind: 'states'; states: unknown[] };

const framed = (kinds: number[], bytes: Uint8Array): Uint8Array =>
  encoding.encode((encoder) => {
    for (const kind of kinds) encoding.writeVarUint(encoder, kind);
    encoding.writeVarUint8Array(encoder, bytes);
  });

export const syncMessage = (step: Step, bytes: Uint8Array): Uint8Array => framed([SYNC, STEPS[step]], bytes);

export const stateMessage = (awareness: Awareness): Uint8Array =>
  framed([AWARENESS], encodeAwarenessUpdate(awareness, [awareness.clientID]));

/** Gives nothing for what is not such a message. */
export function readMessage(data: Uint8Array): Message | undefined {
  try {
    const decoder = decoding.createDecoder(data);
    const type = decoding.readVarUint(decoder);
    if (type === AWARENESS) {
      const states: unknown[] = [];
      modifyAwarenessUpdate(decoding.readVarUint8Array(decoder), (state) => states.push(state));
      return { kind: 'states', states };
    }
    const step = decoding.readVarUint(decoder);
    const kind = (Object.keys(STEPS) as Step[]).find((each) => STEPS[each] === step);
    return type === SYNC && kind ? { kind, bytes: decoding.readVarUint8Array(decoder) } : undefined;
  } catch {
    return undefined;
  }
}
