// What a guest keeps beside a chronicle that it has joined. None of it is in a backup.
import * as v from 'valibot';
import { receiptSchema } from '@/store/host-protocol';
import { sharedValue } from '@/store/local';
import { turnedAwaySchema } from './turned-away';

const heldSchema = v.object({
  address: v.string(),
  chronicle: v.string(),
  key: v.string(),
  turnedAway: v.optional(turnedAwaySchema),
});
export type Held = v.InferOutput<typeof heldSchema>;

export const heldInvitation = sharedValue<Held | null>('invitation', heldSchema, null);

/** The host's last word, so that a page opened out of range still knows what waits, and where the others were. */
export const lastReceipt = sharedValue('receipt', receiptSchema, { holds: {}, company: [] });

export function tryAgain(chronicle: string): void {
  const held = heldInvitation.read(chronicle);
  if (held) heldInvitation.write(chronicle, { ...held, turnedAway: undefined });
}
