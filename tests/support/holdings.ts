import { clashesOf } from '@/chronicle/clashes/clashes';
import type { Journal } from '@/chronicle/log/journal';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { sceneTime } from '@/chronicle/time/clock';
import { ENGINE } from './engine';

/** What a chronicle holds, in terms that outlast changes to the state's shape and to the wording. */
export function holdingsOf(journal: Journal) {
  const { entries, state, noEffect } = journal;
  const { running, due } = agendaOf(state, ENGINE.sets);
  const types: Record<string, number> = {};
  for (const type of entries.map((entry) => entry.type).sort()) types[type] = (types[type] ?? 0) + 1;
  return {
    name: state.name,
    night: state.night,
    types,
    clashes: clashesOf(journal).map(({ id }) => id),
    withNoEffect: [...noEffect.keys()].sort((a, b) => a - b),
    rulings: state.rulings,
    clocks: Object.fromEntries(Object.values(state.scenes).map(({ id, name }) => [name, sceneTime(state, id)])),
    people: Object.values(state.people).map(({ name, scene, traits }) => ({ name, scene, traits })),
    running: Object.fromEntries(running.map(({ id, ends }) => [id, typeof ends === 'string' ? null : ends.at])),
    due: Object.fromEntries(due.map(({ id, count = 1 }) => [id, count])),
  };
}
