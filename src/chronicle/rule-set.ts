import type { Ruling } from '@/basics/rulings';
import type { RulesTable } from '@/basics/table';
import type { Trait } from '@/chronicle/people/traits';
import type { Pool } from '@/chronicle/pools/pool';
import type { Agenda, Running } from '@/chronicle/time/agenda';
import type { Chronicle, Effect, Person, RuleSetStates, Scene } from './state';

export interface Whereabouts extends Pick<Effect, 'bearer' | 'by'> {
  /** The room that it lies in, where that has no open scene. */
  room?: string;
}

/** How to reach the running things that have a `trigger`. */
export interface Wards {
  /** The ids of those that hang in a scene itself, and not on its people. */
  armedIn(state: Chronicle, scene: string): string[];
  /** The entry that fires one as it is stored. */
  firing(state: Chronicle, id: string): { type: string; data: unknown } | undefined;
  /** Those that are spent, perhaps in secret, as they would be running if nobody had met them. */
  unmet(state: Chronicle): { ward: Running; hasFired: boolean }[];
  /** Whether a card whose number gained a letter has been printed with it. */
  reprinted(state: Chronicle, id: string): boolean;
}

/** All that the rest of Skein knows about a rule set. The hooks change `state`, as an entry's `apply` does. */
export interface RuleSet {
  readonly id: string;
  readonly title: string;
  /** The game that it belongs to, as the first screen asks. */
  readonly game?: string;
  /** Its part of `Chronicle.sets`, when empty. */
  initial?(): Partial<RuleSetStates>;
  readonly rulings?: readonly Ruling[];
  readonly traits?: readonly Trait[];
  /** What its people spend or gather. Each one's `figure` is among its traits, and `counted` among its rulings. */
  readonly pools?: readonly Pool[];
  /** By a pool's id, the route of its own view for looking after that pool. */
  readonly poolRoutes?: Readonly<Record<string, string>>;
  /** A figure to offer for a trait that a person's sheet leaves blank. */
  suggests?(person: Person, trait: Trait): number | undefined;
  readonly wards?: Wards;
  readonly tables?: readonly RulesTable[];
  /** What it has running, owed and coming, besides plain effects. */
  agenda?(state: Chronicle, sets: readonly RuleSet[]): Partial<Agenda>;
  /** What the printed ST sheet says of one of its running things, beyond the label and note. */
  particulars?(state: Chronicle, id: string): string | undefined;
  /** Where one of its things is, and whose, for the Log. Only things that move apart from their caster need it. */
  whereIs?(state: Chronicle, id: string): Whereabouts | undefined;
  /** Someone was added (no `before`), removed (no `after`), moved or edited. Not called when their scene ends. */
  personChanged?(state: Chronicle, before: Person | undefined, after: Person | undefined): void;
  sceneRenamed?(state: Chronicle, was: string, is: string): void;
  /** A scene that was not Live has been set Live. */
  turnsEnding?(state: Chronicle, scene: Scene): void;
  /** Called while the scene is still open. `keep` has the one-scene things to spare, `over` those that could go on and will not. */
  sceneEnding?(state: Chronicle, scene: string, keep: readonly string[], over: readonly string[]): void;
  /** Called before the clocks advance by `passed` seconds. `keep` has the running things that are spared them. */
  nightStarting?(state: Chronicle, passed: number, keep: readonly string[]): void;
}
