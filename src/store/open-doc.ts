// The open chronicle's document. Entries go into it from here, and the journal follows whatever else arrives in it.
import * as Y from 'yjs';
import { ok, refuse, type Result } from '@/basics/problem';
import { entrySchema, type Entry } from '@/chronicle/log/entry';
import { checkGuests } from '@/chronicle/log/hosts-own';
import { entryWithId, type Journal } from '@/chronicle/log/journal';
import { readJournal } from '@/chronicle/log/read';
import type { Action, Stamp } from '@/chronicle/log/write';
import { wrongPart } from '@/chronicle/log/wrong-part';
import { parsed, textOf, textsIn } from './entry-doc';
import { isGuest, isReadOnly, setJournal, useSkein, type Skein } from './store';

/** Where an update came from. Any other origin is a provider's. */
export type Origin = 'action' | 'file' | 'tab' | 'storage';

/**
 * Joins a chronicle's document to peers, when it opens. It lets go at the document's `destroy`, which comes when
 * another chronicle opens, or this one is deleted or cannot be read whole. What it applies is shown and saved.
 */
export type Provider = (chronicle: string, doc: Y.Doc) => void;

const providers: Provider[] = [];
let open = new Y.Doc();

export const openDoc = (): Y.Doc => open;

export function addProvider(provider: Provider): void {
  providers.push(provider);
  const { chronicleId } = useSkein.getState();
  if (chronicleId && !open.isDestroyed) provider(chronicleId, open);
}

export function stopWriting(why: Pick<Skein, 'faults'> | Pick<Skein, 'deleted'>): void {
  open.destroy();
  useSkein.setState({ ...why, saveState: 'read-only' });
}

function takeIn(event: Y.YArrayEvent<string>): void {
  if (event.transaction.local) return;
  const texts = event.delta.flatMap(({ insert }) => (insert ?? []) as string[]);
  const before = useSkein.getState().journal;
  const { journal, faults } = readJournal(texts.map(parsed), before);
  if (journal !== before) setJournal(journal);
  if (faults.length > 0) stopWriting({ faults });
}

/** Makes a document the open one, with the journal that was read from it. */
export function adopt(doc: Y.Doc, journal: Journal, rest: Partial<Skein> & Pick<Skein, 'chronicleId'>): void {
  open.destroy();
  open = doc;
  setJournal(journal, { faults: [], deleted: false, failure: undefined, refusal: undefined, ...rest });
  if (isReadOnly(useSkein.getState())) return doc.destroy();
  textsIn(doc).observe(takeIn);
  for (const provider of providers) provider(rest.chronicleId, doc);
}

/** Shows a journal, and puts the entries by which it has grown in the document. */
export function addEntries(journal: Journal, entries: readonly Entry[], origin: Origin): void {
  setJournal(journal);
  open.transact(() => textsIn(open).push(entries.map(textOf)), origin);
}

/** Refuses what the host would, since nothing can be taken out of a document again. */
export const checkRights = (journal: Journal, entries: readonly Entry[]): Result<undefined> =>
  isGuest(useSkein.getState()) ? checkGuests(entries, (id) => entryWithId(journal, id)) : ok(undefined);

/** Gives the new entry's id, or the refusal. */
export function addToLog(action: Action, stamp: Stamp): Result<string> {
  const skein = useSkein.getState();
  if (isReadOnly(skein)) return refuse('read-only', 'This chronicle is read only, so that was not recorded.');
  const after = action(skein.journal, stamp);
  if (!after.ok) return after;
  const added = after.value.entries.slice(-1);
  // An action checks only its data, and one entry that cannot be read back makes the whole chronicle read only.
  const wrong = wrongPart(entrySchema, added[0]);
  if (wrong) return refuse('invalid', `That cannot be recorded: ${wrong}.`);
  const allowed = checkRights(after.value, added);
  if (!allowed.ok) return allowed;
  addEntries(after.value, added, 'action');
  return ok(stamp.id);
}
