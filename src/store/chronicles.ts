// Opening, making and switching between chronicles.
import type { Entry } from '@/chronicle/entry';
import { journalOf } from '@/chronicle/journal';
import { readJournal } from '@/chronicle/read';
import { sampleNight } from '@/chronicle/sample-night';
import { newId, Script } from '@/chronicle/script';
import { showRefusal } from './actions';
import { listChronicles, markUsed, readLog } from './database';
import { dice, freshSeed } from './dice';
import { storedDrafts } from './drafts';
import { startHeartbeat, tick } from './heartbeat';
import { takeLock } from './lock';
import { adopt, followOtherTabs, hasUnsaved, inTurn, withLog } from './writer';

const OPEN_IN_TAB = 'skein/open';

/** Each tab keeps to its own chronicle through a reload. */
function tabMemory(): Storage | undefined {
  try {
    return sessionStorage;
  } catch {
    return undefined;
  }
}

/** Leaving a chronicle with unsaved entries would lose them. */
function mayLeave(): boolean {
  if (hasUnsaved()) showRefusal('This chronicle is not saved, so it stays open. Download a backup to keep it.');
  return !hasUnsaved();
}

export const openChronicle = (id: string): Promise<boolean> =>
  inTurn(async () => {
    if (!mayLeave()) return false;
    const { journal, faults } = readJournal((await readLog(id, 0)).stored);
    adopt(id, journal, journal.entries.length, { faults, drafts: storedDrafts(id) });
    tabMemory()?.setItem(OPEN_IN_TAB, id);
    tick();
    markUsed(id).catch(() => undefined);
    return true;
  });

/** Opens checked entries as a chronicle of their own. */
export async function createChronicle(entries: readonly Entry[]): Promise<boolean> {
  const made = await inTurn(async () => {
    if (!mayLeave()) return false;
    const id = newId(dice);
    adopt(id, journalOf(entries), 0, { drafts: {}, saveState: 'saving' });
    tabMemory()?.setItem(OPEN_IN_TAB, id);
    return true;
  });
  if (made) await withLog(() => undefined);
  return made;
}

/** Its story clock starts at the local time of day. */
export function newChronicle(name: string): Promise<boolean> {
  const now = new Date();
  const origin = (Math.floor(now.getTime() / 60_000) - now.getTimezoneOffset()) * 60;
  return createChronicle(new Script({ name, at: now.getTime(), origin, seed: freshSeed() }).journal.entries);
}

export const loadSampleNight = (): Promise<boolean> => createChronicle(sampleNight(Date.now()));

/** Opens this tab's chronicle, or the one last used, or on a first visit an empty one. */
export async function start(): Promise<void> {
  // Two tabs on a first visit must not make a chronicle each.
  const release = await takeLock('start');
  const stored = await listChronicles().catch(() => []);
  const last = stored.find(({ id }) => id === tabMemory()?.getItem(OPEN_IN_TAB)) ?? stored[0];
  await (last ? openChronicle(last.id) : newChronicle('My chronicle'));
  void inTurn(async () => release());
  followOtherTabs();
  startHeartbeat();
}
