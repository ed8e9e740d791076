import type { Duration } from '@/basics/duration';
import type { Rulings } from '@/basics/rulings';

/** The built-in scene for whoever and whatever is in no other. */
export const ELSEWHERE = 'elsewhere';

export const CLOCK_MODES = ['live', 'turns', 'paused'] as const;
export type ClockMode = (typeof CLOCK_MODES)[number];

export interface Named {
  id: string;
  name: string;
  /** An earlier one that was given the same name. This one's `name` then ends in a number, to tell them apart. */
  namesake?: { id: string; name: string };
}

export interface Scene extends Named {
  mode: ClockMode;
  /** The mode that Resume gives back, after Pause all. */
  held?: ClockMode;
  /** Story milliseconds that did not come from running Live: its start, skips and turns. */
  base: number;
  turns: number;
}

export type Traits = Record<string, string | number>;

export interface Person extends Named {
  scene: string;
  /** Seconds between this person's clock and their scene's, so that theirs does not jump when they move. */
  offset: number;
  traits: Traits;
  /** A corrected entry names them, and the entry that adds them is still to come. */
  early?: true;
}

export interface Modifier {
  value: number;
  to: string;
  /** Of the modifiers in one group, only the worst counts. */
  group?: string;
}

/** Each rule set adds its own optional key, by module augmentation. */
export interface EffectFacts {}

/** Something on a person or scene, with a label, modifiers and an end. */
export interface Effect {
  id: string;
  label: string;
  note?: string;
  bearer: Bearer;
  /** The person who cast it. */
  by?: string;
  modifiers: Modifier[];
  /** On the bearer's clock, as is `ends` when it is a number. */
  started: number;
  ends: Duration['ends'];
  /** Its duration as it was given. */
  words: string;
  /** The effect that this is a copy of, and ends with. */
  original?: string;
  /** The ids of the copies that were made of it. */
  copies?: string[];
  /** The name of the ended scene where it still lies. Its modifiers reach nobody until it is moved. */
  leftIn?: string;
  /** May be shown to players. */
  public?: boolean;
  /** Its bearer knows of it. */
  known?: boolean;
  /** What the rule set that made it needs to know later. */
  facts?: EffectFacts;
}

/** Each rule set adds its own key, by module augmentation. */
export interface RuleSetStates {}

/** Everything that the log adds up to, at one moment. */
export interface Chronicle {
  name: string;
  /** The story date of second 0, in seconds since 1970 with no time zone. */
  origin: number;
  night: { number: number; ended: boolean };
  time: {
    /** The moment, in steady time: a device's clock plus its offset, so it never goes back. */
    now: number;
    /** Milliseconds of steady time so far, less the breaks. */
    played: number;
    /** The scenes whose clocks are running. */
    live: string[];
  };
  /** Milliseconds that each scene has run Live; for one that is running, less `time.played`. */
  ran: Record<string, number>;
  /** The open scenes. */
  scenes: Record<string, Scene>;
  people: Record<string, Person>;
  effects: Record<string, Effect>;
  rulings: Rulings;
  /** The ids of the rule sets that this chronicle does not use. */
  hidden: string[];
  sets: RuleSetStates;
}

/** Whoever or whatever carries a timer. */
export interface Bearer {
  kind: 'person' | 'scene';
  id: string;
}

export const onPerson = (id: string): Bearer => ({ kind: 'person', id });
export const onScene = (id: string): Bearer => ({ kind: 'scene', id });

export const bearerOf = (state: Chronicle, { kind, id }: Bearer): Person | Scene | undefined =>
  kind === 'person' ? state.people[id] : state.scenes[id];

/** The scene that a bearer is, or is in. */
export const sceneOf = (state: Chronicle, { kind, id }: Bearer): string =>
  kind === 'scene' ? id : (state.people[id]?.scene ?? ELSEWHERE);

/** The open scenes in the order they were opened, without Elsewhere. */
export const openScenes = (state: Pick<Chronicle, 'scenes'>): Scene[] =>
  Object.values(state.scenes).filter(({ id }) => id !== ELSEWHERE);
