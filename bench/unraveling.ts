// What spells cost the engine when they wait under Due, and when a crowd walks in on many. Exits with 1 past a target.
import { DAY, HOUR } from '@/basics/duration';
import { range } from '@/basics/numbers';
import { must } from '@/basics/problem';
import { readJournal } from '@/chronicle/log/read';
import { actionOf } from '@/chronicle/log/write';
import { addPeople, movePeople } from '@/chronicle/people/entries';
import { Script } from '@/chronicle/script';
import { ELSEWHERE } from '@/chronicle/state';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { openScene } from '@/chronicle/time/scene-entries';
import { endNight, skip, startNight } from '@/chronicle/time/time-entries';
import { enterResults, startUnraveling, tellUnravelled } from '@/rule-sets/unraveling/record/entries';
import { resolveDraw } from '@/rule-sets/unraveling/record/resolve-results';
import { resolveStart } from '@/rule-sets/unraveling/record/resolve-start';
import { EMPTY_JOURNAL, ENGINE } from '../tests/support/engine';

const ROUNDS = 7;
const MOST_TIMES_SLOWER = 2;

function withSleepers(count: number) {
  const s = new Script(ENGINE, { name: 'Benchmark', at: Date.parse('2020-01-04T20:00Z'), origin: 0, seed: 1 });
  const traits = { kind: 'sleeper', resolve: 2, composure: 2 };
  const crowd = range(1, count).map((number) => ({ name: `Sleeper ${number}`, traits }));
  s.recordEntry(addPeople, { scene: ELSEWHERE, people: crowd });
  return { s, people: Object.keys(s.state.people) };
}

const cast = (s: Script, scene: string, potency: number, offstage: boolean): string =>
  s.recordResolved(startUnraveling, resolveStart({ scene, potency, offstage }, s.state));

/** Thirty Sleepers, and one spell a night that unravels offstage. */
function nights(count: number, told: boolean): Script {
  const { s, people } = withSleepers(30);
  for (let night = 0; night < count; night++) {
    const scene = s.recordEntry(openScene, { name: 'Hall', mode: 'turns' });
    s.recordEntry(movePeople, { people, scene });
    const spell = cast(s, scene, 40, true);
    s.recordEntry(skip, { scene, seconds: HOUR });
    if (told) s.recordEntry(tellUnravelled, { spell });
    s.recordEntry(endNight, {});
    s.recordEntry(startNight, { passed: 7 * DAY, end: [scene], keep: [] });
  }
  return s;
}

/** The median milliseconds of each job. They take turns, so that a busy moment slows them all. */
function timed(...jobs: (() => unknown)[]): number[] {
  const rounds = range(1, ROUNDS).map(() =>
    jobs.map((job) => {
      const start = performance.now();
      job();
      return performance.now() - start;
    }),
  );
  return jobs.map((_, job) => Math.round(rounds.map((round) => round[job]!).sort((a, b) => a - b)[ROUNDS >> 1]!));
}

const opening = (s: Script) => () => readJournal(s.journal.entries, EMPTY_JOURNAL);

/** 300 Sleepers and 30 spells, which either stand and are owed tests, or have unravelled and are not told. */
function crowd(unravelled: boolean) {
  const { s, people } = withSleepers(300);
  const [hall = '', yard = ''] = ['Hall', 'Yard'].map((name) => s.recordEntry(openScene, { name, mode: 'turns' }));
  s.recordEntry(movePeople, { people, scene: hall });
  const [spell = ''] = range(1, 30).map(() => cast(s, hall, 99, unravelled));
  s.recordEntry(skip, { scene: hall, seconds: HOUR });
  const { journal } = s;
  const doing = (action: ReturnType<typeof actionOf>) => () =>
    agendaOf(must(action(journal, { id: 'timed', at: s.wall })).state, ENGINE.sets);
  const move = (movers: string[]) => doing(actionOf(movePeople, { people: movers, scene: yard }));
  const draw = doing(actionOf(enterResults, (now) => resolveDraw({ spell, seed: 1 }, now).data));
  s.recordEntry(movePeople, { people, scene: yard });
  const [one, all, open, drawn] = timed(
    move(people.slice(0, 1)),
    move(people),
    opening(s),
    ...(unravelled ? [] : [draw]),
  );
  return { 'move one, ms': one, 'move all, ms': all, 'open, ms': open, 'draw for all, ms': drawn ?? '–' };
}

const [told = 0, waiting = 0] = timed(opening(nights(200, true)), opening(nights(200, false)));
console.table({ '200 nights': { 'all told, ms': told, 'none told, ms': waiting } });
console.table({ '300 Sleepers, 30 unravelled spells': crowd(true), '300 Sleepers, 30 standing spells': crowd(false) });
if (waiting > MOST_TIMES_SLOWER * told) process.exitCode = 1;
