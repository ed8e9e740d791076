// What a mage has cast, under any of the Ascension rule sets, for the rules that count it against their next spell.
import { secondsLeft } from '@/chronicle/effects/effects';
import { onPerson, type Chronicle, type Effect } from '@/chronicle/state';
import { timeOf } from '@/chronicle/time/clock';
import type { Vulgarity } from '@/rule-sets/ascension/rules/paradox';

declare module '@/chronicle/state' {
  interface EffectFacts {
    /** The mage who cast it. */
    caster?: string;
  }
  interface RuleSetStates {
    /** When each mage last cast a coincidental effect, on their own clock. */
    lastCoincidence: Record<string, number>;
  }
}

/** The `facts` for an effect that a mage has cast. */
export const castBy = (caster: string | undefined): Effect['facts'] => (caster === undefined ? undefined : { caster });

/** The mage's effects that are still running, whoever bears them. */
export const effectsCastBy = (state: Chronicle, mage: string): Effect[] =>
  Object.values(state.effects).filter(
    (effect) => effect.facts?.caster === mage && effect.original === undefined && secondsLeft(state, effect) > 0,
  );

/** For an entry's `apply`, when a spell works. */
export function noteCast(state: Chronicle, mage: string, vulgarity: Vulgarity): void {
  if (vulgarity === 'coincidental' && state.people[mage]) {
    state.sets.lastCoincidence[mage] = timeOf(state, onPerson(mage));
  }
}

export const secondsSinceCoincidence = (state: Chronicle, mage: string): number =>
  timeOf(state, onPerson(mage)) - (state.sets.lastCoincidence[mage] ?? -Infinity);
