// The record that each stored chronicle has beside its log.
import * as v from 'valibot';
import { FORMAT_VERSION } from '@/chronicle/log/backup';
import { wallTime } from '@/chronicle/log/entry';
import { commit, database, rowsOf, writableDatabase, type Change } from './database';
import { deviceSchema } from './device';
import { madeSchema } from './host-protocol';

const holding = v.fallback(v.record(v.string(), v.number()), {});

const infoSchema = v.object({
  id: v.string(),
  name: v.fallback(v.string(), 'Unnamed'),
  version: v.fallback(v.number(), FORMAT_VERSION),
  /** How many entries it has. */
  length: v.fallback(v.number(), 0),
  /** The wall time of the last write or opening. */
  usedAt: v.fallback(wallTime, 0),
  /** How and when it came into this browser, which tells two of one name apart. */
  made: v.fallback(v.optional(madeSchema), undefined),
  /** This device. A crash can lose what localStorage was last told, and must not make it another one. */
  device: v.fallback(v.optional(deviceSchema), undefined),
  /** How many rows of updates it has, what they hold together, and what those before the last hold. */
  rows: v.fallback(v.number(), 0),
  holds: holding,
  beforeLastRow: holding,
});
export type ChronicleInfo = v.InferOutput<typeof infoSchema>;
export type Made = NonNullable<ChronicleInfo['made']>;

export function infoIn(record: unknown): ChronicleInfo | undefined {
  const read = v.safeParse(infoSchema, record);
  return read.success ? read.output : undefined;
}

/** The most recently used comes first. */
export async function listChronicles(): Promise<ChronicleInfo[]> {
  const all = await (await database()).getAll('chronicles');
  return all.flatMap((record) => infoIn(record) ?? []).sort((a, b) => b.usedAt - a.usedAt);
}

/** Stores a record as the one last used, even if the clock has gone back. */
export async function putInfo(change: Change, info: Omit<ChronicleInfo, 'usedAt'>): Promise<void> {
  const records = change.objectStore('chronicles');
  const times = (await records.getAll()).map((record) => (infoIn(record)?.usedAt ?? 0) + 1);
  await records.put({ ...info, usedAt: Math.max(Date.now(), ...times) });
}

export const markUsed = (id: string): Promise<void> =>
  commit(async (change) => {
    const info = infoIn(await change.objectStore('chronicles').get(id));
    if (info?.version === FORMAT_VERSION) await putInfo(change, info);
  });

/** The next write puts the whole document in the place of its rows. */
export const distrustRows = (id: string): Promise<void> =>
  commit(async (change) => {
    const info = infoIn(await change.objectStore('chronicles').get(id));
    if (info) await putInfo(change, { ...info, rows: 0 });
  });

/** A chronicle that a guest has forgotten may be joined again. */
export const forgetDeletion = (id: string): Promise<void> =>
  commit((change) => change.objectStore('deleted').delete(id)).catch(() => undefined);

export async function deleteStored(id: string): Promise<void> {
  // Apart from the rest, because a full disk refuses it and must still allow the deletion.
  await (await writableDatabase()).put('deleted', true, id).catch(() => undefined);
  await commit(async (change) => {
    for (const name of ['chronicles', 'snapshots', 'files'] as const) await change.objectStore(name).delete(id);
    for (const name of ['updates', 'pages'] as const) await change.objectStore(name).delete(rowsOf(id));
  });
}
