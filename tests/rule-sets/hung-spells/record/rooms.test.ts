import { beforeEach, expect, test } from 'vitest';
import { DAY } from '@/basics/duration';
import { lasting } from '@/basics/rulings';
import { keepable } from '@/chronicle/log/previews';
import { entryInWords } from '@/chronicle/log/wording';
import { undo } from '@/chronicle/log/write';
import { movePeople } from '@/chronicle/people/entries';
import { ELSEWHERE } from '@/chronicle/state';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { endScene, openScene, renameScene } from '@/chronicle/time/scene-entries';
import { skip } from '@/chronicle/time/time-entries';
import { hungSpells } from '@/rule-sets/hung-spells/record';
import { roomsOf } from '@/rule-sets/hung-spells/record/rooms';
import { atTable } from '../table';

let { s, hall, yard, ann, bo, hang, spell } = atTable();
beforeEach(() => void ({ s, hall, yard, ann, bo, hang, spell } = atTable()));

const agenda = () => agendaOf(s.state, [hungSpells]);
const where = () => agenda().running.map(({ bearer, room }) => room ?? bearer.id);

test('a ward is in the room that its Place names, whenever that has a scene', () => {
  for (const place of [{ place: 'yard' }, { place: 'Library' }, { carrier: bo, place: 'Yard' }, {}]) hang(place);
  expect(where()).toEqual([yard, 'Library', bo, hall]);
  const library = s.recordEntry(openScene, { name: 'Library', mode: 'paused' });
  for (const scene of [yard, hall]) s.recordEntry(endScene, { scene, over: [] });
  expect(where()).toEqual(['yard', library, bo, ELSEWHERE]);
  expect(roomsOf(s.state)).toEqual(['Library', 'Hall', 'yard']);
});

test('renaming a scene takes its wards along, unless format 1 did it', () => {
  const id = hang({ place: 'yard' });
  const renaming = { scene: yard, name: 'Garden', was: 'Yard' };
  s.recordEntry(renameScene, renaming);
  expect([spell(id).place, where()]).toEqual(['Garden', [yard]]);
  s.tryAction(undo);
  s.recordEntry(renameScene, renameScene.fromFormat1(renaming));
  expect(spell(id).place).toBe('yard');
});

test('moving people in names the wards that are armed there', () => {
  const line = () => entryInWords(s.journal, s.journal.entries.at(-1));
  hang({ place: 'Yard' });
  s.recordEntry(movePeople, { people: [ann], scene: yard });
  expect(line()).toBe('Moved Ann to Yard. Armed there: No. 1 Fire ward');
  s.recordEntry(movePeople, { people: [ann], scene: hall });
  expect(line()).toBe('Moved Ann to Hall');
});

test('crowding is not offered to be kept apart from its spells', () => {
  const ids = ['Ring', 'Ring'].map((anchor) => hang({ anchor, life: lasting('1 hour', {}) }));
  const before = agenda();
  s.recordEntry(skip, { scene: hall, seconds: DAY });
  expect(before.running).toHaveLength(3);
  expect(keepable(before, agenda()).map(({ id }) => id)).toEqual(ids);
});
