// What this page knows of the host. A page that the host did not serve has none, and makes no request.
import * as v from 'valibot';
import { WebsocketProvider } from 'y-websocket';
import type * as Y from 'yjs';
import { create } from 'zustand';
import { hearCompany } from './company';
import { holdingOf, lacking, parsed, type Holding } from './entry-doc';
import {
  CLOSED,
  GREETING,
  greetingSchema,
  receiptSchema,
  roomOf,
  type Label,
  type News,
  type Receipt,
} from './host-protocol';

interface Host {
  news?: News;
  isReachable: boolean;
  /** What the host's disk has of each chronicle, when it last said. */
  holds: Record<string, Holding>;
  /** Why it would not take a chronicle's entries. */
  refusals: Record<string, string | undefined>;
  /** How many of the open chronicle's entries the disk lacks, if it is one that is sent. */
  waiting?: number;
  /** This browser last knew another folder. */
  isNewFolder?: boolean;
}

export const useHost = create<Host>(() => ({ isReachable: true, holds: {}, refusals: {} }));

export const isHostKeeping = ({ news, isReachable }: Host): boolean => !!news && isReachable && !news.trouble;

export const hostNews = (): News | undefined => useHost.getState().news;
export const isOnHost = (id: string): boolean => id in useHost.getState().holds;
export const heldByHost = (id: string): Holding => useHost.getState().holds[id] ?? {};
export const isDeletedOnHost = (id: string): boolean => hostNews()?.deleted.includes(id) ?? false;

/** A served page that has been saved as a file, or put on another server, still has the host's greeting. */
export function greeting(): News | undefined {
  const content = document.querySelector<HTMLMetaElement>(`meta[name=${GREETING}]`)?.content;
  const said = content && parsed(decodeURIComponent(content));
  return v.is(greetingSchema, said) && said.origin === location.origin ? said.news : undefined;
}

/** Notes how many of the open document's entries the host's disk lacks. */
export function countWaiting(doc: Y.Doc, held: Holding): void {
  const waiting = lacking(held, holdingOf(doc));
  if (waiting !== useHost.getState().waiting) useHost.setState({ waiting });
}

/** The open chronicle has closed, and with it its line to the host. */
export function forgetLine(): void {
  useHost.setState({ waiting: undefined });
  hearCompany([]);
}

/** Joins a room until `leave` is called, and passes on what the host says there. A guest gives its own way in. */
export function connect<T>(
  room: string,
  doc: Y.Doc,
  schema: v.GenericSchema<T>,
  hear: (said: T) => void,
  { address, Socket }: { address: string; Socket: new (url: string) => object } = {
    address: location.host,
    Socket: WebSocket,
  },
) {
  const options = { disableBc: true, maxBackoffTime: 500, WebSocketPolyfill: Socket as typeof WebSocket };
  const provider = new WebsocketProvider(`ws://${address}`, room, doc, options);
  const { awareness } = provider;
  awareness.on('update', ({ added, updated }: Record<'added' | 'updated', number[]>) => {
    for (const client of [...added, ...updated]) {
      const state: unknown = awareness.getStates().get(client);
      if (v.is(schema, state)) hear(state);
    }
  });
  function leave() {
    provider.destroy();
    awareness.destroy();
  }
  return { provider, leave };
}

/** Keeps a document and the host's copy of it level, and notes what the host has or refuses. */
export function enterRoom(id: string, doc: Y.Doc, label?: Label, hear?: (receipt: Receipt) => void) {
  const room = connect(roomOf(id), doc, receiptSchema, (receipt) => {
    hear?.(receipt);
    if (Object.keys(receipt.holds).length === 0 && !isOnHost(id)) return;
    useHost.setState(({ holds }) => ({ holds: { ...holds, [id]: receipt.holds } }));
  });
  if (label) room.provider.awareness.setLocalState(label);
  room.provider.on('closed', ({ code, reason }) => {
    if (code === CLOSED.refused) useHost.setState(({ refusals }) => ({ refusals: { ...refusals, [id]: reason } }));
  });
  return room;
}

/** A host that is stopped refuses at once, but one that is suspended never answers. */
const LONGEST_SILENCE = 20_000;

/** Enters a room until `isDone`, and gives whether that came before the connection was lost. */
export async function visitRoom(id: string, doc: Y.Doc, isDone: (isSynced: boolean) => boolean, label?: Label) {
  const { provider, leave } = enterRoom(id, doc, label);
  let timer;
  const outcome = await new Promise<boolean>((resolve) => {
    const look = () => isDone(provider.synced) && resolve(true);
    timer = setTimeout(() => provider.synced || resolve(false), LONGEST_SILENCE);
    provider.on('sync', look);
    provider.awareness.on('update', look);
    provider.on('connection-close', () => resolve(false));
  });
  clearTimeout(timer);
  leave();
  return outcome;
}
