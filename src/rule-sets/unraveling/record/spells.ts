import { alphabetical } from '@/basics/words';
import { removeEffect, secondsLeft } from '@/chronicle/effects/effects';
import { peek } from '@/chronicle/plain';
import { sceneOf, type Chronicle } from '@/chronicle/state';
import { sceneTime, type Moment } from '@/chronicle/time/clock';
import {
  caughtUp,
  owedTests,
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
  /** The id of the effect that times it. Whichever ends first, the timer or the Unraveling, takes the other along. */
  timer?: string;
  /** A crowd's tests are being settled one by one, and stay one item under Due until the last of them is. */
  crowded?: boolean;
}

declare module '@/chronicle/state' {
  interface RuleSetStates {
    unraveling: {
      spells: Record<string, WatchedSpell>;
      /** The ids of those not known to have unravelled. The rest only wait to be told, and no event visits them. */
      standing: string[];
    };
  }
}

/** Whether its timer has ended it before the Sleepers could. */
function hasLapsed(state: Chronicle, spell: WatchedSpell): boolean {
  if (spell.timer === undefined) return false;
  const timer = state.effects[spell.timer];
  if (!timer) return true;
  const left = secondsLeft(state, timer);
  return left <= 0 && (progressOf(state, spell).unravelled?.at ?? Infinity) > spellTime(state, spell) + left;
}

export const watchedSpells = (state: Chronicle): WatchedSpell[] =>
  Object.values(state.sets.unraveling.spells).filter((spell) => !hasLapsed(state, spell));

/** Whether its timer runs out with the scene in which it is seen. */
export function endsWithScene(state: Chronicle, { timer = '', scene }: WatchedSpell): boolean {
  const effect = state.effects[timer];
  return effect?.ends === 'scene' && sceneOf(state, effect.bearer) === scene;
}

export const standingSpells = ({ sets: { unraveling } }: Chronicle): WatchedSpell[] =>
  peek(unraveling.standing).flatMap((id) => unraveling.spells[id] ?? []);

export const spellWithId = (state: Chronicle, id: string): WatchedSpell | undefined => state.sets.unraveling.spells[id];

export function addSpell({ sets: { unraveling } }: Chronicle, spell: WatchedSpell): void {
  unraveling.spells[spell.id] = spell;
  unraveling.standing.push(spell.id);
}

function retire({ sets: { unraveling } }: Chronicle, id: string): void {
  unraveling.standing = peek(unraveling.standing).filter((each) => each !== id);
}

export function removeSpell(state: Chronicle, id: string): void {
  const timer = state.effects[spellWithId(state, id)?.timer ?? ''];
  if (timer) removeEffect(state, timer);
  retire(state, id);
  delete state.sets.unraveling.spells[id];
}

export const spellTime = (state: Chronicle, spell: WatchedSpell): number =>
  sceneTime(state, spell.scene) + spell.offset;

export const spellMoment = (spell: WatchedSpell, time: number): Moment => ({
  scene: spell.scene,
  at: time - spell.offset,
});

/** The spell's tests as they stand at its present time. */
export const progressOf = (state: Chronicle, spell: WatchedSpell): Unraveling =>
  caughtUp(peek(spell.progress), spellTime(state, spell));

export const standingOf = (state: Chronicle, spell: WatchedSpell): Standing =>
  standing(peek(spell.progress), spellTime(state, spell));

/** The witnesses who owe a test and are still on the roster. */
export function owing(state: Chronicle, spell: WatchedSpell) {
  const people = peek(state.people);
  return progressOf(state, spell).witnesses.flatMap((witness) => {
    const person = witness.owed.length > 0 ? people[witness.sleeper] : undefined;
    return person ? { witness, person } : [];
  });
}

/** Each test that they owe, by time and then by name. */
export const testsInTurn = (owers: ReturnType<typeof owing>) =>
  owedTests(owers.toSorted((a, b) => alphabetical(a.person.name, b.person.name)).map(({ witness }) => witness));

const MOST_SINGLY = 3;

/** Whether the tests that so many Sleepers owe against a spell are one item under Due. */
export const isCrowd = ({ crowded }: WatchedSpell, owers: number): boolean => owers > (crowded ? 0 : MOST_SINGLY);

export const hasUnravelled = (state: Chronicle, spell: WatchedSpell): boolean =>
  progressOf(state, spell).unravelled !== undefined;

type Timeless<Event> = Event extends unknown ? Omit<Event, 'at'> : never;

/** Files an event at the spell's present time, and says whether the event changed anything. */
export function happen(state: Chronicle, spell: WatchedSpell, event: Timeless<UnravelingEvent>): boolean {
  const at = spellTime(state, spell);
  const filed = peek(spell.progress);
  const before = caughtUp(filed, at);
  const after = step(before, { ...event, at });
  // What time alone has done is kept too, or every later event would work it out again.
  // The rules never change it in place, and once it is frozen immer spares itself a visit to every witness.
  if (after !== filed) spell.progress = Object.freeze(after);
  if (after.unravelled && !filed.unravelled) retire(state, spell.id);
  return after !== before;
}
