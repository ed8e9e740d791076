import { beforeEach, expect, test } from 'vitest';
import { MINUTE } from '@/basics/duration';
import { must } from '@/basics/problem';
import { seeded } from '@/basics/random';
import { leaveFight, placeFighter, showOrder, startFight, stepIn } from '@/chronicle/fights/entries';
import { actingIn, behindAfterFight, orderOnShow } from '@/chronicle/fights/order';
import { passOn, resolveInitiative } from '@/chronicle/fights/resolve';
import { actionOf, undo } from '@/chronicle/log/write';
import { addPeople, movePeople } from '@/chronicle/people/entries';
import { adjustPools } from '@/chronicle/pools';
import { suffers } from '@/chronicle/pools/consequences';
import { ELSEWHERE } from '@/chronicle/state';
import { modeOf, sceneTime } from '@/chronicle/time/clock';
import { openScene, setClockMode } from '@/chronicle/time/scene-entries';
import { nextTurn, skip } from '@/chronicle/time/time-entries';
import { newScript } from '../../support/random-play';

let s, scene;
const nameOf = (id) => s.state.people[id]?.name;
const order = () => s.state.sets.fights[scene].order.map(({ person }) => nameOf(person)).join(' ');
const acting = () => nameOf(actingIn(s.state, scene));
function next(hold = false) {
  must(s.tryAction(passOn(scene, hold)));
  return acting();
}
const of = (name: string) => ({ scene, person: s.person(name) });

beforeEach(() => {
  s = newScript();
  s.recordEntry(openScene, { name: 'Hall', mode: 'live' });
  scene = s.recordEntry(openScene, { name: 'Alley', mode: 'live' });
  const sheets = { Al: {}, Bo: {}, Cy: { initiative: 4 }, Di: {} };
  s.recordEntry(addPeople, { scene, people: Object.entries(sheets).map(([name, traits]) => ({ name, traits })) });
  s.recordEntry(addPeople, { scene: ELSEWHERE, people: [{ name: 'Ed', traits: {} }] });
  const fighters = Object.entries({ Bo: 7, Al: 7, Cy: 7, Di: 9 }).map(([name, initiative]) => ({
    person: s.person(name),
    initiative,
  }));
  s.recordEntry(startFight, { scene, fighters });
});

test('higher goes first, then the higher Initiative, then by name; the scene is in turns', () => {
  expect([order(), acting(), modeOf(s.state, scene)]).toEqual(['Di Cy Al Bo', 'Di', 'turns']);
  expect(s.tryAction(actionOf(startFight, { scene, fighters: [{ ...of('Al'), initiative: 1 }] })).ok).toBe(false);
});

test('a drawn initiative is the sheet’s, or 0, plus 1 to 10', () => {
  const random = seeded(1);
  const draws = (name) =>
    Array.from({ length: 200 }, () => resolveInitiative(s.state, s.person(name), undefined, random).initiative);
  expect(['Al', 'Cy'].map(draws).map((all) => [Math.min(...all), Math.max(...all)])).toEqual([
    [1, 10],
    [5, 14],
  ]);
});

test('Next passes over whoever is down, and after the last it is the next turn', () => {
  const start = sceneTime(s.state, scene);
  s.recordEntry(adjustPools, { consequences: suffers(s.person('Cy'), 'lethal', 7) });
  expect([next(), next(), sceneTime(s.state, scene) - start]).toEqual(['Al', 'Bo', 0]);
  expect([next(), sceneTime(s.state, scene) - start, s.state.scenes[scene].turns]).toEqual(['Di', 3, 1]);
  must(s.tryAction(undo));
  expect([acting(), sceneTime(s.state, scene) - start]).toEqual(['Bo', 0]);
  s.recordEntry(nextTurn, { scene, seconds: 3 });
  expect(acting()).toBe('Di');
});

test('one who holds steps in later and keeps that place; a hold that is not used lapses', () => {
  expect([next(true), next(true), next()]).toEqual(['Cy', 'Al', 'Bo']);
  s.recordEntry(stepIn, of('Di'));
  expect([order(), acting(), next(), next()]).toEqual(['Cy Al Di Bo', 'Di', 'Bo', 'Cy']);
  next();
  expect(s.tryAction(actionOf(stepIn, of('Cy'))).ok).toBe(false);
});

test('a latecomer comes into the room and takes their place, without taking the action', () => {
  s.recordEntry(placeFighter, { ...of('Ed'), initiative: 12 });
  expect([order(), acting(), s.state.people[s.person('Ed')].scene]).toEqual(['Ed Di Cy Al Bo', 'Di', scene]);
});

test('whoever leaves the fight or the room hands the action on', () => {
  s.recordEntry(leaveFight, of('Di'));
  expect([order(), acting()]).toEqual(['Cy Al Bo', 'Cy']);
  s.recordEntry(movePeople, { people: [s.person('Cy')], scene: ELSEWHERE });
  expect([order(), acting()]).toEqual(['Al Bo', 'Al']);
});

test('players see no order until it is shown, and nothing of anyone hidden', () => {
  s.recordEntry(showOrder, { ...of('Di'), shown: false });
  expect(orderOnShow(s.state, scene)).toEqual([]);
  s.recordEntry(showOrder, { scene, shown: true });
  s.recordEntry(placeFighter, { ...of('Ed'), initiative: 1, hidden: true });
  expect(orderOnShow(s.state, scene)).toEqual(['Cy', 'Al', 'Bo'].map((name) => ({ name, acts: false })));
});

test('going Live ends the fight, and the room is behind until it is skipped', () => {
  s.wait(20 * MINUTE);
  expect(behindAfterFight(s.state, scene)).toBe(0);
  s.recordEntry(setClockMode, { scene, mode: 'live' });
  expect([s.state.sets.fights, behindAfterFight(s.state, scene)]).toEqual([{}, 20 * MINUTE]);
  s.recordEntry(skip, { scene, seconds: MINUTE });
  expect(behindAfterFight(s.state, scene)).toBe(0);
});
