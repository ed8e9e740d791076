import { afterEach, expect, test, vi } from 'vitest';
import { range } from '@/basics/numbers';
import { renameChronicle } from '@/chronicle/chronicle-entries';
import { resumed, snapshotOf } from '@/chronicle/log/journal';
import { readInSteps, readJournal } from '@/chronicle/log/read';
import { entryInWords } from '@/chronicle/log/wording';
import { redo, undo, voidById } from '@/chronicle/log/write';
import { openScenes } from '@/chronicle/state';
import { openScene } from '@/chronicle/time/scene-entries';
import { playApart } from '../../support/devices';
import { EMPTY_JOURNAL, journalOf } from '../../support/engine';
import { newScript, playOn } from '../../support/random-play';

afterEach(() => vi.restoreAllMocks());

const begun = newScript().journal.entries;
const entry = (id: string, type: string, data: unknown) => ({ id, at: begun[0]!.at + 1, type, data });
const hall = entry('hall', 'scene.open', { name: 'Hall', mode: 'paused' });
const renames = (count: number) =>
  range(1, count).map((n) => entry(`e${10_000 + n}`, 'chronicle.rename', { name: `No. ${n}` }));
const breakRenaming = () =>
  vi.spyOn(renameChronicle, 'apply').mockImplementation((state) => {
    state.name = 'Half done';
    throw new Error('No');
  });

test.each([
  [null, /it is not an entry/],
  [entry('x', 'dream.weave', {}), /its type, “dream.weave”, is unknown/],
  [entry('x', 'scene.open', { name: 'Attic', mode: 'fast' }), /its data is wrong: Clock \(mode\) is not valid\.$/],
  [entry('x', 'scene.open', { mode: 'live' }), /its data is wrong: Scene name \(name\) is missing\.$/],
  [{ ...hall, id: 'x', count: 0 }, /it is not an entry: “count” is not valid/],
])('an unreadable entry is named and left out, and the rest is read (%#)', (bad, cause) => {
  const { journal, faults } = readJournal([...begun, bad, hall], EMPTY_JOURNAL);
  expect(faults).toEqual([expect.stringMatching(/^Entry 2 cannot be read: /)]);
  expect(faults[0]).toMatch(cause);
  expect(journal.entries).toEqual([...begun, hall]);
});

test('entries that the journal has already give back the same journal', () => {
  const journal = journalOf([...begun, hall]);
  expect(readJournal(structuredClone([hall, ...begun, hall]), journal).journal).toBe(journal);
});

test('of two entries with one id the lesser text counts, whichever comes first', () => {
  const attic = { ...hall, data: { ...hall.data!, name: 'Attic' } };
  for (const [first, second] of [
    [hall, attic],
    [attic, hall],
  ]) {
    const apart = readJournal([second], readJournal([...begun, first], EMPTY_JOURNAL).journal);
    for (const { journal, faults } of [apart, readJournal([...begun, first, second], EMPTY_JOURNAL)]) {
      expect([faults, journal.entries]).toEqual([[], [...begun, attic]]);
      expect(openScenes(journal.state)).toMatchObject([{ name: 'Attic' }]);
    }
  }
});

test('an amendment does nothing until its target arrives, nor if it does not fit', () => {
  const correction = (id: string, value: unknown) =>
    entry(id, 'log.correct', { target: 'hall', changes: [{ path: ['name'], was: 'Hall', value }] });
  const early = readJournal([...begun, correction('x', 'Attic'), correction('y', 7)], EMPTY_JOURNAL);
  expect([early.faults, openScenes(early.journal.state)]).toEqual([[], []]);
  expect(entryInWords(early.journal, early.journal.entries[1]!)).toBe('Corrected: an entry that is not here');
  const { journal, faults } = readJournal([hall], early.journal);
  expect([faults, [...journal.noEffect.values()]]).toEqual([[], ['It does not fit that entry.']]);
  expect(openScenes(journal.state)).toMatchObject([{ name: 'Attic' }]);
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

test('a journal resumed from its snapshot, and played on, equals one folded from the start', () => {
  const { devices, all } = playApart(2027, 1250);
  const [script, fresh] = [devices[0]!, journalOf(all)];
  const again = resumed(EMPTY_JOURNAL, all.toReversed(), structuredClone(snapshotOf(fresh))!);
  expect([again.state, again.losses]).toEqual([fresh.state, fresh.losses]);
  expect(all.slice(100, 200).some(({ id }) => script.tryAction(voidById(id)).ok)).toBe(true);
  const whole = playOn(script, all.length + 40).journal;
  const { journal, faults } = readJournal(whole.entries.slice(all.length), again);
  expect([faults, journal.state, journal.losses]).toEqual([[], whole.state, whole.losses]);
});
