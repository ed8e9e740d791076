// Previews of time passing, in the ST's words.
import { withCommas } from '@/basics/words';
import { onOneTimer } from '@/chronicle/effects/effects';
import type { Engine } from '@/chronicle/engine';
import { copy } from '@/chronicle/plain';
import { bearerOf, type Chronicle } from '@/chronicle/state';
import type { Agenda, DueItem, Running } from '@/chronicle/time/agenda';
import { agendaOf, endsIn } from '@/chronicle/time/agenda-of';
import { advanceScene, secondsUntil } from '@/chronicle/time/clock';

export const byId = <T extends { id: string }>(items: readonly T[]) => new Map(items.map((item) => [item.id, item]));

export const runningInWords = (state: Chronicle, { bearer, label }: Running): string =>
  `${bearerOf(state, bearer)?.name}: ${label}`;

/** What was running before and is not after. */
export function ended(before: Agenda, after: Agenda): Running[] {
  const left = byId(after.running);
  return before.running.filter(({ id }) => !left.has(id));
}

/** Those of them that could be kept. A line in the scene bar only sums up others, and follows them. */
export const keepable = (before: Agenda, after: Agenda): Running[] =>
  ended(before, after).filter(({ inSceneBar, sumsUp }) => !inSceneBar && !sumsUp);

/** The ids of all that ends together with this running thing, itself included. They can only be kept together. */
export function keptTogether(state: Chronicle, { running }: Agenda, id: string): string[] {
  const effects = onOneTimer(state, running.find((each) => each.id === id)?.timer ?? id);
  return [...effects, ...running.flatMap((each) => (effects.includes(each.timer ?? '') ? each.id : []))];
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

/** Whether skipping a scene would bring anything, there or Elsewhere. Much quicker than saying what. */
export function skipBrings(state: Chronicle, agenda: Agenda, scene: string, seconds: number): boolean {
  const after = { ...state, scenes: copy(state.scenes) };
  advanceScene(after, scene, seconds);
  return (
    endsIn(agenda).some((moment) => secondsUntil(after, moment) <= 0) ||
    agenda.next.some(({ at, quiet }) => !quiet && secondsUntil(after, at) <= 0)
  );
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
