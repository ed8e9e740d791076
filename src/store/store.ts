import { create } from 'zustand';
import { agendaHoldsUntil, agendaOf, type Agenda } from '@/chronicle/agenda';
import { atTime, steadyTime } from '@/chronicle/clock';
import { EMPTY_JOURNAL, type Journal } from '@/chronicle/journal';
import { ALL_SETS } from '@/chronicle/registry';
import type { Chronicle } from '@/chronicle/state';

/** `waiting` is for the lock, which another tab keeps while it has entries that are not saved. */
export type SaveState = 'saved' | 'saving' | 'waiting' | 'not-saved' | 'read-only';

interface View {
  journal: Journal;
  /** The state at the last action, or when a clock last brought something due or to its end. */
  present: Chronicle;
  agenda: Agenda;
  /** The steady time at which `present` and `agenda` go stale. */
  holdsUntil: number;
  /** The state at the last tick. */
  live: Chronicle;
}

export interface Skein extends View {
  /** The log as decided under the lock. For a moment `journal` may be one action ahead of it. */
  decided: Journal;
  /** Empty until a chronicle is open. */
  chronicleId: string;
  saveState: SaveState;
  /** Why storage last failed, until it works again. */
  failure?: Error;
  /** How many of the ST's actions have yet to get the lock. */
  undecided: number;
  /** Goes up whenever any stored chronicle may have changed. */
  changes: number;
  /** This chronicle has been deleted, and is only in this tab. */
  deleted: boolean;
  /** Why part of the stored log cannot be read. While there is any, nothing is written. */
  faults: readonly string[];
  /** Why the last action was refused. */
  refusal?: string;
  /** What lies over the screen. */
  overlay?: 'palette' | 'keys' | 'blank';
  drafts: Readonly<Record<string, unknown>>;
}

export const isReadOnly = ({ deleted, faults }: Skein): boolean => deleted || faults.length > 0;

const stateNow = ({ state }: Journal): Chronicle => atTime(state, steadyTime(state, Date.now()));

export function viewOf(journal: Journal): View {
  const present = stateNow(journal);
  const agenda = agendaOf(present, ALL_SETS);
  return { journal, present, live: present, agenda, holdsUntil: agendaHoldsUntil(present, agenda) };
}

export const useSkein = create<Skein>(() => ({
  ...viewOf(EMPTY_JOURNAL),
  decided: EMPTY_JOURNAL,
  chronicleId: '',
  saveState: 'saving',
  undecided: 0,
  changes: 0,
  deleted: false,
  faults: [],
  drafts: {},
}));

/** Makes a journal the decided one, and shows it if it is not on screen already. */
export const decide = (decided: Journal, more?: Partial<Skein>): void =>
  useSkein.setState(({ journal }) => ({ ...(journal !== decided && viewOf(decided)), decided, ...more }));

/** Moves the clocks on, and the rest of the screen only if they have brought something. */
export function showTime(): void {
  const { journal, holdsUntil } = useSkein.getState();
  if (journal.state.time.live.length === 0) return;
  const live = stateNow(journal);
  useSkein.setState(live.time.now >= holdsUntil ? viewOf(journal) : { live });
}

/** The chronicle as it stands. It does not change with each tick: for a clock, use `useLive`. */
export const useChronicle = (): Chronicle => useSkein((skein) => skein.present);

export const useAgenda = (): Agenda => useSkein((skein) => skein.agenda);

/** A plain value read from the ticking state. The component renders again only when the value changes. */
export const useLive = <T extends string | number | boolean | undefined>(read: (state: Chronicle) => T): T =>
  useSkein((skein) => read(skein.live));
