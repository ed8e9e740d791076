import { ok, refuse, type Result } from '@/basics/problem';
import { extend, type Journal } from '@/chronicle/log/journal';
import type { Reading } from '@/chronicle/log/read';
// Opening, making, deleting and switching between chronicles.
import type { RuleSetRecord } from '@/chronicle/rule-set-record';
import { sampleNight } from '@/chronicle/sample-night';
import { newId, Script } from '@/chronicle/script';
import { showRefusal } from './actions';
import { writableDatabase } from './connection';
import { deleteLog, listChronicles, markUsed, readLog, type ChronicleInfo } from './database';
import { dice, freshSeed } from './dice';
import { followSharedDrafts, storedDrafts } from './drafts';
import { lastSeenIn, markSeen, startHeartbeat, tick } from './heartbeat';
import { localKeys, openInTab, setOpenInTab, writeLocal } from './local';
import { takeLock } from './lock';
import { keepSnapshot, readWithSnapshot } from './snapshot';
import { blankJournal, giveRuleSets, useSkein } from './store';
import { adopt, announce, catchUp, hasOnlyCopy, inTurn, markCopied, save, watchStorage, withLog } from './writer';

const STAYS_OPEN = refuse('unsaved', 'This chronicle is not saved, so it stays open. Download a backup first.');

function shown(result: Result<unknown>): boolean {
  if (!result.ok) showRefusal(result.problem.message);
  return result.ok;
}

const whyUnread = (error: unknown): Promise<string> =>
  writableDatabase().then(
    () => `The browser could not read it (${String(error)}).`,
    (refusal: Error) => refusal.message,
  );

/** Nothing if the chronicle is not stored. One that the browser cannot read is not taken for empty. */
async function readStored(id: string): Promise<Omit<Reading, 'skew'> | undefined> {
  const log = await readLog(id).catch(whyUnread);
  if (typeof log === 'string') return { journal: blankJournal(), faults: [log] };
  if (!log.info) return undefined;
  const { journal, faults } = await readWithSnapshot(id, log);
  return { journal, faults: [...log.faults, ...faults] };
}

export const openChronicle = (id: string): Promise<boolean> =>
  inTurn(async () => {
    if (hasOnlyCopy()) return STAYS_OPEN;
    const read = await readStored(id);
    if (!read) return refuse('gone', 'That chronicle is no longer in this browser.');
    const { journal, faults } = read;
    adopt(id, journal, journal.entries.length, { faults, drafts: storedDrafts(id) });
    setOpenInTab(id);
    // Another tab may have written while the log was being read.
    void catchUp();
    tick();
    if (faults.length === 0) markUsed(id).catch(() => undefined);
    return ok(id);
  }).then(shown);

/** Opens a journal as a chronicle of its own. Its Live clocks are known to have run until `lastSeen`. */
export const createChronicle = (journal: Journal, lastSeen = 0): Promise<Result<string>> =>
  inTurn(async () => {
    if (hasOnlyCopy()) return STAYS_OPEN;
    const id = newId(dice);
    adopt(id, journal, 0, { drafts: {} });
    setOpenInTab(id);
    markSeen(lastSeen);
    void save();
    // The log has first call on the space.
    void withLog(() => (useSkein.getState().failure ? undefined : keepSnapshot(id, journal)));
    tick();
    return ok(id);
  });

/** Its story clock starts at the local time of day. */
export function newChronicle(name = 'My chronicle'): Promise<boolean> {
  const now = new Date();
  const origin = (Math.floor(now.getTime() / 60_000) - now.getTimezoneOffset()) * 60;
  return createChronicle(
    new Script(blankJournal().engine, { name, at: now.getTime(), origin, seed: freshSeed() }).journal,
  ).then(shown);
}

export const loadSampleNight = (): Promise<boolean> =>
  createChronicle(extend(blankJournal(), sampleNight(useSkein.getState().records, Date.now()))).then(shown);

/** Makes what is on screen a chronicle of its own, when the open one cannot be written to. */
export async function carryOnInCopy(): Promise<void> {
  const { chronicleId, journal } = useSkein.getState();
  markCopied(journal.entries.length);
  await createChronicle(journal, lastSeenIn(chronicleId));
  markCopied(0);
}

/** Opens this tab's chronicle, or the one last used, or if there is none an empty one. */
export async function openUsualChronicle(): Promise<void> {
  // Two tabs that find nothing must not make a chronicle each.
  const release = await takeLock('start');
  const wanted = openInTab();
  const usual = (stored: ChronicleInfo[] = []) => stored.find(({ id }) => id === wanted) ?? stored[0];
  const stored = await listChronicles().catch(() => undefined);
  const last = usual(stored);
  if (last) release();
  if (!(last && (await openChronicle(last.id)))) await newChronicle();
  await inTurn(async () => release());
  if (!stored) standIn(usual);
}

/** The open chronicle was made only because storage could not be read. Once it can, the ST's own comes back. */
function standIn(usual: (stored: ChronicleInfo[]) => ChronicleInfo | undefined): void {
  const { chronicleId } = useSkein.getState();
  showRefusal('Any chronicles that this browser holds cannot be read just now. This is a new one.');
  const stop = useSkein.subscribe(async ({ saveState }) => {
    if (saveState !== 'saved') return;
    stop();
    const own = usual((await listChronicles().catch(() => [])).filter(({ id }) => id !== chronicleId));
    const { chronicleId: open, decided } = useSkein.getState();
    if (!own || open !== chronicleId) showRefusal(undefined);
    else if (decided.entries.length > 1) showRefusal(`“${own.name}” can be read again. Open it from Settings.`);
    else if (await openChronicle(own.id)) await deleteChronicle(chronicleId);
  });
}

export async function deleteChronicle(id: string): Promise<void> {
  try {
    await deleteLog(id);
  } catch (error) {
    return showRefusal(`The chronicle could not be deleted (${String(error)}).`);
  }
  announce(id);
  const { chronicleId, journal } = useSkein.getState();
  if (id === chronicleId) {
    useSkein.setState({ deleted: true });
    markCopied(journal.entries.length);
    await openUsualChronicle();
  }
  for (const key of localKeys(id)) writeLocal(id, key, undefined);
}

export async function start(records: readonly RuleSetRecord[]): Promise<void> {
  giveRuleSets(records);
  watchStorage();
  followSharedDrafts();
  startHeartbeat();
  await openUsualChronicle();
  // Without it, a browser that is short of space may clear what it holds.
  navigator.storage?.persist().catch(() => undefined);
}
