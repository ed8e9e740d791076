// Listens in the host's lobby, and brings the host level with the chronicles that are not open.
import * as v from 'valibot';
import * as Y from 'yjs';
import { FORMAT_VERSION } from '@/chronicle/log/backup';
import { listChronicles, type ChronicleInfo } from './catalogue';
import { openingOf } from './chronicles';
import { covers, holdingOf, sizeOf } from './entry-doc';
import { deletedHere } from './everywhere';
import { connect, greeting, heldByHost, isDeletedOnHost, isOnHost, useHost, visitRoom } from './host';
import { LOBBY, newsSchema, roomOf, type News } from './host-protocol';
import { sharedValue } from './local';
import { addProvider } from './open-doc';
import { readStored } from './read-stored';
import { shareWithHost } from './share-with-host';
import { isGuest, useSkein } from './store';
import { isUntouched } from './untouched';

const lastFolder = sharedValue('host-folder', v.string(), '');

/** A format 1 original stays as it is until it is opened, and migrates to the same document then. */
const hasMore = ({ id, version, length, holds }: ChronicleInfo): boolean =>
  version < FORMAT_VERSION ? sizeOf(heldByHost(id)) < length : !covers(heldByHost(id), holds);

/** Gives whether nothing is left to try again. */
async function moveIn(id: string): Promise<boolean> {
  const stored = await readStored(id);
  if (typeof stored !== 'object') return true;
  const { doc, journal, faults = [] } = await openingOf(stored);
  if (faults.length > 0 || (isUntouched(journal) && !isOnHost(id))) return true;
  const [holds, { made, usedAt }] = [holdingOf(doc), stored.info];
  const isSent = await visitRoom(id, doc, () => covers(heldByHost(id), holds), {
    name: journal.state.name,
    made,
    usedAt,
  });
  return isSent || useHost.getState().refusals[id] !== undefined;
}

async function sendAll(): Promise<boolean> {
  const outcomes: boolean[] = [];
  for (const id of await deletedHere()) {
    if (!isDeletedOnHost(id)) outcomes.push((await fetch(`/${roomOf(id)}`, { method: 'DELETE' })).status < 500);
  }
  for (const info of await listChronicles()) {
    const isDue =
      info.id !== useSkein.getState().chronicleId && !isGuest(info) && !isDeletedOnHost(info.id) && hasMore(info);
    if (isDue) outcomes.push(await moveIn(info.id).catch(() => false));
  }
  return outcomes.every(Boolean);
}

let isBehind = true;
let queue = Promise.resolve();

/** Sends the deletions and entries that the host lacks. If it cannot take them, they go when it is next heard from. */
export function catchUpHost(): void {
  isBehind = true;
  queue = queue.then(async () => {
    const { news, isReachable } = useHost.getState();
    if (!isBehind || !news?.folderId || news.trouble || !isReachable || !useSkein.getState().chronicleId) return;
    isBehind = false;
    if (!(await sendAll().catch(() => false))) isBehind = true;
  });
}

function hear(news: News): void {
  const { news: before, isReachable, isNewFolder } = useHost.getState();
  const known = lastFolder.read('app');
  if (news.folderId) lastFolder.write('app', news.folderId);
  useHost.setState({
    news,
    isReachable: true,
    holds: Object.fromEntries(news.chronicles.map(({ id, holds }) => [id, holds])),
    // A host that saw its folder go has its own notice.
    isNewFolder: news.notices.length === 0 && (isNewFolder || (!!known && !!news.folderId && known !== news.folderId)),
  });
  const mayHaveLost = news.folderId !== before?.folderId || news.notices.length !== before?.notices.length;
  if (isBehind || mayHaveLost || !isReachable) catchUpHost();
}

export function joinHost(): void {
  const news = greeting();
  if (!news) return;
  hear(news);
  connect(LOBBY, new Y.Doc(), newsSchema, hear).provider.on('connection-close', () => {
    if (useHost.getState().isReachable) useHost.setState({ isReachable: false });
  });
  addProvider(shareWithHost);
  // The chronicle that has just been left may have entries waiting.
  useSkein.subscribe((now, before) => now.chronicleId !== before.chronicleId && catchUpHost());
}
