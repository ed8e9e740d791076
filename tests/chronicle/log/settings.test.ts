import { expect, test } from 'vitest';
import { range } from '@/basics/numbers';
import { setCalendar } from '@/chronicle/chronicle-entries';
import { endEffect } from '@/chronicle/effects/entries';
import { emptyJournal, placeOf, resumed, snapshotOf } from '@/chronicle/log/journal';
import { logReader, logRows } from '@/chronicle/log/log-lines';
import { roomsOf } from '@/chronicle/log/rooms';
import { correctById, undo, voidById } from '@/chronicle/log/write';
import { writeNote } from '@/chronicle/notes/note';
import { movePeople } from '@/chronicle/people/entries';
import { samePerson } from '@/chronicle/people/same-person';
import { setForSeveral } from '@/chronicle/people/set-for-several';
import { adjustPools } from '@/chronicle/pools';
import { suffers } from '@/chronicle/pools/consequences';
import { clockFace } from '@/chronicle/time/calendar';
import { endScene, openScene, renameScene } from '@/chronicle/time/scene-entries';
import { endNight, skip, startNight } from '@/chronicle/time/time-entries';
import { ENGINE, journalOf } from '../../support/engine';
import { act, hex, twoDevices } from '../two-devices';

function settingOf({ journal }, id) {
  const [log, place] = [logReader(journal), placeOf(journal, id)!];
  const { night, people } = log.setting(place);
  return [night, log.room(place), clockFace(journal.state, log.time(place)), ...people.map(log.name)];
}
const wound = (script, ...people) =>
  script.recordEntry(adjustPools, { consequences: people.flatMap((id) => suffers(id, 'lethal', 1)) });

test('an entry is where its person stood, on that room’s clock, and follows a void and a correction', () => {
  const { a, hall, ida } = twoDevices();
  const crypt = a.recordEntry(openScene, { name: 'Crypt', mode: 'paused' });
  const skipped = a.recordEntry(skip, { scene: crypt, seconds: 600 });
  const move = a.recordEntry(movePeople, { people: [ida], scene: crypt });
  const hurt = wound(a, ida);
  a.recordEntry(movePeople, { people: [ida], scene: hall });
  expect(settingOf(a, crypt)).toEqual([1, 'Crypt', '20:00']);
  expect(settingOf(a, skipped)).toEqual([1, 'Crypt', '20:00']);
  expect(settingOf(a, hurt)).toEqual([1, 'Crypt', '20:10', 'Ida']);
  act(a, correctById(skipped, { scene: crypt, seconds: 1800 }));
  expect(settingOf(a, hurt)).toEqual([1, 'Crypt', '20:30', 'Ida']);
  const voided = act(a, voidById(move));
  expect(settingOf(a, hurt)).toEqual([1, 'Hall', '20:00', 'Ida']);
  expect(settingOf(a, voided)).toEqual([1, 'Crypt', '20:30', 'Ida']);
});

test('another device’s earlier move puts an entry in its room', () => {
  const { a, b, ida, meet, wait } = twoDevices();
  const crypt = b.recordEntry(openScene, { name: 'Crypt', mode: 'paused' });
  b.recordEntry(movePeople, { people: [ida], scene: crypt });
  wait(1);
  const hurt = wound(a, ida);
  expect(settingOf(a, hurt)[1]).toBe('Hall');
  meet();
  expect([settingOf(a, hurt)[1], settingOf(b, hurt)[1]]).toEqual(['Crypt', 'Crypt']);
});

test('what happens to an effect concerns its bearer, and people who turn out to be one are one', () => {
  const { a, ida, ann } = twoDevices();
  const ended = a.recordEntry(endEffect, { effect: hex(a, ann) });
  expect(settingOf(a, ended)).toEqual([1, 'Hall', '20:00', 'Ann']);
  a.recordEntry(samePerson, { person: ann, was: 'Ann', as: ida, name: 'Ida' });
  expect(a.journal.settings.of[placeOf(a.journal, ended)!]!.people).toEqual([ida]);
});

test('people in several rooms, and the night itself, are in none; a night’s start is in the new night', () => {
  const { a, hall, ida, ann } = twoDevices();
  expect(settingOf(a, wound(a, ida, ann))[1]).toBe('Hall');
  a.recordEntry(movePeople, { people: [ida], scene: 'elsewhere' });
  const both = a.recordEntry(setForSeveral, { people: [ida, ann], trait: 'willpower', value: 3 });
  const end = a.recordEntry(endNight, {});
  const start = a.recordEntry(startNight, { passed: 3600, end: [hall], keep: [] });
  expect([both, end, start].map((id) => settingOf(a, id))).toEqual([
    [1, undefined, '20:00', 'Ida', 'Ann'],
    [1, undefined, '20:00'],
    [2, undefined, '21:00'],
  ]);
});

test('a room outlasts its scene, takes notes meanwhile, and keeps its entries through a new name', () => {
  const { a, hall } = twoDevices();
  a.recordEntry(renameScene, { scene: hall, name: 'Great hall', was: 'Hall' });
  a.recordEntry(endScene, { scene: hall, over: [] });
  const note = a.recordEntry(writeNote, { text: 'Still smoking', scene: hall, people: [] });
  expect(settingOf(a, note)).toEqual([1, 'Great hall', '20:00']);
  const again = a.recordEntry(openScene, { name: 'Great Hall', mode: 'live' });
  expect(roomsOf(a.journal)).toEqual([
    { name: 'Great Hall', scene: again, scenes: [hall, again] },
    { name: 'Elsewhere', scene: 'elsewhere', scenes: ['elsewhere'] },
  ]);
  act(a, undo);
  expect(roomsOf(a.journal)[0]!.scenes).toEqual([hall]);
});

test('the CSV has night, story time on the present calendar, room and people', () => {
  const { a, ida } = twoDevices();
  const hurt = wound(a, ida);
  const place = placeOf(a.journal, hurt)!;
  a.recordEntry(setCalendar, { date: Date.parse('1926-10-31T21:00Z') / 1000 });
  expect(logRows(a.journal, [place]).map((row) => row.slice(6, 10))).toEqual([
    ['Night', 'Story time', 'Room', 'People'],
    [1, '1926-10-31 21:00', 'Hall', 'Ida'],
  ]);
});

test('settings come back whole from a snapshot', () => {
  const { a, hall, ida } = twoDevices();
  wound(a, ida);
  const last = a.journal.entries.at(-1)!;
  const skips = range(1, 2100).map((n) => ({
    id: `s${n}`,
    at: last.at + n,
    type: skip.type,
    data: { scene: hall, seconds: 1 },
  }));
  const journal = journalOf([...a.journal.entries, ...skips]);
  const snapshot = structuredClone(snapshotOf(journal)!);
  expect(journal.settings.times.at(-1)).toBe(2099);
  expect(resumed(emptyJournal(ENGINE), journal.entries, snapshot).settings).toEqual(journal.settings);
});
