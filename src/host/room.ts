// A chronicle in use. An update is checked, put on the disk, and only then applied, passed on and acknowledged.
import * as v from 'valibot';
import * as Y from 'yjs';
import { holdingOf } from '@/store/entry-doc';
import { CLOSED, labelSchema, presenceSchema, type Label, type Presence, type Receipt } from '@/store/host-protocol';
import { Audience } from './audience';
import { withNight } from './backup-files';
import { checkGuestUpdate } from './check-guest';
import { checkUpdate } from './check-update';
import { ChronicleClock, companyOf, nightOf, type Member } from './company';
import type { Folder } from './folder';
import { guestsOf } from './invitations';
import type { Line } from './line';
import { load, newRecord } from './load';
import { readMessage, syncMessage, type Message } from './messages';
import type { ChronicleRecord, Shelf } from './shelf';

interface Peer extends Member {
  line: Line;
  label?: Label;
  /** After one refusal, nothing more is taken from it. */
  isRefused?: boolean;
}

const labelled = (record: ChronicleRecord, label?: Label): ChronicleRecord =>
  label && label.usedAt >= record.usedAt ? { ...record, ...label } : record;

const among = <T>(states: unknown[], schema: v.GenericSchema<T>): T | undefined =>
  states.map((state) => v.safeParse(schema, state)).find((read) => read.success)?.output;

function answerTo(doc: Y.Doc, vector: Uint8Array): Uint8Array | undefined {
  try {
    return syncMessage('answer', Y.encodeStateAsUpdate(doc, vector));
  } catch {
    return undefined;
  }
}

export class Room {
  doc?: Y.Doc;
  private readonly peers = new Set<Peer>();
  private readonly audience = new Audience(() => this.receipt());
  private readonly clock: ChronicleClock;
  private isShut = false;

  constructor(
    private readonly id: string,
    private readonly folder: Folder,
    private readonly onShut: () => void,
  ) {
    this.clock = new ChronicleClock(folder.known?.records.get(id)?.ahead);
  }

  enter(line: Line, invitation?: string): void {
    const peer: Peer = { line, invitation };
    this.peers.add(peer);
    line.onMessage((data) => {
      const heardAt = Date.now();
      this.serve(peer, (shelf, doc) => this.hear(peer, readMessage(data), { shelf, doc, heardAt }));
    });
    // What it sent before it left is stored first.
    line.onClose(() => void this.folder.use(() => undefined).then(() => this.leave(peer)));
    this.serve(peer, (_, doc) => {
      line.send(syncMessage('ask', Y.encodeStateVector(doc)));
      this.audience.add(line);
    });
    this.cutOffWithdrawn();
  }

  reviewGuests(): void {
    this.cutOffWithdrawn();
    if (this.doc) this.audience.publish();
  }

  shut(code: number): void {
    if (this.isShut) return;
    this.isShut = true;
    for (const { line } of this.peers) line.close(code);
    this.audience.end();
    this.onShut();
  }

  private cutOffWithdrawn(): void {
    for (const peer of this.peers) {
      const isWithdrawn = this.folder.known?.invitations.get(peer.invitation ?? '')?.isWithdrawn;
      if (isWithdrawn) this.refuse(peer, CLOSED.withdrawn);
    }
  }

  private receipt(): Receipt {
    const { known } = this.folder;
    const company = companyOf(guestsOf(known, this.id), [...this.peers], nightOf(known?.records.get(this.id)));
    return { holds: this.doc ? holdingOf(this.doc) : {}, company };
  }

  private leave(peer: Peer): void {
    this.peers.delete(peer);
    if (this.peers.size === 0) this.shut(CLOSED.forNow);
    else if (this.doc && !this.isShut) this.audience.publish();
  }

  private serve(peer: Peer, work: (shelf: Shelf, doc: Y.Doc) => Promise<void> | void): void {
    const served = this.folder.use(async (shelf) => {
      if (shelf.deleted.has(this.id)) this.shut(CLOSED.deleted);
      if (this.isShut || peer.isRefused) return;
      await work(shelf, (this.doc ??= await load(shelf, this.folder, this.id)));
    });
    void served.then((isDone) => isDone || this.shut(CLOSED.forNow));
  }

  private refuse(peer: Peer, code: number, reason?: string): void {
    peer.isRefused = true;
    peer.line.close(code, reason);
  }

  private async hear(peer: Peer, message: Message | undefined, at: { shelf: Shelf; doc: Y.Doc; heardAt: number }) {
    const { shelf, doc, heardAt } = at;
    if (message?.kind === 'states') {
      const [label, presence] = [among(message.states, labelSchema), among(message.states, presenceSchema)];
      if (label && !peer.invitation) await this.relabel(peer, label, shelf);
      if (presence && !peer.invitation) this.clock.follow(presence.time, heardAt);
      return presence && this.place(peer, presence, shelf);
    }
    if (message && message.kind !== 'ask') return this.take(peer, message, shelf, doc);
    const answer = message && answerTo(doc, message.bytes);
    if (answer) peer.line.send(answer);
    else this.refuse(peer, CLOSED.refused, 'It is not a message that the host knows.');
  }

  private async relabel(peer: Peer, label: Label, shelf: Shelf): Promise<void> {
    // A later time of use comes with an update, and is written with it.
    const isNews = label.name !== peer.label?.name;
    peer.label = label;
    const record = shelf.records.get(this.id);
    if (!record || !isNews) return;
    await shelf.keep(labelled(record, label));
    this.folder.relabelled();
  }

  private async place(peer: Peer, presence: Presence, shelf: Shelf): Promise<void> {
    const { scene, st, isHidden, asks } = presence;
    if (asks !== undefined) this.audience.tell(peer.line, { answers: asks, time: this.clock.now() });
    const before = peer.presence;
    peer.presence = presence;
    const hasMoved = scene !== before?.scene || st !== before.st || isHidden !== before.isHidden;
    const [invitation, night] = [shelf.invitations.get(peer.invitation ?? ''), nightOf(shelf.records.get(this.id))];
    // On disk, so that Pause all spares that scene even after a restart. A forgotten tab is not where its ST is.
    if (invitation && !isHidden && (hasMoved || invitation.seen?.night !== night)) {
      await shelf.keepInvitations({ ...invitation, seen: { scene, night } });
    }
    if (hasMoved) this.audience.publish();
  }

  private async take(peer: Peer, { kind, bytes }: Extract<Message, { bytes: unknown }>, shelf: Shelf, doc: Y.Doc) {
    const growth = peer.invitation ? checkGuestUpdate(doc, bytes) : checkUpdate(holdingOf(doc), bytes);
    if (!growth.ok) {
      // An update may overtake its device's answer to the host's first question.
      const isEarly = growth.problem.code === 'gap' && kind === 'update';
      if (isEarly) return peer.line.send(syncMessage('ask', Y.encodeStateVector(doc)));
      return this.refuse(peer, CLOSED.refused, growth.problem.message);
    }
    const { added, holds } = growth.value;
    if (added.length === 0) return;
    this.clock.keepUpWith(added.reduce((latest, { at }) => Math.max(latest, at), 0));
    const record = labelled(shelf.records.get(this.id) ?? newRecord(this.id), peer.label);
    await shelf.append(withNight({ ...record, holds, ahead: this.clock.ahead }, added), bytes);
    this.folder.wrote();
    Y.applyUpdate(doc, bytes);
    this.audience.send(syncMessage('update', bytes), peer.line);
    this.audience.publish();
  }
}
