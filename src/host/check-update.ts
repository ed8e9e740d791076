// An update is read before it is stored, so that one device cannot spoil a chronicle for the rest.
import * as Y from 'yjs';
import { ok, refuse, type Result } from '@/basics/problem';
import { engineOf } from '@/chronicle/assemble';
import { checkEntry } from '@/chronicle/log/check';
import type { Entry } from '@/chronicle/log/entry';
import { checkGuests } from '@/chronicle/log/hosts-own';
import { RECORDS } from '@/rule-sets/records';
import { holdingOf, parsed, textsIn, type Holding } from '@/store/entry-doc';

const ENGINE = engineOf(RECORDS);

const entryIn = (text: unknown): Result<Entry> =>
  typeof text === 'string' ? checkEntry(ENGINE, parsed(text)) : refuse('not-text', 'it is not text');

export interface Growth {
  /** The entries that are new. */
  added: Entry[];
  /** What the document holds with them. */
  holds: Holding;
}

const GAP = refuse('gap', 'It follows entries that the host does not have.');

const isInLog = ({ parent, parentSub, content }: Y.Item): boolean =>
  content instanceof Y.ContentAny && parentSub === null && [null, 'entries'].includes(parent as string | null);

function decoded(update: Uint8Array) {
  try {
    return Y.decodeUpdate(update);
  } catch {
    return undefined;
  }
}

/** What an update would add to a document that has `before`. */
export function checkUpdate(before: Holding, update: Uint8Array): Result<Growth> {
  const read = decoded(update);
  if (!read) return refuse('garbled', 'It is not an update.');
  if (read.ds.clients.size > 0) return refuse('deletes', 'It deletes entries, and a log only grows.');
  const { added, holds }: Growth = { added: [], holds: { ...before } };
  const neighbours: Y.ID[] = [];
  for (const struct of read.structs) {
    if (struct instanceof Y.Skip) return GAP;
    if (!(struct instanceof Y.Item && isInLog(struct))) return refuse('foreign', 'It holds more than entries.');
    const { client, clock } = struct.id;
    const had = holds[client] ?? 0;
    if (clock > had) return GAP;
    for (const text of struct.content.getContent().slice(had - clock)) {
      const entry = entryIn(text);
      if (!entry.ok) return refuse('unreadable', `An entry cannot be read: ${entry.problem.message}.`);
      added.push(entry.value);
    }
    holds[client] = Math.max(had, clock + struct.length);
    neighbours.push(...[struct.origin, struct.rightOrigin].filter((id) => id !== null));
  }
  return neighbours.every(({ client, clock }) => clock < (holds[client] ?? 0)) ? ok({ added, holds }) : GAP;
}

/** As `checkUpdate`, for a guest, who has none of the host's own rights. */
export function checkGuestUpdate(doc: Y.Doc, update: Uint8Array): Result<Growth> {
  const growth = checkUpdate(holdingOf(doc), update);
  if (!growth.ok) return growth;
  const { added } = growth.value;
  let texts: string[] | undefined;
  const stored = (id: string) =>
    (texts ??= textsIn(doc).toArray()).findLast(
      (text) => text.includes(`"id":${JSON.stringify(id)}`) && (parsed(text) as Entry).id === id,
    );
  const find = (id: string) => {
    const text = stored(id);
    return text ? (parsed(text) as Entry) : added.find((entry) => entry.id === id);
  };
  const allowed = checkGuests(added, find);
  return allowed.ok ? growth : allowed;
}
