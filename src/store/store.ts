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
import type { Made } from './catalogue';
import { thisDevice, timeIn } from './device';

export type SaveState = 'saved' | 'saving' | 'not-saved' | 'read-only';

interface View {
  journal: Journal;
  /** The state at the last action, or when a clock last brought something due or to its end. */
  present: Chronicle;
  agenda: Agenda;
  /** The chronicle's time at which `present` and `agenda` go stale. */
  holdsUntil: number;
  /** The state at the last tick. */
  ticking: Chronicle;
}

export interface Skein extends View {
  /** The rule sets that the app has handed over. */
  records: readonly RuleSetRecord[];
  /** Empty until a chronicle is open. */
  chronicleId: string;
  made?: Made;
  saveState: SaveState;
  /** Why storage last failed, until it works again. */
  failure?: Error;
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
  /** The scene last selected in this tab, which may have ended since. */
  scene?: string;
  /** Another device or tab ended that scene. */
  isSceneLost?: boolean;
  drafts: Readonly<Record<string, unknown>>;
}

export const isReadOnly = ({ deleted, faults }: Skein): boolean => deleted || faults.length > 0;

/** The open chronicle is another computer's, which invited this device. */
export const isGuest = ({ made }: { made?: Made }): boolean => made?.how === 'joined';

export function viewOf(journal: Journal, now = Date.now()): View {
  const present = atTime(journal.state, now);
  const agenda = agendaWithClashes(journal, present);
  return { journal, present, ticking: present, agenda, holdsUntil: agendaHoldsUntil(present, agenda) };
}

export const useSkein = create<Skein>(() => ({
  ...viewOf(emptyJournal(engineOf([]))),
  records: [],
  chronicleId: '',
  saveState: 'saving',
  changes: 0,
  deleted: false,
  faults: [],
  drafts: {},
}));

export const setJournal = (journal: Journal, more?: Partial<Skein>): void =>
  useSkein.setState(({ chronicleId }) => ({ ...viewOf(journal, timeIn(more?.chronicleId ?? chronicleId)), ...more }));

/** Moves the clocks on, and the rest of the screen only if they have brought something. */
export function showTime(): void {
  const { chronicleId, journal, holdsUntil } = useSkein.getState();
  if (journal.state.time.live.length === 0) return;
  const now = timeIn(chronicleId);
  useSkein.setState(now >= holdsUntil ? viewOf(journal, now) : { ticking: atTime(journal.state, now) });
}

/** The chronicle as it stands. It does not change with each tick: for a clock, use `useTicking`. */
export const useChronicle = (): Chronicle => useSkein((skein) => skein.present);

export const useEngine = (): Engine => useSkein((skein) => skein.journal.engine);

/** This device's journal with no entries, under the app's rule sets. */
export const blankJournal = (): Journal => emptyJournal(useSkein.getState().journal.engine, thisDevice().id);

export function giveRuleSets(records: readonly RuleSetRecord[]): void {
  setJournal(emptyJournal(engineOf(records)), { records });
}

export const useAgenda = (): Agenda => useSkein((skein) => skein.agenda);

/** A plain value read from the ticking state. The component renders again only when the value changes. */
export const useTicking = <T extends string | number | boolean | undefined>(read: (state: Chronicle) => T): T =>
  useSkein((skein) => read(skein.ticking));
