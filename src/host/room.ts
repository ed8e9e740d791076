// A chronicle in use. An update is checked, put on the disk, and only then applied, passed on and acknowledged.
import * as v from 'valibot';
import type { WebSocket } from 'ws';
import * as Y from 'yjs';
import { holdingOf } from '@/store/entry-doc';
import { CLOSED, labelSchema, type Label } from '@/store/host-protocol';
import { Audience, dismiss } from './audience';
import { withNight } from './backup-files';
import { checkUpdate } from './check-update';
import type { Folder } from './folder';
import { load, newRecord } from './load';
import { readMessage, syncMessage, type Message } from './messages';
import type { ChronicleRecord, Shelf } from './shelf';

interface Peer {
  socket: WebSocket;
  label?: Label;
  /** After one refusal, nothing more is taken from it. */
  isRefused?: boolean;
}

const labelled = (record: ChronicleRecord, label?: Label): ChronicleRecord =>
  label && label.usedAt >= record.usedAt ? { ...record, ...label } : record;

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
  private readonly audience = new Audience(() => ({ holds: this.doc ? holdingOf(this.doc) : {} }));
  private isShut = false;

  constructor(
    private readonly id: string,
    private readonly folder: Folder,
    private readonly onShut: () => void,
  ) {}

  enter(socket: WebSocket): void {
    const peer: Peer = { socket };
    this.peers.add(peer);
    socket.on('message', (data: Buffer) => this.serve(peer, (shelf, doc) => this.hear(peer, data, shelf, doc)));
    // What it sent before it left is stored first.
    socket.on('close', () => void this.folder.use(() => undefined).then(() => this.leave(peer)));
    this.serve(peer, (_, doc) => {
      socket.send(syncMessage('ask', Y.encodeStateVector(doc)));
      this.audience.add(socket);
    });
  }

  shut(code: number): void {
    if (this.isShut) return;
    this.isShut = true;
    for (const { socket } of this.peers) dismiss(socket, code);
    this.audience.end();
    this.onShut();
  }

  private leave(peer: Peer): void {
    this.peers.delete(peer);
    if (this.peers.size === 0) this.shut(CLOSED.forNow);
  }

  private serve(peer: Peer, work: (shelf: Shelf, doc: Y.Doc) => Promise<void> | void): void {
    const served = this.folder.use(async (shelf) => {
      if (shelf.deleted.has(this.id)) this.shut(CLOSED.deleted);
      if (this.isShut || peer.isRefused) return;
      await work(shelf, (this.doc ??= await load(shelf, this.folder, this.id)));
    });
    void served.then((isDone) => isDone || this.shut(CLOSED.forNow));
  }

  private refuse(peer: Peer, reason: string): void {
    peer.isRefused = true;
    dismiss(peer.socket, CLOSED.refused, reason);
  }

  private async hear(peer: Peer, data: Buffer, shelf: Shelf, doc: Y.Doc): Promise<void> {
    const message = readMessage(data);
    if (message?.kind === 'states') return this.relabel(peer, message.states, shelf);
    if (message && message.kind !== 'ask') return this.take(peer, message, shelf, doc);
    const answer = message && answerTo(doc, message.bytes);
    if (answer) peer.socket.send(answer);
    else this.refuse(peer, 'It is not a message that the host knows.');
  }

  private async relabel(peer: Peer, states: unknown[], shelf: Shelf): Promise<void> {
    const label = states.map((state) => v.safeParse(labelSchema, state)).find((read) => read.success)?.output;
    if (!label) return;
    // A later time of use comes with an update, and is written with it.
    const isNews = label.name !== peer.label?.name;
    peer.label = label;
    const record = shelf.records.get(this.id);
    if (!record || !isNews) return;
    await shelf.keep(labelled(record, label));
    this.folder.relabelled();
  }

  private async take(peer: Peer, { kind, bytes }: Extract<Message, { bytes: unknown }>, shelf: Shelf, doc: Y.Doc) {
    const growth = checkUpdate(holdingOf(doc), bytes);
    if (!growth.ok) {
      // An update may overtake its device's answer to the host's first question.
      const isEarly = growth.problem.code === 'gap' && kind === 'update';
      if (isEarly) return peer.socket.send(syncMessage('ask', Y.encodeStateVector(doc)));
      return this.refuse(peer, growth.problem.message);
    }
    const { stamps, holds } = growth.value;
    if (stamps.length === 0) return;
    const record = labelled(shelf.records.get(this.id) ?? newRecord(this.id), peer.label);
    await shelf.append(withNight({ ...record, holds }, stamps), bytes);
    this.folder.wrote();
    Y.applyUpdate(doc, bytes);
    this.audience.send(syncMessage('update', bytes), peer.socket);
    this.audience.publish();
  }
}
