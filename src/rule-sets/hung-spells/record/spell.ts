import type { Duration } from '@/basics/duration';
import { alphabetical } from '@/basics/words';
import { valuesOf } from '@/chronicle/plain';
import { bearerOf, ELSEWHERE, onPerson, onScene, type Bearer, type Chronicle } from '@/chronicle/state';
import { momentOf, sceneTime, secondsUntil, type Moment } from '@/chronicle/time/clock';
import { sceneNamed } from '@/chronicle/time/rooms';
import type { Casting, Design } from './fields';

export const SPELL_STATES = ['preparing', 'armed', 'fired', 'dismantled', 'decayed', 'failed'] as const;
export type SpellState = (typeof SPELL_STATES)[number];

export interface HungSpell extends Design, Casting {
  id: string;
  /** The number on its card. */
  number: number;
  /** Tells it from an earlier spell that took the same number on another device. */
  letter?: string;
  /** As last recorded. Decay is never recorded on a timer, so read `stateOf`. */
  state: SpellState;
  /** The scene where it was hung. Once that has ended, it is Elsewhere. */
  scene: string;
  /** The caster's name, for when they have left the roster. */
  formerCaster?: string;
  successes: number;
  paradox: number;
  /** On Elsewhere's clock. */
  castAt: number;
  /** How many seconds its card's dates are behind `castAt` and `decays`, since they are on its room's clock. */
  lag: { cast: number; decays: number };
  /** On its room's clock. */
  endedAt?: number;
  /** Its place before it first moved, which is all that its owner is sure to know. */
  hungIn?: string;
  /** How long it lasts from a casting or a renewal. */
  life: Duration;
  decays: Duration['ends'];
  /** Whose clock a number in `decays` is on: its carrier's or its scene's. With none, or one that is gone, Elsewhere's. */
  timedBy?: Bearer;
  /** While it is being prepared. `ready` is on the caster's clock, and a `rushed` one is shorter than the rules allow. */
  preparation?: {
    seconds: number;
    ready: number;
    dice: number;
    willpower: boolean;
    extraQuintessence: number;
    rushed?: boolean;
  };
  /** What it did when it went off. */
  fired?: { successes: number; damage: number; harmed: boolean };
  /** The fingerprint of each copy of its card, when that was last printed. */
  printed?: { st?: number; owner?: number; inFormat1?: boolean };
  /** The ST's card has been printed with its letter. */
  reprinted?: boolean;
}

declare module '@/chronicle/state' {
  interface RuleSetStates {
    hanging: {
      lastNumber: number;
      /** The names of the scenes that have ended. */
      rooms: string[];
      /** The ids of those that may decay with a scene, so that a scene's end need not look at them all. */
      forOneScene: string[];
      /** Kept apart from the spent ones, which only grow in number and which no action has to scan. */
      waiting: Record<string, HungSpell>;
      spent: HungSpell[];
    };
  }
}

export const elsewhereTime = (state: Chronicle): number => sceneTime(state, ELSEWHERE);

/** How many seconds a scene's clock is behind Elsewhere's. One that has ended is Elsewhere. */
export const lagOf = (state: Chronicle, scene: string): number =>
  state.scenes[scene] ? elsewhereTime(state) - sceneTime(state, scene) : 0;

export const decayClockOf = (state: Chronicle, { timedBy }: HungSpell): Bearer =>
  timedBy && bearerOf(state, timedBy) ? timedBy : onScene(ELSEWHERE);

export const decayOf = (state: Chronicle, spell: HungSpell): Moment | undefined =>
  typeof spell.decays === 'number' ? momentOf(state, decayClockOf(state, spell), spell.decays) : undefined;

export function isPastItsTime(state: Chronicle, spell: HungSpell): boolean {
  const moment = decayOf(state, spell);
  return !!moment && secondsUntil(state, moment) <= 0;
}

export const stateOf = (state: Chronicle, spell: HungSpell): SpellState =>
  spell.state === 'armed' && isPastItsTime(state, spell) ? 'decayed' : spell.state;

/** Those in preparation, those armed, and those that have decayed but are not yet cleared. In order of number. */
export const waitingSpells = (state: Chronicle): readonly HungSpell[] => valuesOf(state.sets.hanging.waiting);

export const armedSpells = (state: Chronicle): HungSpell[] =>
  waitingSpells(state).filter((spell) => stateOf(state, spell) === 'armed');

/** The waiting spells, then the spent ones. */
export const allSpells = (state: Chronicle): HungSpell[] => [...waitingSpells(state), ...state.sets.hanging.spent];

export const spellWithId = ({ sets: { hanging } }: Chronicle, id: string): HungSpell | undefined =>
  hanging.waiting[id] ?? hanging.spent.findLast((spell) => spell.id === id);

/** Call it inside the action, so that two tabs cannot take the same number. */
export const nextNumber = (state: Chronicle): number => state.sets.hanging.lastNumber + 1;

type Numbered = Pick<HungSpell, 'number' | 'letter'>;

/** "7", or "7b". */
export const cardNumber = ({ number, letter = '' }: Numbered): string => `${number}${letter}`;

/** "No. 7 Fire ward". */
export const spellTitle = (spell: Numbered & Pick<HungSpell, 'name'>): string =>
  `No. ${cardNumber(spell)} ${spell.name}`;

export const byNumber = (a: Numbered, b: Numbered): number =>
  a.number - b.number || alphabetical(a.letter ?? '', b.letter ?? '');

export const casterName = ({ people }: Chronicle, spell: HungSpell): string | undefined =>
  people[spell.caster ?? '']?.name ?? spell.formerCaster;

export function carriedBy({ people }: Chronicle, { carrier = '' }: Partial<Design>): string | undefined {
  const name = people[carrier]?.name;
  return name && `Carried by ${name}`;
}

/** Its carrier and its place, as far as it has them. */
export const whereabouts = (state: Chronicle, spell: Partial<Design>): string | undefined =>
  [carriedBy(state, spell), spell.place].filter(Boolean).join(', ') || undefined;

/** Its carrier, or the scene of the room that its Place names. A room with no open scene is Elsewhere. */
export function bearerOfSpell(state: Chronicle, spell: HungSpell): Bearer {
  const { carrier = '', place } = spell;
  if (state.people[carrier]) return onPerson(carrier);
  return onScene(place ? (sceneNamed(state, place) ?? ELSEWHERE) : sceneOfSpell(state, spell));
}

/** The scene that times it: its carrier's, or the one where it was hung or put down. */
export const sceneOfSpell = ({ people, scenes }: Chronicle, { carrier = '', scene }: HungSpell): string =>
  people[carrier]?.scene ?? (scenes[scene] ? scene : ELSEWHERE);

/** Whose clock times its preparation. */
export const preparerOf = ({ people }: Chronicle, { caster = '' }: HungSpell): Bearer =>
  people[caster] ? onPerson(caster) : onScene(ELSEWHERE);
