// The chronicles of this browser and of the host, as one list.
import * as Y from 'yjs';
import { FORMAT_VERSION } from '@/chronicle/log/backup';
import { distrustRows, listChronicles, type ChronicleInfo } from './catalogue';
import { database } from './database';
import { covers, holdingOf, sizeOf, textsIn } from './entry-doc';
import { heldByHost, hostNews, isDeletedOnHost, useHost, visitRoom } from './host';
import type { Hosted } from './host-protocol';
import { readStored, type Stored } from './read-stored';

export const ONLY_ON_HOST = 'That chronicle is only on the host, which cannot give it just now.';

/** A full disk may refuse a tombstone. */
const deletedInTab = new Set<string>();
export const noteDeleted = (id: string): void => void deletedInTab.add(id);

export async function deletedHere(): Promise<string[]> {
  const stored = await database()
    .then((db) => db.getAllKeys('deleted'))
    .catch(() => []);
  return [...new Set([...stored, ...deletedInTab])];
}

const infoOf = (hosted: Hosted): ChronicleInfo => ({
  ...hosted,
  version: FORMAT_VERSION,
  length: sizeOf(hosted.holds),
  rows: 0,
  beforeLastRow: {},
});

/** The most recently used comes first. */
export async function listOnHost(): Promise<ChronicleInfo[]> {
  const hosted = hostNews()?.chronicles ?? [];
  const deleted = hosted.length > 0 ? await deletedHere() : [];
  return hosted
    .filter(({ id }) => !deleted.includes(id))
    .map(infoOf)
    .sort((a, b) => b.usedAt - a.usedAt);
}

/** Of a chronicle that both have, it tells of the copy that is further on. */
export async function listEverywhere(): Promise<ChronicleInfo[]> {
  const all = new Map((await listChronicles().catch(() => [])).map((info) => [info.id, info]));
  for (const hosted of await listOnHost()) {
    const own = all.get(hosted.id);
    if (!own || (own.version === FORMAT_VERSION && !covers(own.holds, hosted.holds))) all.set(hosted.id, hosted);
  }
  return [...all.values()].sort((a, b) => b.usedAt - a.usedAt);
}

/** What is stored here, with whatever more the host has and can be asked for. */
export async function readEverywhere(id: string): Promise<Stored | 'deleted' | undefined> {
  const hosted = hostNews()?.chronicles.find((each) => each.id === id);
  const stored = await readStored(id).catch((error: unknown) => (hosted ? undefined : Promise.reject(error)));
  if (!hosted || stored === 'deleted' || isDeletedOnHost(id) || !useHost.getState().isReachable) return stored;
  if (stored?.doc && covers(holdingOf(stored.doc), heldByHost(id))) return stored;
  const canMend = stored?.info.version === FORMAT_VERSION && covers(heldByHost(id), stored.info.holds);
  // One in another format, or damaged where the host cannot make it good, is dealt with as it is.
  if (stored && (stored.doc ? stored.faults.length > 0 : !canMend)) return stored;
  const doc = stored?.doc ?? new Y.Doc();
  await visitRoom(id, doc, (isSynced) => isSynced);
  if (stored && !stored.doc) {
    if (!covers(holdingOf(doc), stored.info.holds)) return stored;
    await distrustRows(id).catch(() => undefined);
  }
  const texts = textsIn(doc).toArray();
  if (texts.length === 0) return undefined;
  return { info: stored?.info ?? infoOf(hosted), doc, texts, unreadable: [], faults: [], isFetched: true };
}
