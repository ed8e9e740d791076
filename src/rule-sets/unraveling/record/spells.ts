import { peek } from '@/chronicle/plain';
import type { Chronicle } from '@/chronicle/state';
import { sceneTime, type Moment } from '@/chronicle/time/clock';
import {
  caughtUp,
  standing,
  step,
  type Standing,
  type Unraveling,
  type UnravelingEvent,
} from '@/rule-sets/unraveling/rules/unraveling';

/** A spell that Sleepers are unraveling. */
export interface WatchedSpell {
  id: string;
  name: string;
  caster?: string;
  scene: string;
  /** Seconds between the spell's clock and its scene's, so that it does not jump when the scene ends. */
  offset: number;
  progress: Unraveling;
}

declare module '@/chronicle/state' {
  interface RuleSetStates {
    unraveling: Record<string, WatchedSpell>;
  }
}

export const watchedSpells = (state: Chronicle): WatchedSpell[] => Object.values(state.sets.unraveling);

export const spellTime = (state: Chronicle, spell: WatchedSpell): number =>
  sceneTime(state, spell.scene) + spell.offset;

export const spellMoment = (spell: WatchedSpell, time: number): Moment => ({
  scene: spell.scene,
  at: time - spell.offset,
});

export const standingOf = (state: Chronicle, spell: WatchedSpell): Standing =>
  standing(peek(spell.progress), spellTime(state, spell));

export const hasUnravelled = (state: Chronicle, spell: WatchedSpell): boolean =>
  caughtUp(peek(spell.progress), spellTime(state, spell)).unravelledAt !== null;

type Timeless<Event> = Event extends unknown ? Omit<Event, 'at'> : never;

/** Files an event at the spell's present time, and says whether it changed anything. */
export function happen(state: Chronicle, spell: WatchedSpell, event: Timeless<UnravelingEvent>): boolean {
  const at = spellTime(state, spell);
  const before = caughtUp(peek(spell.progress), at);
  const after = step(before, { ...event, at });
  if (after !== before) spell.progress = after;
  return after !== before;
}
