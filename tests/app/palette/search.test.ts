import { expect, test } from 'vitest';
import { namesInFull, searchOver } from '@/app/palette/search';

const ITEMS = [
  { title: 'Sleeper 2' },
  { title: 'No. 10 Fire trap', number: 10, spent: true },
  { title: 'No. 1 Healing potion 2', number: 1 },
  { title: 'No. 2 Fire ward', number: 2, words: 'Anyone opens the cellar door' },
  { title: 'Skip 10 minutes', records: true },
  { title: 'Undo', records: true },
];
const titlesFor = (query: string) => searchOver(ITEMS)(query).map(({ title }) => title);

test.each(['2', '02', ' 2 ', '#2', 'No. 2', 'no 2', '２'])('"%s" finds that card first', (query) => {
  expect(titlesFor(query)[0]).toBe('No. 2 Fire ward');
});

test('a number finds a spent card, and never a command that records', () => {
  expect(titlesFor('10')).toEqual(['No. 10 Fire trap']);
  expect(titlesFor('skip 10')).toEqual(['Skip 10 minutes']);
});

test('words find what is armed before what is spent, and by a trigger too', () => {
  expect(titlesFor('fire')).toEqual(['No. 2 Fire ward', 'No. 10 Fire trap']);
  expect(titlesFor('cellar door')).toEqual(['No. 2 Fire ward']);
});

test('the middle of a word finds a name, but not a command that records', () => {
  expect(titlesFor('eeper')).toEqual(['Sleeper 2']);
  expect(titlesFor('ndo')).toEqual([]);
});

test('a title is named in full once each of its words is begun', () => {
  const named = ['', 'end', 'end ', 'night', 'end n', 'End night'].map((query) =>
    namesInFull(query, { title: 'End night' }),
  );
  expect(named).toEqual([false, false, false, false, true, true]);
});
