// A guest has none of the host's own rights, and cannot change an entry by sending another in its name.
import type * as Y from 'yjs';
import { DAY } from '@/basics/duration';
import { refuse, type Result } from '@/basics/problem';
import type { Entry } from '@/chronicle/log/entry';
import { checkGuests } from '@/chronicle/log/hosts-own';
import { holdingOf, parsed, textOf, textsIn } from '@/store/entry-doc';
import { checkUpdate, type Growth } from './check-update';

/** Every clock keeps up with the log, so an entry at the end of time would leave nobody a moment to record in. */
const FURTHEST_AHEAD = 100 * 365 * DAY * 1000;

const indexes = new WeakMap<Y.Doc, Map<string, string>>();

/** The text of each entry by its id, from when it is first asked for. */
function indexOf(doc: Y.Doc): Map<string, string> {
  const known = indexes.get(doc);
  if (known) return known;
  const index = new Map<string, string>();
  const add = (texts: string[]) => texts.forEach((text) => index.set((parsed(text) as Entry).id, text));
  add(textsIn(doc).toArray());
  textsIn(doc).observe(({ delta }) => delta.forEach(({ insert = [] }) => add(insert as string[])));
  indexes.set(doc, index);
  return index;
}

export function checkGuestUpdate(doc: Y.Doc, update: Uint8Array): Result<Growth> {
  const growth = checkUpdate(holdingOf(doc), update);
  if (!growth.ok) return growth;
  const index = indexOf(doc);
  const fresh = new Map<string, Entry>();
  function find(id: string): Entry | undefined {
    const text = index.get(id);
    return text ? (parsed(text) as Entry) : fresh.get(id);
  }
  for (const entry of growth.value.added) {
    const twin = find(entry.id);
    if (twin && textOf(twin) !== textOf(entry)) return refuse('taken', 'An entry has the id of another.');
    if (entry.at > Date.now() + FURTHEST_AHEAD) return refuse('future', 'An entry is dated over a century ahead.');
    // What the host has already, as after a Merge, is no act of this guest's.
    if (!twin) fresh.set(entry.id, entry);
  }
  const allowed = checkGuests([...fresh.values()], find);
  return allowed.ok ? growth : allowed;
}
