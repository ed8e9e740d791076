// Inviting, admitting and withdrawing guests. Their listener is open only while it has someone to answer.
import { randomUUID } from 'node:crypto';
import { ok, refuse, type Result } from '@/basics/problem';
import { CLOSED, MOST_GUESTS, type Links } from '@/store/host-protocol';
import { linkOf } from '@/store/invite-link';
import { newKey } from '@/store/sealing';
import { VERSION } from '@/store/version';
import type { Folder } from './folder';
import type { Admit, GuestListener } from './guest-listener';
import { guestsOf, invitedIn, LAPSES_AFTER, objectionTo, standing, whoSays } from './invitations';
import { sealedLine, type Line } from './line';
import type { InvitationRecord, Shelf } from './shelf';

const REVIEW_EVERY = 2000;

interface Rooms {
  enter(chronicle: string, line: Line, invitation: string): void;
  /** The invitations to a chronicle have changed. */
  reviewGuests(chronicle: string): void;
  say(message: string): void;
}

export class Guests {
  trouble?: string;
  private lastStood = 0;
  private lastListed = '';

  constructor(
    private readonly folder: Folder,
    private readonly listener: GuestListener,
    private readonly rooms: Rooms,
  ) {}

  /** The listener outlasts the last invitation by an hour, so that its holder is told what has become of it. */
  async watch(): Promise<void> {
    await this.folder.use(async (shelf) => {
      if (standing(shelf).length > 0) await this.open();
      else if (Date.now() - this.lastStood > LAPSES_AFTER) this.listener.shut();
      const listed = JSON.stringify(invitedIn(shelf));
      if (listed !== this.lastListed) this.folder.relabelled();
      this.lastListed = listed;
    });
    setTimeout(() => void this.watch(), REVIEW_EVERY);
  }

  invite(chronicle: string, name: string): Promise<Result<Links>> {
    return this.attempt(async (shelf) => {
      if (shelf.deleted.has(chronicle)) return refuse('deleted', 'This chronicle has been deleted.');
      if (guestsOf(shelf, chronicle).length >= MOST_GUESTS) {
        return refuse('full', `${MOST_GUESTS} devices have joined, which is the most. Withdraw one first.`);
      }
      await this.open();
      if (this.trouble) return refuse('shut', this.trouble);
      const invitation = { id: randomUUID(), chronicle, name, key: newKey(), madeAt: Date.now() };
      await this.keep(shelf, invitation);
      return ok(this.linksOf(invitation));
    });
  }

  links(id: string): Promise<Result<Links>> {
    return this.attempt(async (shelf) => {
      const invitation = standing(shelf).find((each) => each.id === id);
      return invitation
        ? ok(this.linksOf(invitation))
        : refuse('gone', 'That invitation has lapsed or been withdrawn.');
    });
  }

  withdraw(id: string): Promise<Result<object>> {
    return this.attempt(async (shelf) => {
      const invitation = shelf.invitations.get(id);
      if (invitation) await this.keep(shelf, { ...invitation, isWithdrawn: true });
      return ok({});
    });
  }

  private async open(): Promise<void> {
    const trouble = await this.listener.open(this.admit);
    this.lastStood = Date.now();
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    if (trouble) this.rooms.say(trouble);
    this.folder.relabelled();
  }

  private readonly admit: Admit = async (chronicle, sealed) => {
    let [code, admitted] = [CLOSED.forNow, undefined as InvitationRecord | undefined];
    await this.folder.use(async (shelf) => {
      const { invitation, hello } = whoSays(shelf, chronicle, sealed) ?? {};
      const objection = invitation && hello ? objectionTo(shelf, invitation, hello) : CLOSED.wrong;
      if (objection) return void (code = objection);
      if (invitation && hello && !invitation.device) await this.bind(shelf, invitation, hello.device);
      admitted = invitation;
    });
    return (socket) => {
      if (admitted) this.rooms.enter(chronicle, sealedLine(socket, admitted.key), admitted.id);
      else socket.close(code, code === CLOSED.otherVersion ? VERSION : '');
    };
  };

  /** A device's new invitation takes the place of its old one. */
  private bind(shelf: Shelf, invitation: InvitationRecord, device: string): Promise<void> {
    const earlier = guestsOf(shelf, invitation.chronicle).filter((each) => each.device === device);
    return this.keep(shelf, { ...invitation, device }, ...earlier.map((each) => ({ ...each, isWithdrawn: true })));
  }

  private async keep(shelf: Shelf, invitation: InvitationRecord, ...more: InvitationRecord[]): Promise<void> {
    await shelf.keepInvitations(invitation, ...more);
    this.folder.wrote();
    this.rooms.reviewGuests(invitation.chronicle);
  }

  private linksOf({ id, chronicle, key }: InvitationRecord): Links {
    const { listener } = this;
    const links = listener
      .addresses()
      .map(({ network, address }) => ({ network, link: linkOf(listener.path, { address, chronicle, key }) }));
    return { id, links };
  }

  private async attempt<T>(work: (shelf: Shelf) => Promise<Result<T>>): Promise<Result<T>> {
    let outcome: Result<T> | undefined;
    await this.folder.use(async (shelf) => void (outcome = await work(shelf)));
    return outcome ?? refuse('folder', this.folder.trouble ?? 'The host’s folder cannot be used just now.');
  }
}
