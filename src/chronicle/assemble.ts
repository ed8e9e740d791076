import { freeze } from 'immer';
import { turnSeconds } from '@/basics/rulings';
import { effectEntries } from '@/chronicle/effects/entries';
import { fights } from '@/chronicle/fights';
import { slipMarks } from '@/chronicle/hand-outs/slip-marks';
import { amendmentEntries } from '@/chronicle/log/amendments';
import { logEntries } from '@/chronicle/log/entries';
import { notebook } from '@/chronicle/notes/note';
import { attendance } from '@/chronicle/people/check-in';
import { peopleEntries } from '@/chronicle/people/entries';
import { samePerson } from '@/chronicle/people/same-person';
import { setForSeveral } from '@/chronicle/people/set-for-several';
import { poolsAndWounds } from '@/chronicle/pools';
import { importRoster } from '@/chronicle/roster/entries';
import { reopenRooms } from '@/chronicle/time/last-rooms';
import { sceneEntries } from '@/chronicle/time/scene-entries';
import { timeEntries } from '@/chronicle/time/time-entries';
import { chronicleEntries } from './chronicle-entries';
import type { Engine } from './engine';
import { chooseGames } from './games';
import type { RuleSetRecord } from './rule-set-record';
import { ELSEWHERE, type Chronicle, type RuleSetStates } from './state';

/** What every chronicle has, whichever rules it plays by. These cannot be hidden. */
const CORE_SETS: readonly RuleSetRecord[] = [
  {
    id: 'time',
    title: 'Scenes and time',
    entries: [...sceneEntries, reopenRooms, ...timeEntries],
    rulings: [turnSeconds],
  },
  { id: 'people', title: 'Roster', entries: [...peopleEntries, samePerson, setForSeveral, importRoster] },
  { id: 'effects', title: 'Effects', entries: effectEntries },
  poolsAndWounds,
  notebook,
  slipMarks,
  fights,
  attendance,
  {
    id: 'chronicle',
    title: 'Chronicle',
    entries: [...chronicleEntries, chooseGames, ...amendmentEntries, ...logEntries],
  },
];

const emptyChronicle = (sets: readonly RuleSetRecord[]): Chronicle => ({
  name: '',
  origin: 0,
  night: { number: 1, ended: false },
  time: { now: 0, played: 0, live: [] },
  ran: {},
  scenes: { [ELSEWHERE]: { id: ELSEWHERE, name: 'Elsewhere', mode: 'paused', base: 0, turns: 0 } },
  people: {},
  effects: {},
  rulings: {},
  hidden: [],
  sets: Object.assign({}, ...sets.map((set) => set.initial?.())) as RuleSetStates,
});

export function engineOf(records: readonly RuleSetRecord[]): Engine {
  const sets = Object.freeze([...CORE_SETS, ...new Set(records.flatMap(({ shares }) => shares ?? [])), ...records]);
  return {
    sets,
    optional: records,
    types: new Map(sets.flatMap((set) => set.entries.map((type) => [type.type, { type, set }] as const))),
    empty: freeze(emptyChronicle(sets), true),
  };
}
