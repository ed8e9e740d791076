// A chronicle as a Yjs document: an array of entries as JSON text, in no useful order, that only grows.
import * as Y from 'yjs';
import { sumOf } from '@/basics/numbers';

/** A state vector: for each Yjs client, how many of its entries a document has. */
export type Holding = Record<string, number>;

export const textsIn = (doc: Y.Doc): Y.Array<string> => doc.getArray('entries');

export const holdingOf = (doc: Y.Doc): Holding => Object.fromEntries(Y.decodeStateVector(Y.encodeStateVector(doc)));

export const sizeOf = (holding: Holding): number => sumOf(Object.values(holding));

/** How many of the other's entries a holding lacks. */
export const lacking = (holding: Holding, other: Holding): number =>
  sumOf(Object.entries(other).map(([client, count]) => Math.max(0, count - (holding[client] ?? 0))));

export const covers = (holding: Holding, other: Holding): boolean => lacking(holding, other) === 0;

/** The update that gives a peer with `holding` the rest of the document. */
export function updateSince(doc: Y.Doc, holding: Holding): Uint8Array {
  const vector = new Map(Object.entries(holding).map(([client, count]) => [Number(client), count]));
  return Y.encodeStateAsUpdate(doc, Y.encodeStateVector(vector));
}

/** Each row is read by itself, since a document hides whatever follows a gap. */
export function textsOnRow(row: unknown): string[] | undefined {
  try {
    const { structs } = Y.decodeUpdate(row as Uint8Array);
    return structs.flatMap((each) => (each instanceof Y.Item ? (each.content.getContent() as string[]) : []));
  } catch {
    return undefined;
  }
}

export const textOf = (entry: unknown): string => JSON.stringify(entry);

/** Text that is not JSON stays as it is, for the reader of the log to name. */
export function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** FNV-1a. */
export function digestOf(texts: readonly string[]): number {
  let hash = 0x811c9dc5;
  for (const text of texts) {
    for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash >>> 0;
}

/** The same texts make the same update wherever they are, so two tabs that migrate one log do not double it. */
export function docOf(texts: string[]): Y.Doc {
  const doc = new Y.Doc();
  const own = doc.clientID;
  doc.clientID = digestOf(texts);
  textsIn(doc).push(texts);
  doc.clientID = own;
  return doc;
}
