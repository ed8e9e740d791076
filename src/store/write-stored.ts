// Writing a document's updates. What storage lacks is worked out afresh each time, so a failed write leaves no gap.
import type * as Y from 'yjs';
import { FORMAT_VERSION } from '@/chronicle/log/backup';
import { infoIn, putInfo, type ChronicleInfo } from './catalogue';
import { commit, rowsOf, type Change } from './database';
import { covers, docOf, holdingOf, sizeOf, textsIn, updateSince } from './entry-doc';
import { docOfRows } from './read-stored';

/** The last row is written again until it has this many entries, since a row for each is slow to read. */
const ROW = 100;

export type About = Pick<ChronicleInfo, 'id' | 'name' | 'length' | 'made' | 'device'>;

/** `unread` says that storage has something which must be read first: more entries, another format, or a deletion. */
type Outcome = 'written' | 'level' | 'unread';

/** The document may grow while this waits its turn, so `about` is asked as it is written. */
async function putRest(change: Change, about: () => About, doc: Y.Doc): Promise<Outcome> {
  const { id } = about();
  const updates = change.objectStore('updates');
  const info = infoIn(await change.objectStore('chronicles').get(id));
  if (info ? info.version !== FORMAT_VERSION : await change.objectStore('deleted').get(id)) return 'unread';
  // If a row has been lost since it was read, this document has all of them.
  const whole = info?.rows && (await updates.count(rowsOf(id))) === info.rows ? info : undefined;
  const holds = holdingOf(doc);
  if (info && !covers(holds, info.holds)) return 'unread';
  if (whole && covers(whole.holds, holds)) return 'level';

  const { rows = 0, holds: stored = {}, beforeLastRow = {} } = whole ?? {};
  const hasRoom = whole && sizeOf(stored) - sizeOf(beforeLastRow) < ROW;
  const [row, since] = hasRoom ? [rows - 1, beforeLastRow] : [rows, stored];
  const [update, record] = [updateSince(doc, since), about()];
  if (!whole) await updates.delete(rowsOf(id));
  await updates.put(update, [id, row]);
  await putInfo(change, { ...record, version: FORMAT_VERSION, rows: row + 1, holds, beforeLastRow: since });
  return 'written';
}

export const writeStored = (about: () => About, doc: Y.Doc): Promise<Outcome> =>
  commit((change) => putRest(change, about, doc));

/** Stores a chronicle only if there is none, so that two tabs that find nothing do not make one each. */
export const writeFirst = (about: About, doc: Y.Doc): Promise<void> =>
  commit(async (change) => {
    if ((await change.objectStore('chronicles').count()) === 0) await putRest(change, () => about, doc);
  });

/** A format 1 log of `length` entries, and the texts that it migrates to. */
export interface Migration {
  length: number;
  texts: string[];
}

/** Puts a migrated log in the place of its original, which stays until that has been written and read back. */
export async function replaceOriginal(id: string, { length, texts }: Migration): Promise<void> {
  // Another tab may finish the same work at any point.
  const step = (work: (change: Change, original: ChronicleInfo) => Promise<unknown>) =>
    commit(async (change) => {
      const info = infoIn(await change.objectStore('chronicles').get(id));
      if (info && info.version < FORMAT_VERSION && info.length === length) await work(change, info);
    });
  await step((change) => change.objectStore('updates').put(updateSince(docOf(texts), {}), [id, 0]));
  await step(async (change, original) => {
    const back = docOfRows(await change.objectStore('updates').getAll(rowsOf(id)));
    const read = back ? textsIn(back).toArray() : [];
    if (!back || texts.some((text, index) => text !== read[index])) throw new Error('It did not read back as written.');
    await putInfo(change, {
      ...original,
      version: FORMAT_VERSION,
      length: texts.length,
      rows: 1,
      holds: holdingOf(back),
    });
    await change.objectStore('pages').delete(rowsOf(id));
  });
}
