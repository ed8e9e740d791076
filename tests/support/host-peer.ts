// A device below the browser: a document, the stock provider, and the Origin that the host's own page would send.
import { WebSocket } from 'ws';
import { WebsocketProvider } from 'y-websocket';
import * as Y from 'yjs';
import { holdingOf, sizeOf, textsIn } from '@/store/entry-doc';
import type { News } from '@/store/host-protocol';

const providers = new Set<WebsocketProvider>();

export function leaveAll() {
  for (const provider of providers) {
    provider.destroy();
    provider.awareness.destroy();
  }
  providers.clear();
}

export function peerOf({ url }: { url: string }, id: string, doc = new Y.Doc(), name = 'Ashgrove') {
  class FromPage extends WebSocket {
    constructor(address: string) {
      super(address, { origin: url });
    }
  }
  const provider = new WebsocketProvider(url.replace('http', 'ws'), `chronicles/${id}`, doc, {
    WebSocketPolyfill: FromPage as never,
    disableBc: true,
    maxBackoffTime: 100,
  });
  providers.add(provider);
  provider.awareness.setLocalState({ name, usedAt: Date.now() });
  const peer = {
    doc,
    provider,
    /** How many entries the host last said that it has. */
    held: 0,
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
    for (const { holds } of provider.awareness.getStates().values()) if (holds) peer.held = sizeOf(holds);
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
