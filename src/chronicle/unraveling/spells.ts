import { sceneTime, type Moment } from '@/chronicle/clock';
import { peek } from '@/chronicle/plain';
import type { Chronicle } from '@/chronicle/state';
import { standing, step, type Standing, type Unraveling, type UnravelingEvent } from '@/rules/awakening/unraveling';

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

type Timeless<Event> = Event extends unknown ? Omit<Event, 'at'> : never;

/** Files an event at the spell's present time. */
export function happen(state: Chronicle, spell: WatchedSpell, event: Timeless<UnravelingEvent>): void {
  spell.progress = step(peek(spell.progress), { ...event, at: spellTime(state, spell) });
}
