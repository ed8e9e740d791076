// A device below the browser: a document, the stock provider, and the Origin that the host's own page would send.
import { WebSocket } from 'ws';
import { WebsocketProvider } from 'y-websocket';
import * as Y from 'yjs';
import { must, type Result } from '@/basics/problem';
import { holdingOf, sizeOf, textsIn } from '@/store/entry-doc';
import { SealedSocket } from '@/store/guest/sealed-socket';
import type { Company, Links, News } from '@/store/host-protocol';
import { readLink } from '@/store/invite-link';
import { VERSION } from '@/store/version';

// Each provider listens for the process's exit, and one test has over twenty.
process.setMaxListeners(50);

const providers = new Set<WebsocketProvider>();

export function leaveAll() {
  for (const provider of providers) {
    provider.destroy();
    provider.awareness.destroy();
  }
  providers.clear();
}

export function peerOf(
  { url, via = url }: { url: string; via?: string },
  id: string,
  doc = new Y.Doc(),
  name = 'Ashgrove',
) {
  class FromPage extends WebSocket {
    constructor(address: string) {
      super(address, { origin: url, headers: { host: new URL(url).host } });
    }
  }
  return peerOver(FromPage, via.replace('http', 'ws'), id, doc, { name, usedAt: Date.now() });
}

/** A guest, over the page's own sealed socket. */
export function guestOf(
  link: string,
  { device = 'phone', version = VERSION, doc = new Y.Doc(), scene = 'cellar', isHidden = false } = {},
) {
  const { address, chronicle, key } = must(readLink(link));
  Object.assign(globalThis, { WebSocket });
  class FromGuest extends SealedSocket {
    constructor(url: string) {
      super(url, key, { device, version }, () => peer.provider.synced);
    }
  }
  const peer = peerOver(FromGuest, `ws://${address}`, chronicle, doc, { device, st: device, scene, isHidden, time: 0 });
  return peer;
}

function peerOver(Socket: unknown, url: string, id: string, doc: Y.Doc, state: object) {
  const provider = new WebsocketProvider(url, `chronicles/${id}`, doc, {
    WebSocketPolyfill: Socket as never,
    disableBc: true,
    maxBackoffTime: 100,
  });
  providers.add(provider);
  provider.awareness.setLocalState(state);
  const peer = {
    doc,
    provider,
    /** How many entries the host last said that it has. */
    held: 0,
    company: [] as Company,
    closed: undefined as { code: number; reason: string } | undefined,
    texts: () => textsIn(doc).toArray(),
    add: (...entries: unknown[]) => textsIn(doc).push(entries.map((entry) => JSON.stringify(entry))),
    until: (isSo: () => unknown) => until(isSo, `the host has ${peer.held} of ${textsIn(doc).length}`),
    onHost: () => peer.until(() => provider.synced && peer.held === sizeOf(holdingOf(doc))),
    leave() {
      provider.destroy();
      provider.awareness.destroy();
    },
  };
  provider.awareness.on('update', () => {
    for (const { holds, company } of provider.awareness.getStates().values()) {
      if (holds) Object.assign(peer, { held: sizeOf(holds), company });
    }
  });
  provider.on('closed', (closed) => (peer.closed = closed));
  return peer;
}

async function until(isSo: () => unknown, state: string) {
  for (const end = Date.now() + 40_000; !isSo(); await new Promise((again) => setTimeout(again, 5))) {
    if (Date.now() > end) throw new Error(`It did not come about: ${state}.`);
  }
}

/** All that the host gives a new device of a chronicle. */
export async function textsOnHost(host: { url: string }, id: string): Promise<string[]> {
  const peer = peerOf(host, id);
  // Looking is not using.
  peer.provider.awareness.setLocalState({});
  await peer.until(() => peer.provider.synced);
  peer.leave();
  return peer.texts();
}

/** What the host tells a page as it serves it. */
export async function newsOf({ url }: { url: string }): Promise<News> {
  const page = await (await fetch(url, { headers: { connection: 'close' } })).text();
  return JSON.parse(decodeURIComponent(/name="skein-host" content="([^"]*)"/.exec(page)![1]!)).news;
}

/** Asks as the host's own page does. */
export async function askHost({ url }: { url: string }, method: string, path: string): Promise<Result<Links>> {
  return (await fetch(`${url}/${path}`, { method, headers: { origin: url, connection: 'close' } })).json();
}

export async function inviteTo(host: { url: string }, chronicle: string, name = 'Bo') {
  const { id, links } = must(await askHost(host, 'POST', `invitations?${new URLSearchParams({ chronicle, name })}`));
  return { link: links[0]!.link, withdraw: () => askHost(host, 'DELETE', `invitations/${id}`) };
}
