// What is running, owed and coming. None of it is stored: it is worked out from the state and its moment.
import { grouped } from '@/rules/grouped';
import { isLive, momentOf, sceneMilliseconds, secondsUntil, timeOf, type Moment } from './clock';
import { secondsLeft, timerOf, type Effect, type Modifier } from './effects';
import type { RuleSet } from './rule-set';
import { bearerOf, type Bearer, type Chronicle } from './state';

/** Something on a person or scene, as the Board shows it. */
export interface Running {
  id: string;
  label: string;
  note?: string;
  bearer: Bearer;
  /** When a clock will end it, or else words such as "until banished". */
  ends: Moment | string;
  /** Its whole length in seconds, for drawing how much is spent. */
  length?: number;
  modifiers?: readonly Modifier[];
  /** The route of the panel that looks after it. A plain effect has none, and is changed on the Board. */
  route?: string;
  /** It needs the ST's eye. */
  warning?: boolean;
  /** Left off the Board, but listed when it will end and when its bearer asks. */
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

/** Something that the ST owes the table. */
export interface DueItem {
  id: string;
  /** Picks the controls that settle it. */
  kind: string;
  /** The ids that those controls need. */
  about: Readonly<Record<string, string>>;
  title: string;
  detail?: string;
  since: Moment;
  count?: number;
}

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

export const EFFECT_ENDED = 'effect-ended';

function effectAgenda(state: Chronicle, effect: Effect): Partial<Agenda> {
  const { id, label, bearer, modifiers, leftIn } = effect;
  const timer = timerOf(state, effect);
  const left = secondsLeft(state, effect);
  const title = `${leftIn ?? bearerOf(state, bearer)?.name}: ${label}`;
  const note = leftIn === undefined ? effect.note : [`Left in ${leftIn}.`, effect.note].join(' ').trim();
  const shown = { id, label, note, bearer, modifiers, public: effect.public, known: effect.known };
  if (left === Infinity) {
    return { running: [{ ...shown, ends: timer.ends === 'scene' ? 'until the scene ends' : timer.words }] };
  }
  const ends = timeOf(state, timer.bearer) + left;
  const at = momentOf(state, timer.bearer, ends);
  return left > 0
    ? { running: [{ ...shown, ends: at, length: ends - timer.started }], next: [{ id, title: `${title} ends`, at }] }
    : { due: [{ id, kind: EFFECT_ENDED, about: { effect: id }, title: `${title} has ended`, since: at }] };
}

export function agendaOf(state: Chronicle, sets: readonly RuleSet[]): Agenda {
  const parts = [
    ...sets.map((set) => set.agenda?.(state) ?? {}),
    ...Object.values(state.effects).map((effect) => effectAgenda(state, effect)),
  ];
  const soonest = <T>(items: T[], moment: (item: T) => Moment): T[] =>
    items
      .map((item) => ({ item, wait: secondsUntil(state, moment(item)) }))
      .sort((a, b) => a.wait - b.wait)
      .map(({ item }) => item);
  return {
    running: parts.flatMap((part) => part.running ?? []),
    due: soonest(
      parts.flatMap((part) => part.due ?? []),
      ({ since }) => since,
    ),
    next: soonest(
      parts.flatMap((part) => part.next ?? []),
      ({ at }) => at,
    ),
  };
}

/** The steady time at which a running clock first changes the agenda. */
export function agendaHoldsUntil(state: Chronicle, { running, next }: Agenda): number {
  const moments = [
    ...next.map(({ at }) => at),
    ...running.flatMap(({ ends }) => (typeof ends === 'string' ? [] : ends)),
  ];
  return moments
    .filter(({ scene }) => isLive(state, scene))
    .reduce(
      (first, { scene, at }) => Math.min(first, state.time.now + at * 1000 - sceneMilliseconds(state, scene)),
      Infinity,
    );
}
