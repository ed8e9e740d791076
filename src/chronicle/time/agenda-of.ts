// Works the agenda out from the state and its moment. None of it is stored.
import { remembered } from '@/basics/remembered';
import { secondsLeft, timerOf } from '@/chronicle/effects/effects';
import { valuesOf } from '@/chronicle/plain';
import type { RuleSet } from '@/chronicle/rule-set';
import { bearerOf, type Chronicle, type Effect } from '@/chronicle/state';
import { EFFECT_ENDED, type Agenda } from './agenda';
import { isLive, momentOf, sceneMilliseconds, secondsUntil, timeOf, type Moment } from './clock';

function effectAgenda(state: Chronicle, effect: Effect): Partial<Agenda> {
  const { id, label, bearer, by, modifiers, leftIn } = effect;
  const timer = timerOf(state, effect);
  const left = secondsLeft(state, effect);
  const title = `${leftIn ?? bearerOf(state, bearer)?.name}: ${label}`;
  const note = leftIn === undefined ? effect.note : [`Left in ${leftIn}.`, effect.note].join(' ').trim();
  const shown = { id, label, note, bearer, by, modifiers, public: effect.public, known: effect.known };
  if (left === Infinity) {
    return { running: [{ ...shown, ends: timer.ends === 'scene' ? 'until the scene ends' : timer.words }] };
  }
  const ends = timeOf(state, timer.bearer) + left;
  const at = momentOf(state, timer.bearer, ends);
  return left > 0
    ? { running: [{ ...shown, ends: at, length: ends - timer.started }], next: [{ id, title: `${title} ends`, at }] }
    : { due: [{ id, kind: EFFECT_ENDED, about: { effect: id }, on: bearer, title: `${title} has ended`, since: at }] };
}

/** `flat` takes twenty times as long. */
const joined = <T>(lists: (T[] | undefined)[]): T[] =>
  ([] as T[]).concat(...lists.filter((list) => list !== undefined));

export function agendaOf(state: Chronicle, sets: readonly RuleSet[]): Agenda {
  const parts = [
    ...sets.map((set) => set.agenda?.(state, sets) ?? {}),
    ...valuesOf(state.effects).map((effect) => effectAgenda(state, effect)),
  ];
  const soonest = <T>(items: T[], moment: (item: T) => Moment): T[] =>
    items
      .map((item) => ({ item, wait: secondsUntil(state, moment(item)) }))
      .sort((a, b) => a.wait - b.wait)
      .map(({ item }) => item);
  const due = joined(parts.map((part) => part.due));
  const spokenFor = new Set(due.map(({ timer }) => timer));
  return Object.freeze({
    running: joined(parts.map((part) => part.running)),
    due: soonest(
      due.filter(({ id }) => !spokenFor.has(id)),
      ({ since }) => since,
    ),
    next: soonest(joined(parts.map((part) => part.next)), ({ at }) => at),
  });
}

/** When each of the running things ends, of those that a clock will end. */
export const endsIn = remembered(({ running }: Agenda): readonly Moment[] =>
  running.map(({ ends }) => ends).filter((ends) => typeof ends !== 'string'),
);

/** The steady time at which a running clock first changes the agenda. */
export function agendaHoldsUntil(state: Chronicle, agenda: Agenda): number {
  const moments = [...agenda.next.map(({ at }) => at), ...endsIn(agenda)];
  return moments
    .filter(({ scene }) => isLive(state, scene))
    .reduce(
      (first, { scene, at }) => Math.min(first, state.time.now + at * 1000 - sceneMilliseconds(state, scene)),
      Infinity,
    );
}
