// What the page and the host say to each other, in the awareness states of y-websocket. docs/format.md describes it.
import * as v from 'valibot';
import { wallTime } from '@/chronicle/log/entry';
import { idSchema } from '@/chronicle/references';

/** The name of the `meta` element by which a page knows that the host served it. */
export const GREETING = 'skein-host';
/** The same, for the page that guests are served. */
export const FOR_GUESTS = 'skein-guests';
export const LOBBY = 'lobby';
export const INVITATIONS = 'invitations';
/** A guest asks for this address, which gives nothing, to learn that the host is in range. */
export const KNOCK = 'knock';
export const roomOf = (chronicle: string): string => `chronicles/${encodeURIComponent(chronicle)}`;

/** Codes with which the host closes a socket. y-websocket tries again after any that is not from 4400 to 4499. */
export const CLOSED = {
  wrong: 4401,
  withdrawn: 4403,
  lapsed: 4408,
  used: 4409,
  deleted: 4410,
  tooLarge: 4413,
  refused: 4422,
  otherVersion: 4426,
  full: 4429,
  forNow: 1013,
};

export const MOST_GUESTS = 20;
export const LARGEST_GUEST_MESSAGE = 32 * 2 ** 20;

const holdingSchema = v.record(v.string(), v.number());

export const madeSchema = v.object({ how: v.picklist(['begun', 'restored', 'copied', 'joined']), at: wallTime });

/** A page says this of a chronicle, so that the host can list it without folding it. */
export const labelSchema = v.object({ name: v.string(), made: v.optional(madeSchema), usedAt: wallTime });
export type Label = v.InferOutput<typeof labelSchema>;

/** A page says this of itself. `time` is the chronicle's time by its clock, and `asks` wants the host's. */
export const presenceSchema = v.object({
  device: idSchema,
  st: v.string(),
  scene: idSchema,
  isHidden: v.optional(v.boolean()),
  time: wallTime,
  asks: v.optional(v.number()),
});
export type Presence = v.InferOutput<typeof presenceSchema>;

/** The host says this to the one guest that asked. */
export const timeCheckSchema = v.object({ answers: v.number(), time: wallTime });

/** Who has the chronicle, and in which scene they were last. A guest has an `invitation`. */
const companySchema = v.array(
  v.object({
    device: v.string(),
    name: v.string(),
    scene: v.optional(v.string()),
    isInTouch: v.boolean(),
    invitation: v.optional(v.string()),
  }),
);
export type Company = v.InferOutput<typeof companySchema>;

/** The host says this in a chronicle's room, once it is true of the disk. */
export const receiptSchema = v.object({ holds: holdingSchema, company: companySchema });
export type Receipt = v.InferOutput<typeof receiptSchema>;

export const hostedSchema = v.object({ id: v.string(), ...labelSchema.entries, holds: holdingSchema });
export type Hosted = v.InferOutput<typeof hostedSchema>;

export const guestName = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty('Type their name first. The Log shows it beside all that they do.'),
  v.maxLength(40, 'That name is too long. It may have 40 letters.'),
);

/** It has no key, since the lobby's state is also written into the page. */
const invitedSchema = v.object({
  id: v.string(),
  chronicle: v.string(),
  name: v.string(),
  state: v.picklist(['unused', 'joined', 'lapsed']),
});
export type Invited = v.InferOutput<typeof invitedSchema>;

/** The links of one invitation: one for each of this computer's addresses, the likeliest first. */
export interface Links {
  id: string;
  links: { network: string; link: string }[];
}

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
  invitations: v.array(invitedSchema),
  /** Why guests cannot be listened for. */
  guestTrouble: v.optional(v.string()),
});
export type News = v.InferOutput<typeof newsSchema>;

export const greetingSchema = v.object({ origin: v.string(), news: newsSchema });
