// What the page and the host say to each other, in the awareness states of y-websocket. docs/format.md describes it.
import * as v from 'valibot';
import { wallTime } from '@/chronicle/log/entry';

/** The name of the `meta` element by which a page knows that the host served it. */
export const GREETING = 'skein-host';
export const LOBBY = 'lobby';
export const roomOf = (chronicle: string): string => `chronicles/${encodeURIComponent(chronicle)}`;

/** Codes with which the host closes a socket. y-websocket tries again after any that is not from 4400 to 4499. */
export const CLOSED = { deleted: 4410, refused: 4422, forNow: 1013 };

const holdingSchema = v.record(v.string(), v.number());

export const madeSchema = v.object({ how: v.picklist(['begun', 'restored', 'copied']), at: wallTime });

/** A page says this of a chronicle, so that the host can list it without folding it. */
export const labelSchema = v.object({ name: v.string(), made: v.optional(madeSchema), usedAt: wallTime });
export type Label = v.InferOutput<typeof labelSchema>;

/** The host says this in a chronicle's room, once it is true of the disk. */
export const receiptSchema = v.object({ holds: holdingSchema });

export const hostedSchema = v.object({ id: v.string(), ...labelSchema.entries, ...receiptSchema.entries });
export type Hosted = v.InferOutput<typeof hostedSchema>;

/** The host says this in the lobby. */
export const newsSchema = v.object({
  folder: v.string(),
  /** Tells a folder from one that has taken its place. There is none until the folder has been read. */
  folderId: v.optional(v.string()),
  chronicles: v.array(hostedSchema),
  deleted: v.array(v.string()),
  /** Why nothing can be written just now. */
  trouble: v.optional(v.string()),
  /** What has gone wrong since the host started, and does not stop it. */
  notices: v.array(v.string()),
});
export type News = v.InferOutput<typeof newsSchema>;

export const greetingSchema = v.object({ origin: v.string(), news: newsSchema });
