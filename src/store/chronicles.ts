// Opening, making and switching between chronicles.
import * as Y from 'yjs';
import { must } from '@/basics/problem';
import { beginChronicle } from '@/chronicle/chronicle-entries';
import { extend, type Journal } from '@/chronicle/log/journal';
import { readJournal } from '@/chronicle/log/read';
import { actionOf } from '@/chronicle/log/write';
import { sampleNight } from '@/chronicle/sample-night';
import { newId } from '@/chronicle/script';
import { showRefusal } from './actions';
import { markUsed, type Made } from './catalogue';
import { writableDatabase } from './database';
import { keepUpWith, stampIn, timeIn } from './device';
import { dice, freshSeed } from './dice';
import { storedDrafts } from './drafts';
import { docOf, parsed, textOf, textsIn } from './entry-doc';
import { ONLY_ON_HOST, readEverywhere } from './everywhere';
import { coverOtherClocks, lastSeen, tick } from './heartbeat';
import { isOnHost } from './host';
import { writeLocal } from './local';
import { carryOldTicks } from './old-ticks';
import { adopt } from './open-doc';
import type { Stored } from './read-stored';
import { copying, hasOnlyCopy, hasUnsaved, keepSaved, save, STAYS_OPEN, type Kept } from './saving';
import { storedScene } from './selected-scene';
import { keepSnapshot, readWithSnapshot } from './snapshot';
import { blankJournal, useSkein } from './store';
import { FIRST_NAME } from './untouched';

interface Opening {
  doc: Y.Doc;
  journal: Journal;
  faults?: readonly string[];
  made?: Made;
  kept: Kept;
  /** It has grown on the host since this browser, which knows its time, last had it. */
  hasGrown?: boolean;
}

async function switchTo(id: string, { doc, journal, faults = [], made, kept, hasGrown }: Opening): Promise<boolean> {
  if (hasUnsaved()) await save();
  if (hasOnlyCopy()) {
    showRefusal(STAYS_OPEN);
    return false;
  }
  adopt(doc, journal, {
    chronicleId: id,
    faults,
    made,
    drafts: storedDrafts(id),
    scene: storedScene(id),
    isSceneLost: false,
  });
  keepSaved(kept);
  // Each tab keeps to its own chronicle through a reload.
  writeLocal('app', 'open', id, 'sessionStorage');
  if (hasGrown) coverOtherClocks(id);
  tick();
  carryOldTicks();
  return true;
}

export async function openingOf({ info, texts, doc, faults, isFetched }: Stored): Promise<Opening> {
  const { id, made, version } = info;
  const kept = isFetched ? 'elsewhere' : 'stored';
  const hasGrown = isFetched && lastSeen.read(id) > 0;
  if (doc && faults.length === 0) return { doc, made, kept, hasGrown, ...(await readWithSnapshot(id, texts)) };
  const { journal, skew, ...read } = readJournal(texts.map(parsed), blankJournal(), version);
  const all = [...faults, ...read.faults];
  if (all.length > 0) return { doc: new Y.Doc(), journal, faults: all, made, kept: 'stored' };
  keepUpWith(id, Date.now() + skew);
  const migrated = journal.entries.map(textOf);
  return { doc: docOf(migrated), journal, made, kept: { length: info.length, texts: migrated } };
}

/** One that the browser cannot read is not taken for empty. */
async function unread(error: unknown): Promise<Opening> {
  const fault = await writableDatabase().then(
    () => `The browser could not read it (${String(error)}).`,
    (refusal: Error) => refusal.message,
  );
  return { doc: new Y.Doc(), journal: blankJournal(), faults: [fault], kept: 'stored' };
}

export async function openChronicle(id: string): Promise<boolean> {
  const opening = await readEverywhere(id).then(
    (stored) => (typeof stored === 'object' ? openingOf(stored) : undefined),
    unread,
  );
  if (!opening) showRefusal(isOnHost(id) ? ONLY_ON_HOST : 'That chronicle is no longer in this browser.');
  const opened = !!opening && (await switchTo(id, opening));
  if (opened && !opening.faults?.length) markUsed(id).catch(() => undefined);
  return opened;
}

/** Opens a document that has come from another computer's host. */
export async function openJoined(id: string, doc: Y.Doc): Promise<boolean> {
  const read = await readWithSnapshot(id, textsIn(doc).toArray());
  return switchTo(id, { doc, ...read, made: { how: 'joined', at: Date.now() }, kept: 'elsewhere' });
}

/** Opens a journal as a chronicle of its own, and gives its id. Its Live clocks are known to have run until `seen`. */
export async function createChronicle(journal: Journal, how: Made['how'], { seen = 0, offset = 0 } = {}) {
  const [id, texts, at] = [newId(dice), journal.entries.map(textOf), Date.now()];
  lastSeen.write(id, seen);
  keepUpWith(id, at + offset);
  const kept = how === 'copied' ? 'nowhere' : 'elsewhere';
  if (!(await switchTo(id, { doc: docOf(texts), journal, made: { how, at }, kept }))) return undefined;
  // The log has first call on the space.
  void save().then(() => (useSkein.getState().failure ? undefined : keepSnapshot(id, texts, journal)));
  return id;
}

/** Its story clock starts at the local time of day. */
export function newJournal(name = FIRST_NAME): Journal {
  const now = new Date();
  const origin = (Math.floor(now.getTime() / 60_000) - now.getTimezoneOffset()) * 60;
  return must(actionOf(beginChronicle, { name, origin })(blankJournal(), stampIn('')));
}

export const newChronicle = (name?: string): Promise<string | undefined> => createChronicle(newJournal(name), 'begun');

export const loadSampleNight = (): Promise<string | undefined> =>
  createChronicle(extend(blankJournal(), sampleNight(useSkein.getState().records, Date.now(), freshSeed())), 'begun');

/** Makes what is on screen a chronicle of its own, when the open one cannot be written to. */
export async function carryOnInCopy(): Promise<void> {
  const { chronicleId, journal } = useSkein.getState();
  copying()();
  await createChronicle(journal, 'copied', {
    seen: lastSeen.read(chronicleId),
    offset: timeIn(chronicleId) - Date.now(),
  });
}
