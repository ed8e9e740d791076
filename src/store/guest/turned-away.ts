// Why the host will not have a device, in words.
import * as v from 'valibot';
import { CLOSED, LARGEST_GUEST_MESSAGE, MOST_GUESTS } from '@/store/host-protocol';
import { VERSION } from '@/store/version';

export const turnedAwaySchema = v.object({ code: v.number(), reason: v.string() });
export type TurnedAway = v.InferOutput<typeof turnedAwaySchema>;

const ASK_AGAIN = 'Ask the head ST for a new one.';

const CAUSES = {
  [CLOSED.wrong]: `The host does not know this invitation: the link is wrong, or is for another host. ${ASK_AGAIN}`,
  [CLOSED.withdrawn]: 'This invitation has been withdrawn.',
  [CLOSED.lapsed]: `This invitation has lapsed, since nobody used it within an hour. ${ASK_AGAIN}`,
  [CLOSED.used]: `This invitation has already been used, by another device or browser. ${ASK_AGAIN}`,
  [CLOSED.deleted]: 'This chronicle has been deleted on the host.',
  [CLOSED.full]: `${MOST_GUESTS} devices have joined, which is the most. Ask the head ST to withdraw one.`,
  [CLOSED.tooLarge]: `This device has too much to send at once: the host takes ${LARGEST_GUEST_MESSAGE / 2 ** 20} MB.`,
};

export const isHostNewer = (version: string): boolean => version.localeCompare(VERSION, 'en', { numeric: true }) > 0;

export function turnedAwayInWords({ code, reason }: TurnedAway): string {
  if (code !== CLOSED.otherVersion) return CAUSES[code] ?? `The host has refused what this device sent. ${reason}`;
  const behind = isHostNewer(reason) ? 'this device' : 'the host';
  return `This is Skein version ${VERSION}, and the host has ${reason}. Update ${behind}.`;
}
