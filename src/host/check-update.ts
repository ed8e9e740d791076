// An update is read before it is stored, so that one device cannot spoil a chronicle for the rest.
import * as Y from 'yjs';
import { grouped } from '@/basics/grouped';
import { ok, refuse, type Result } from '@/basics/problem';
import { engineOf } from '@/chronicle/assemble';
import { checkEntry } from '@/chronicle/log/check';
import type { Entry } from '@/chronicle/log/entry';
import { RECORDS } from '@/rule-sets/records';
import { parsed, type Holding } from '@/store/entry-doc';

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

/** Each item names its neighbours, and goes in only after them. Yjs throws, or waits for good, where that cannot be. */
function canBePlaced(items: Y.Item[], before: Holding): boolean {
  const has = { ...before };
  const isThere = (id: Y.ID | null) => !id || id.clock < (has[id.client] ?? 0);
  const stacks = [...grouped(items.toReversed(), ({ id }) => id.client).values()];
  for (let hasPlaced = true; hasPlaced;) {
    hasPlaced = false;
    for (const stack of stacks) {
      for (let item; (item = stack.at(-1)) && isThere(item.origin) && isThere(item.rightOrigin); stack.pop()) {
        has[item.id.client] = Math.max(has[item.id.client] ?? 0, item.id.clock + item.length);
        hasPlaced = true;
      }
    }
  }
  return stacks.every((stack) => stack.length === 0);
}

/** What an update would add to a document that has `before`. */
export function checkUpdate(before: Holding, update: Uint8Array): Result<Growth> {
  const read = decoded(update);
  if (!read) return refuse('garbled', 'It is not an update.');
  if (read.ds.clients.size > 0) return refuse('deletes', 'It deletes entries, and a log only grows.');
  const { added, holds }: Growth = { added: [], holds: { ...before } };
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
  }
  return canBePlaced(read.structs as Y.Item[], before) ? ok({ added, holds }) : GAP;
}
