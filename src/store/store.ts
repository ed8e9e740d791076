import { create } from 'zustand';
import { engineOf } from '@/chronicle/assemble';
import { agendaWithClashes } from '@/chronicle/clashes/agenda';
import type { Engine } from '@/chronicle/engine';
import { emptyJournal, type Journal } from '@/chronicle/log/journal';
import type { RuleSetRecord } from '@/chronicle/rule-set-record';
import type { Chronicle } from '@/chronicle/state';
import { type Agenda } from '@/chronicle/time/agenda';
import { agendaHoldsUntil } from '@/chronicle/time/agenda-of';
import { atTime } from '@/chronicle/time/clock';
import { readLocal } from './local';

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
  ticking: Chronicle;
}

export interface Skein extends View {
  /** The log as decided under the lock. For a moment `journal` may be one action ahead of it. */
  decided: Journal;
  /** The rule sets that the app has handed over. */
  records: readonly RuleSetRecord[];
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

export const OFFSET = 'offset';
export const steadyNow = (): number => Date.now() + Number(readLocal(useSkein.getState().chronicleId, OFFSET) ?? 0);

const stateNow = ({ state, entries }: Journal): Chronicle => atTime(state, entries.length > 0 ? steadyNow() : 0);

export function viewOf(journal: Journal): View {
  const present = stateNow(journal);
  const agenda = agendaWithClashes(journal, present);
  return { journal, present, ticking: present, agenda, holdsUntil: agendaHoldsUntil(present, agenda) };
}

const NO_JOURNAL = emptyJournal(engineOf([]));

export const useSkein = create<Skein>(() => ({
  ...viewOf(NO_JOURNAL),
  decided: NO_JOURNAL,
  records: [],
  chronicleId: '',
  saveState: 'saving',
  undecided: 0,
  changes: 0,
  deleted: false,
  faults: [],
  drafts: {},
}));

/** Makes a journal the decided one, and shows it if it is not on screen already. */
export const setJournal = (decided: Journal, more?: Partial<Skein>): void =>
  useSkein.setState(({ journal }) => ({ ...(journal !== decided && viewOf(decided)), decided, ...more }));

/** Moves the clocks on, and the rest of the screen only if they have brought something. */
export function showTime(): void {
  const { journal, holdsUntil } = useSkein.getState();
  if (journal.state.time.live.length === 0) return;
  const ticking = stateNow(journal);
  useSkein.setState(ticking.time.now >= holdsUntil ? viewOf(journal) : { ticking });
}

/** The chronicle as it stands. It does not change with each tick: for a clock, use `useTicking`. */
export const useChronicle = (): Chronicle => useSkein((skein) => skein.present);

export const useEngine = (): Engine => useSkein((skein) => skein.journal.engine);

/** A journal with no entries, under the app's rule sets. */
export const blankJournal = (): Journal => emptyJournal(useSkein.getState().journal.engine);

export function giveRuleSets(records: readonly RuleSetRecord[]): void {
  setJournal(emptyJournal(engineOf(records)), { records });
}

export const useAgenda = (): Agenda => useSkein((skein) => skein.agenda);

/** A plain value read from the ticking state. The component renders again only when the value changes. */
export const useTicking = <T extends string | number | boolean | undefined>(read: (state: Chronicle) => T): T =>
  useSkein((skein) => read(skein.ticking));
