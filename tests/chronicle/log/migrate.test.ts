import { expect, test } from 'vitest';
import { clashesOf } from '@/chronicle/clashes/clashes';
import { secondsLeft } from '@/chronicle/effects/effects';
import { wallTimeOf } from '@/chronicle/log/entry';
import { readJournal } from '@/chronicle/log/read';
import { entryInWords } from '@/chronicle/log/wording';
import { modeOf, sceneTime } from '@/chronicle/time/clock';
import { EMPTY_JOURNAL } from '../../support/engine';

const START = Date.parse('2026-01-10T20:00Z');
const old = (id: string, seconds: number, type: string, data: unknown, live?: string[]) => ({
  id,
  at: START + seconds * 1000,
  type,
  data,
  live,
});
const BEGUN = [
  old('z', 0, 'chronicle.begin', { name: 'Hollow Hill', origin: 0 }),
  old('hall', 0, 'scene.open', { name: 'Hall', mode: 'live' }, ['elsewhere', 'hall']),
];
const migrated = (...entries: unknown[]) => readJournal([...BEGUN, ...entries], EMPTY_JOURNAL, 1);
const hex = (on: string, words = '4 turns', ends = 12) => ({
  label: 'Hex',
  duration: { words, ends },
  bearer: on === 'hall' ? { kind: 'scene', id: on } : { kind: 'person', id: on },
  modifiers: [],
  public: false,
});

test('entries keep their ids, order and real times across a step of the clock, and so do the clocks', () => {
  const { journal, faults, skew } = migrated(
    old('y', 100, 'time.pause', {}, []),
    old('x', 100, 'time.skip', { scene: 'hall', seconds: 600 }),
    old('w', -3400, 'time.step', { by: 3_600_000 }),
    old('v', -3300, 'log.void', { target: 'y', by: 'log' }, ['elsewhere', 'hall']),
    old('u', -3301, 'chronicle.rename', { name: 'A second back' }),
    old('t', -3250, 'chronicle.rename', { name: 'On' }),
  );
  expect([faults, skew, journal.entries.map(({ id }) => id).join()]).toEqual([[], 3_600_000, 'z,hall,y,x,w,v,u,t']);
  expect(journal.entries.map((entry) => (wallTimeOf(entry) - START) / 1000)).toEqual([
    0, 0, 100, 100, -3400, -3300, -3301, -3250,
  ]);
  expect([sceneTime(journal.state, 'hall'), modeOf(journal.state, 'hall')]).toEqual([750, 'live']);
});

test('a correction replaces all of the data, even if an earlier one is voided, and says what it changed', () => {
  const { journal } = migrated(
    old('a', 0, 'effect.add', hex('hall')),
    old('b', 0, 'log.correct', { target: 'a', data: { ...hex('hall'), label: 'Curse' } }),
    old('c', 0, 'log.correct', { target: 'a', data: { ...hex('hall', '1 minute', 60), label: 'Curse' } }),
    old('d', 0, 'log.void', { target: 'b', by: 'log' }),
  );
  expect(journal.state.effects.a).toMatchObject({ label: 'Curse', ends: 60 });
  expect(entryInWords(journal, journal.entries[4]!)).toBe(
    'Corrected: Hall: Curse, 1 minute (Lasts 4 turns → 1 minute)',
  );
});

test('what had no effect still has none, and is no clash', () => {
  const { journal } = migrated(
    old('a', 0, 'effect.add', hex('hall')),
    old('b', 0, 'people.add', { scene: 'hall', people: [{ name: 'Bo', traits: {} }] }),
    old('c', 0, 'log.correct', { target: 'a', data: hex('b.0') }),
  );
  expect([[...journal.noEffect.keys()], clashesOf(journal)]).toEqual([[2], []]);
});

test('a new length of a turn changes no timer', () => {
  const { journal } = migrated(
    old('a', 0, 'effect.add', hex('hall')),
    old('b', 0, 'chronicle.ruling', { ruling: 'turn-seconds', value: 6 }),
  );
  expect([journal.noEffect.size, secondsLeft(journal.state, journal.state.effects.a!)]).toEqual([0, 12]);
});

test('hidden rule sets stay hidden under their one name', () => {
  const sets = ['hanging', 'challenge', 'dusk'];
  const { journal } = migrated(...sets.map((set) => old(set, 0, 'chronicle.hide', { set, hidden: true })));
  expect(journal.state.hidden).toEqual(['hung-spells', 'challenges', 'dusk']);
  expect(journal.engine.optional.map(({ id }) => id)).toEqual(expect.arrayContaining(journal.state.hidden));
});

test.each([
  [7, /it is not an entry/],
  [old('x', 0, 'dream.weave', {}), /its type, “dream.weave”, is unknown/],
  [old('x', 0, 'log.void', { target: 'gone', by: 'undo' }), /the entry that it amends is missing/],
  [old('x', 0, 'log.correct', { target: 'hall', data: {} }), /its data is wrong: Scene name \(name\) is missing/],
  [old('x', 0, 'log.correct', null), /its data is wrong/],
  [BEGUN[1], /the id of an earlier entry/],
])('an entry that format 1 could not read is named and left out (%#)', (bad, cause) => {
  const { journal, faults } = migrated(bad, old('a', 0, 'effect.add', hex('hall')));
  expect(faults).toEqual([expect.stringMatching(/^Entry 3 cannot be read: /)]);
  expect(faults[0]).toMatch(cause);
  expect(journal.entries.map(({ id }) => id)).toEqual(['z', 'hall', 'a']);
});
