import { expect, test } from 'vitest';
import { isolated, unmarked } from '@/basics/direction';
import { readField, whole } from '@/basics/fields';
import { comparable, matcher } from '@/basics/words';
import { entryInWords } from '@/chronicle/log/wording';
import { addPeople } from '@/chronicle/people/entries';
import { personNamed } from '@/chronicle/people/people';
import { ELSEWHERE } from '@/chronicle/state';
import { newScript } from '../support/random-play';

test.each([
  ['O’Neil', "o'neil"],
  ['“Doc” Holliday', '"doc" holliday'],
  ['Anne–Marie', 'anne-marie'],
  ['Ｉｄａ\u200b', 'Ida'],
])('%s is the same name as %s', (one, other) => expect(comparable(one)).toBe(comparable(other)));

test('an accent makes another name, but no difference to a search', () => {
  expect(comparable('Théo')).not.toBe(comparable('Theo'));
  const found = { soren: 'Søren', lukasz: 'Łukasz', strasse: 'Straße', theo: 'Théo', "o'n": 'O’Neil', 'o’n': "O'Neil" };
  for (const [query, name] of Object.entries(found)) expect(matcher(query)(name), query).toBe(true);
  expect(matcher('soren')('Sören’s aunt Karen'.slice(8))).toBe(false);
});

test.each([
  ['５', 5],
  ['٥', 5],
  ['－２', -2],
  ['–2', -2],
])('the number %s reads as %i', (typed, value) =>
  expect(readField(whole('Change', -9, 9), typed, 3)).toEqual({ ok: true, value }),
);

test('right-to-left text is isolated once, a line at a time, and a stray override is dropped', () => {
  expect(isolated('Ida')).toBe('Ida');
  expect(isolated('\u202eIda')).toBe('Ida');
  expect(isolated('שרה\nIda')).toBe('\u2068שרה\u2069\nIda');
  expect(isolated(`${isolated('שרה')} vs Fire`)).toBe('\u2068שרה\u2069 vs Fire');
  expect(unmarked(isolated('\u2069ليلى'))).toBe('ليلى');
});

test('a name is stored as typed, isolated wherever it is shown, and found either way', () => {
  const script = newScript();
  script.recordEntry(addPeople, { people: ['שרה', 'ليلى'].map((name) => ({ name, traits: {} })), scene: ELSEWHERE });
  const entry = script.journal.entries.at(-1)!;
  expect(entry.data).toMatchObject({ people: [{ name: 'שרה' }, { name: 'ليلى' }] });
  expect(entryInWords(script.journal, entry)).toBe('Added \u2068שרה\u2069 and \u2068ليلى\u2069');
  expect(personNamed(script.state, 'שרה')?.name).toBe('\u2068שרה\u2069');
});
