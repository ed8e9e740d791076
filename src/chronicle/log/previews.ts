// Previews: what differs between two states of a chronicle, in the ST's words.
import { secondsInWords } from '@/basics/duration';
import { grouped } from '@/basics/grouped';
import { listed, withCommas } from '@/basics/words';
import type { Engine } from '@/chronicle/engine';
import { bearerOf, type Chronicle } from '@/chronicle/state';
import { type Agenda, type DueItem, type Running } from '@/chronicle/time/agenda';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { atTime, modeOf, sceneTime, secondsUntil } from '@/chronicle/time/clock';
import type { Journal } from './journal';
import { entryInWords } from './wording';

const byId = <T extends { id: string }>(items: readonly T[]) => new Map(items.map((item) => [item.id, item]));

export const runningInWords = (state: Chronicle, { bearer, label }: Running): string =>
  `${bearerOf(state, bearer)?.name}: ${label}`;

/** What was running before and is not after. */
export function ended(before: Agenda, after: Agenda): Running[] {
  const left = byId(after.running);
  return before.running.filter(({ id }) => !left.has(id));
}

/** The items of `after` that are not owed in `before`, or not so many times. */
function moreDue(before: Agenda, after: Agenda): { item: DueItem; words: string }[] {
  const owed = byId(before.due);
  return after.due.flatMap((item) => {
    const was = owed.get(item.id);
    const more = (item.count ?? 1) - (was ? (was.count ?? 1) : 0);
    return more > 0 ? [{ item, words: more > 1 ? `${item.title} ×${withCommas(more)}` : item.title }] : [];
  });
}

/** What ends or falls due as time passes from one state to the other. */
export function timeBrings({ sets }: Engine, before: Chronicle, after: Chronicle): string[] {
  const [was, is] = [agendaOf(before, sets), agendaOf(after, sets)];
  const gone = ended(was, is);
  const goneIds = byId(gone);
  return [
    ...gone.map((running) => `Ends: ${runningInWords(before, running)}`),
    ...moreDue(was, is).flatMap(({ item, words }) => (goneIds.has(item.id) ? [] : `Due: ${words}`)),
  ];
}

function sceneChanges(before: Chronicle, after: Chronicle): string[] {
  return Object.values({ ...before.scenes, ...after.scenes }).flatMap(({ id, name }) => {
    if (!before.scenes[id] || !after.scenes[id])
      return `The scene ${name} ${after.scenes[id] ? 'is open again' : 'goes'}`;
    const shift = sceneTime(after, id) - sceneTime(before, id);
    const mode = modeOf(after, id);
    return [
      ...(shift === 0 ? [] : [`${name}: the clock goes ${shift > 0 ? 'on' : 'back'} ${secondsInWords(shift)}`]),
      ...(mode === modeOf(before, id) ? [] : [`${name}: ${mode === 'turns' ? 'in turns' : mode} from now on`]),
    ];
  });
}

function peopleChanges(before: Chronicle, after: Chronicle): string[] {
  const changes = Object.values({ ...before.people, ...after.people }).flatMap(({ id, name }) => {
    const [was, is] = [before.people[id], after.people[id]];
    if (!was || !is) return { name, what: is ? 'Back on the roster' : 'Off the roster' };
    if (was.scene !== is.scene) return { name, what: `Now in ${after.scenes[is.scene]?.name}` };
    const same = was.name === is.name && JSON.stringify(was.traits) === JSON.stringify(is.traits);
    return same ? [] : { name, what: 'Sheet changes' };
  });
  return [...grouped(changes, ({ what }) => what)].map(([what, alike]) => {
    const names = alike.map(({ name }) => name);
    return `${what}: ${listed(names, 6)}`;
  });
}

function agendaChanges({ sets }: Engine, before: Chronicle, after: Chronicle): string[] {
  const [was, is] = [agendaOf(before, sets), agendaOf(after, sets)];
  const left = (state: Chronicle, { ends }: Running) =>
    typeof ends === 'string' ? ends : `${secondsInWords(secondsUntil(state, ends))} left`;
  const full = (state: Chronicle, running: Running) => `${runningInWords(state, running)}, ${left(state, running)}`;
  const old = byId(was.running);
  return [
    ...ended(was, is).map((running) => `No longer running: ${runningInWords(before, running)}`),
    ...is.running.flatMap((running) => {
      const earlier = old.get(running.id);
      if (!earlier) return `Running: ${full(after, running)}`;
      if (full(before, earlier) !== full(after, running)) return `${full(before, earlier)} → ${full(after, running)}`;
      if (earlier.note === running.note) return [];
      return `${runningInWords(after, running)}: ${earlier.note ?? 'no note'} → ${running.note ?? 'no note'}`;
    }),
    ...moreDue(was, is).map(({ words }) => `Due: ${words}`),
    ...moreDue(is, was).map(({ words }) => `No longer due: ${words}`),
  ];
}

/** What else changes if `before` is amended into `after`. */
export function amendmentBrings(before: Journal, after: Journal): string[] {
  const was = atTime(before.state, after.state.time.now);
  const noEffectOnlyIn = (one: Journal, other: Journal) =>
    [...one.noEffect.keys()].flatMap((index) => {
      const entry = other.noEffect.has(index) ? undefined : after.entries[index];
      return entry && !after.amendments.voids.has(entry.id) ? entryInWords(after, entry) : [];
    });
  return [
    ...sceneChanges(was, after.state),
    ...peopleChanges(was, after.state),
    ...agendaChanges(after.engine, was, after.state),
    ...noEffectOnlyIn(after, before).map((words) => `Loses its effect: ${words}`),
    ...noEffectOnlyIn(before, after).map((words) => `Takes effect again: ${words}`),
  ];
}
