import { expect, test } from 'vitest';
import { absentees, absentLast, checkIn, checkInNight, isPresent, lastNightOf } from '@/chronicle/people/check-in';
import { addPeople } from '@/chronicle/people/entries';
import { roster } from '@/chronicle/people/people';
import { ELSEWHERE, openScenes } from '@/chronicle/state';
import { lastRooms, reopenRooms } from '@/chronicle/time/last-rooms';
import { endScene, openScene, renameScene } from '@/chronicle/time/scene-entries';
import { endNight, startNight } from '@/chronicle/time/time-entries';
import { newScript } from '../../support/random-play';

const begin = (s) => s.recordEntry(startNight, { passed: 0, end: openScenes(s.state).map(({ id }) => id), keep: [] });

test('nobody is absent until somebody is checked in, and a tick between nights is for the next', () => {
  const s = newScript();
  const hall = s.recordEntry(openScene, { name: 'Hall', mode: 'turns' });
  const add = (scene, sheets) =>
    s.recordEntry(addPeople, { scene, people: Object.entries(sheets).map(([name, traits]) => ({ name, traits })) });
  add(ELSEWHERE, { Al: {}, Bo: {}, Crowd: { kind: 'sleeper' } });
  add(hall, { Cy: { player: 'P' }, Extra: {} });
  const tick = (name) =>
    s.recordEntry(checkIn, { people: [s.person(name)], present: true, night: checkInNight(s.state) });
  const names = (people) => people.map(({ name }) => name).join(' ');
  expect(roster(s.state).filter(absentees(s.state))).toEqual([]);
  tick('Bo');
  expect(names(absentLast(s.state, roster(s.state)))).toBe('Bo Crowd Extra Al Cy');

  s.recordEntry(endNight, {});
  tick('Al');
  begin(s);
  const [al, bo] = ['Al', 'Bo'].map((name) => s.person(name));
  expect([al, bo].map((id) => [isPresent(s.state, id), lastNightOf(s.state, id)])).toEqual([
    [true, undefined],
    [false, 1],
  ]);
});

test('a new night offers the rooms of the last, under their latest names, until a scene is opened', () => {
  const s = newScript();
  const [hall, crypt] = ['Hall', 'Crypt'].map((name) => s.recordEntry(openScene, { name, mode: 'live' }));
  s.recordEntry(endScene, { scene: hall, over: [] });
  s.recordEntry(renameScene, { scene: crypt, name: 'Vault', was: 'Crypt' });
  s.recordEntry(endNight, {});
  expect(lastRooms(s.journal)).toEqual([]);
  begin(s);
  expect(lastRooms(s.journal)).toEqual(['Hall', 'Vault']);
  s.recordEntry(reopenRooms, { rooms: lastRooms(s.journal) });
  expect([lastRooms(s.journal), s.state.time.live.length]).toEqual([[], 3]);
  s.recordEntry(endNight, {});
  begin(s);
  expect(lastRooms(s.journal)).toEqual(['Hall', 'Vault']);
});
