// Who is in a chronicle, and what time it is there.
import type { Company, Presence } from '@/store/host-protocol';
import type { ChronicleRecord, InvitationRecord } from './shelf';

export interface Member {
  presence?: Presence;
  /** A guest's. The host's own pages have none. */
  invitation?: string;
}

export const nightOf = (record: ChronicleRecord | undefined): number => record?.night?.started ?? 0;

/** An ST who has not been seen tonight is in no scene. With no guests there is no company. */
export function companyOf(guests: InvitationRecord[], members: Member[], night: number): Company {
  if (guests.length === 0) return [];
  const pages = members.flatMap(({ invitation, presence }) => (presence && !invitation ? presence : []));
  const shownLast = pages.sort((a, b) => Number(!a.isHidden) - Number(!b.isHidden));
  const own = new Map(shownLast.map((presence) => [presence.device, presence]));
  return [
    ...[...own.values()].map(({ device, st, scene }) => ({ device, name: st, scene, isInTouch: true })),
    ...guests.map(({ id, device = '', name, seen }) => {
      const isInTouch = members.some(({ invitation }) => invitation === id);
      return {
        device,
        name,
        scene: isInTouch || seen?.night === night ? seen?.scene : undefined,
        isInTouch,
        invitation: id,
      };
    }),
  ];
}

/** A page's word may have waited this long to be read, which makes its clock seem behind. */
const LONGEST_WAIT = 5000;

/** The chronicle's time, which the host's own page keeps, and which runs on here while that page is shut. */
export class ChronicleClock {
  constructor(public ahead = 0) {}

  now = (): number => Date.now() + this.ahead;

  keepUpWith(time: number): void {
    this.ahead = Math.max(this.ahead, time - Date.now());
  }

  /** `time` is what the page said, and `heardAt` this computer's clock as that came in. */
  follow(time: number, heardAt: number): void {
    const ahead = time - heardAt;
    if (ahead > this.ahead || ahead < this.ahead - LONGEST_WAIT) this.ahead = ahead;
  }
}
