import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { range } from '@/basics/numbers';
import { renameChronicle } from '@/chronicle/chronicle-entries';
import { journalOf, resumed } from '@/chronicle/log/journal';
import { readInSteps, readJournal } from '@/chronicle/log/read';
import { redo, undo, voidById } from '@/chronicle/log/write';
import { openScenes } from '@/chronicle/state';
import { openScene } from '@/chronicle/time/scene-entries';
import { EMPTY_JOURNAL, ENGINE } from '../../support/engine';
import { pick } from '../../support/move';
import { newScript, playOn, randomPlay } from '../../support/random-play';

afterEach(() => vi.restoreAllMocks());

const begun = newScript().journal.entries;
const entry = (id: string, type: string, data: unknown) => ({ id, at: 1, type, data });
const hall = entry('hall', 'scene.open', { name: 'Hall', mode: 'paused' });
const renames = (count: number) => range(1, count).map((n) => entry(`e${n}`, 'chronicle.rename', { name: `No. ${n}` }));
const breakRenaming = () =>
  vi.spyOn(renameChronicle, 'apply').mockImplementation((state) => {
    state.name = 'Half done';
    throw new Error('No');
  });

test.each([
  [null, /it is not an entry/],
  [entry('x', 'dream.weave', {}), /its type, “dream.weave”, is unknown/],
  [entry('x', 'scene.open', { name: 'Attic', mode: 'fast' }), /its data is wrong \(mode: /],
  [entry('x', 'log.void', { target: 'gone', by: 'undo' }), /the entry that it amends is missing/],
  [entry('x', 'log.correct', { target: begun[0]!.id, data: {} }), /its data is wrong \(name: /],
  [begun[0], /the id of an earlier entry/],
])('an unreadable entry is named and left out, and the rest is read (%#)', (bad, cause) => {
  for (const { journal, faults } of [
    readJournal([...begun, bad, hall], EMPTY_JOURNAL),
    readJournal([bad, hall], journalOf(ENGINE, begun)),
  ]) {
    expect(faults).toEqual([expect.stringMatching(/^Entry 2 cannot be read: /)]);
    expect(faults[0]).toMatch(cause);
    expect(journal.entries).toEqual([...begun, hall]);
  }
});

test('a log with no beginning is not taken for an empty chronicle', () => {
  expect(readJournal([], EMPTY_JOURNAL).faults).toEqual(['The entry that begins the chronicle is missing.']);
});

test('an entry that fits its schema but breaks the fold is left out, with its amendments and all it changed', () => {
  const script = newScript();
  script.recordEntry(renameChronicle, { name: 'Cursed' });
  script.tryAction(undo);
  script.tryAction(redo);
  script.recordEntry(openScene, { name: 'Hall', mode: 'live' });
  breakRenaming();
  const { journal, faults } = readJournal(script.journal.entries, EMPTY_JOURNAL);
  expect(faults).toEqual(['Entry 2 cannot be read: it makes no sense at its place in the log (Error: No).']);
  expect(journal.entries.map(({ type }) => type)).toEqual(['chronicle.begin', 'scene.open']);
  expect(journal.state.name).toBe('Test chronicle');
  expect(openScenes(journal.state)).toMatchObject([{ name: 'Hall' }]);
});

test('the search for such entries stops after ten, and says so', () => {
  breakRenaming();
  const { faults } = readJournal([...begun, ...renames(5000)], EMPTY_JOURNAL);
  expect(faults).toHaveLength(10);
  expect(faults.at(-1)).toMatch(/^Entry 11 .* nothing after it is read/);
});

test('a long log is read in steps', () => {
  const shares = [...readInSteps([...begun, ...renames(4999)], EMPTY_JOURNAL)];
  expect(shares.map((share) => Math.round(share * 100))).toEqual([40, 80]);
});

test('a journal resumed from a stored checkpoint, and played on, equals one folded from the start', () =>
  fc.assert(
    fc.property(fc.noShrink(fc.nat()), (seed) => {
      const script = randomPlay(seed, 300);
      const { entries, checkpoints, noEffect } = script.journal;
      const checkpoint = structuredClone(pick(script, checkpoints)!);
      script.tryAction(voidById(pick(script, entries)!.id));
      const whole = playOn(script, 340).journal;
      const { journal, faults } = readJournal(whole.entries.slice(300), resumed(ENGINE, entries, checkpoint, noEffect));
      expect([faults, journal.state, journal.noEffect]).toEqual([[], whole.state, whole.noEffect]);
    }),
    { seed: 2027, numRuns: 20 },
  ));
