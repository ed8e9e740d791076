// Starting up, and finding a chronicle to open when there is none or it has been deleted.
import type { RuleSetRecord } from '@/chronicle/rule-set-record';
import { newId } from '@/chronicle/script';
import { showRefusal } from './actions';
import { deleteStored, listChronicles, type ChronicleInfo } from './catalogue';
import { newChronicle, newJournal, openChronicle } from './chronicles';
import { setDevice, thisDevice } from './device';
import { dice } from './dice';
import { docOf, textOf } from './entry-doc';
import { listOnHost, noteDeleted } from './everywhere';
import { join, stopJoining, takeLink } from './guest/join';
import { shareAsGuest } from './guest/share-as-guest';
import { startHeartbeat, watchOtherClocks } from './heartbeat';
import { FOR_GUESTS } from './host-protocol';
import { JOIN } from './invite-link';
import { catchUpHost, joinHost } from './join-host';
import { forgetLocal, readLocal } from './local';
import { addProvider, stopWriting } from './open-doc';
import { aboutOf, announce, copying, watchStorage } from './saving';
import { giveRuleSets, useSkein } from './store';
import { shareWithTabs } from './tabs';
import { isBlank } from './untouched';
import { writeFirst } from './write-stored';

async function listOrBegin(hosted: ChronicleInfo[]): Promise<ChronicleInfo[]> {
  const stored = await listChronicles();
  if (stored.length + hosted.length > 0) return stored;
  const journal = newJournal();
  const about = aboutOf({ chronicleId: newId(dice), journal, made: { how: 'begun', at: Date.now() } });
  await writeFirst(about, docOf(journal.entries.map(textOf))).then(announce, () => undefined);
  return listChronicles();
}

function beStoredDevice(stored: ChronicleInfo[] = []): void {
  const known = stored.find(({ device }) => device)?.device;
  setDevice(known && known.id !== thisDevice().id ? known : thisDevice());
}

/** Opens this tab's chronicle, or the one last used here or else on the host, or if there is none an empty one. */
async function openUsualChronicle(): Promise<void> {
  const wanted = readLocal('app', 'open', 'sessionStorage');
  const hosted = await listOnHost();
  function usual(stored: ChronicleInfo[] = []) {
    const [own] = stored;
    const played = own && !isBlank(own) ? own : hosted.find((info) => !isBlank(info));
    return [...stored, ...hosted].find(({ id }) => id === wanted) ?? played ?? own ?? hosted[0];
  }
  const stored = await listOrBegin(hosted).catch(() => undefined);
  beStoredDevice(stored);
  const last = usual(stored);
  if (last && (await openChronicle(last.id))) return;
  await newChronicle();
  if (!stored) standIn(usual);
  else if (last && hosted.includes(last))
    showRefusal(`The host cannot give “${last.name}” just now. This is a new one.`);
}

/** The open chronicle was made only because storage could not be read. Once it can, the ST's own comes back. */
function standIn(usual: (stored: ChronicleInfo[]) => ChronicleInfo | undefined): void {
  const { chronicleId } = useSkein.getState();
  showRefusal('Any chronicles that this browser holds cannot be read just now. This is a new one.');
  const stop = useSkein.subscribe(async ({ saveState }) => {
    if (saveState !== 'saved') return;
    stop();
    const own = usual((await listChronicles().catch(() => [])).filter(({ id }) => id !== chronicleId));
    const { chronicleId: open, journal } = useSkein.getState();
    if (!own || open !== chronicleId) showRefusal(undefined);
    else if (journal.entries.length > 1) showRefusal(`“${own.name}” can be read again. Open it from Settings.`);
    else if (await openChronicle(own.id)) await deleteChronicle(chronicleId);
  });
}

export async function deleteChronicle(id: string): Promise<void> {
  try {
    await deleteStored(id);
  } catch (error) {
    return showRefusal(`The chronicle could not be deleted (${String(error)}).`);
  }
  noteDeleted(id);
  catchUpHost();
  announce();
  if (id === useSkein.getState().chronicleId) {
    stopWriting({ deleted: true });
    copying()();
    await openUsualChronicle();
  }
  forgetLocal(id);
}

const NO_INVITATION = 'This address is only part of an invitation. Scan the code on the head ST’s screen.';

/** An ST who types the guests' address alone must not take an empty chronicle for the host's. */
async function lacksInvitation(): Promise<boolean> {
  if (location.protocol !== 'http:' || !document.querySelector(`meta[name=${FOR_GUESTS}]`)) return false;
  return (await listChronicles().catch(() => [])).length === 0;
}

/** Leaves an invitation that has been refused, or is taking too long. */
export async function giveUpJoining(): Promise<void> {
  stopJoining();
  if (!useSkein.getState().chronicleId) await openUsualChronicle();
}

export async function start(records: readonly RuleSetRecord[]): Promise<void> {
  giveRuleSets(records);
  addProvider(shareWithTabs);
  addProvider(watchOtherClocks);
  addProvider(shareAsGuest);
  joinHost();
  watchStorage();
  startHeartbeat();
  const link = takeLink();
  // A link that differs from the open page's only in its fragment does not load the page again.
  window.addEventListener('popstate', () => location.hash.startsWith(JOIN) && void join(takeLink() ?? ''));
  if (link) {
    beStoredDevice(await listChronicles().catch(() => []));
    await join(link);
  } else if (await lacksInvitation()) stopJoining(NO_INVITATION);
  else await openUsualChronicle();
  // Without it, a browser that is short of space may clear what it holds.
  navigator.storage?.persist().catch(() => undefined);
}
