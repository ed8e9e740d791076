// Which tray is open under the scene bar. It is a draft, so it comes back after a reload as it was left.
import * as v from 'valibot';
import type { Agenda, Running } from '@/chronicle/time/agenda';
import { setDraft, useDraft } from '@/store/drafts';

const traySchema = v.optional(
  v.union([
    v.object({ name: v.picklist(['new', 'skip']) }),
    v.object({ name: v.literal('end'), scene: v.string(), over: v.array(v.string()) }),
  ]),
);
type Tray = v.InferOutput<typeof traySchema>;

export const showTray = (tray: Tray): void => setDraft('tray', tray);

export const useTray = (): Tray => useDraft('tray', traySchema, undefined)[0];

/** What ending a scene asks about. */
export const outliving = ({ running }: Agenda, scene: string): Running[] =>
  running.filter(({ bearer, outlivesScene }) => bearer.id === scene && outlivesScene);
