// What is running, owed and coming.
import { grouped } from '@/basics/grouped';
import type { Bearer, Modifier } from '@/chronicle/state';
import type { Moment } from './clock';

/** Something on a person or scene, as the Board shows it. */
export interface Running {
  id: string;
  label: string;
  note?: string;
  bearer: Bearer;
  /** The person who cast it. */
  by?: string;
  /** When a clock will end it, or else words such as "until banished". */
  ends: Moment | string;
  /** The id of the effect that times it, where either takes the other along when it ends. */
  timer?: string;
  /** Its whole length in seconds, for drawing how much is spent. */
  length?: number;
  modifiers?: readonly Modifier[];
  /** The route of the panel that looks after it. A plain effect has none, and is changed on the Board. */
  route?: string;
  /** It needs the ST's eye. */
  warning?: boolean;
  /** It is an armed ward, and these words set it off. */
  trigger?: string;
  /** The room that it lies in, where that has no open scene. Its bearer is then Elsewhere. */
  room?: string;
  /** It only sums up other running things, and follows them. */
  sumsUp?: boolean;
  /** Left out of the Board's timers, but listed when it will end and when its bearer asks. */
  quiet?: boolean;
  /** Its label stands among its scene's modifiers. */
  inSceneBar?: boolean;
  /** Ending its scene asks whether it goes on, in these words. */
  outlivesScene?: string;
  /** Any player may be shown it. */
  public?: boolean;
  /** Its bearer knows of it, so its label may go on their check-in slip. */
  known?: boolean;
}

export const EFFECT_ENDED = 'effect-ended';

/** For each kind of due item, what its controls need to know. Each rule set adds its own, by module augmentation. */
export interface DueSubjects {
  [EFFECT_ENDED]: { effect: string };
}
export type DueKind = keyof DueSubjects;

interface Owed<Kind extends DueKind> {
  id: string;
  /** Picks the controls that settle it. */
  kind: Kind;
  about: DueSubjects[Kind];
  /** Whom or where it concerns. */
  on?: Bearer;
  title: string;
  detail?: string;
  since: Moment;
  count?: number;
  /** The id of an effect that goes when this is settled, so that its own end is no second item. */
  timer?: string;
  /** The one item that stands under Due for this and the rest of its crowd. */
  crowd?: DueItem;
}

/** Something that the ST owes the table. */
export type DueItem<Kind extends DueKind = DueKind> = { [Each in Kind]: Owed<Each> }[Kind];

/** The items as Due lists them: a crowd's one item in place of its members'. */
export const gathered = (due: readonly DueItem[]): DueItem[] => [...new Set(due.map((item) => item.crowd ?? item))];

interface Upcoming {
  id: string;
  title: string;
  at: Moment;
  /** It changes what is shown, but asks nothing of the ST, so it is not listed. */
  quiet?: boolean;
}

export interface Agenda {
  running: Running[];
  due: DueItem[];
  next: Upcoming[];
}

export const runningByBearer = (running: readonly Running[]): ReadonlyMap<string, Running[]> =>
  grouped(running, ({ bearer }) => bearer.id);
