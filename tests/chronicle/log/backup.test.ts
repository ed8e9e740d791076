import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { must } from '@/basics/problem';
import { BACKUP_LIMIT, checkBackupSize, readBackup, writeBackup } from '@/chronicle/log/backup';
import { readJournal } from '@/chronicle/log/read';
import { entryInWords } from '@/chronicle/log/wording';
import type { Script } from '@/chronicle/script';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { EMPTY_JOURNAL, ENGINE } from '../../support/engine';
import { randomPlay } from '../../support/random-play';

const backupOf = ({ journal, wall }: Script) =>
  writeBackup({ name: journal.state.name, savedAt: wall, entries: journal.entries });
const read = (file: string | Uint8Array) => readBackup(typeof file === 'string' ? Buffer.from(file) : file);
const problemOf = (file: string | Uint8Array) => {
  const result = read(file);
  return result.ok ? undefined : result.problem;
};

const played = randomPlay(7, 150);
const good = backupOf(played);

test('backup and restore give the same state for random play', () =>
  fc.assert(
    fc.property(fc.noShrink(fc.nat()), fc.integer({ min: 1, max: 400 }), (seed, length) => {
      const script = randomPlay(seed, length);
      const backup = must(read(backupOf(script)));
      const { journal, faults } = readJournal(backup.entries, EMPTY_JOURNAL);
      expect(faults).toEqual([]);
      expect(backup).toMatchObject({ version: 2, name: script.state.name, savedAt: script.wall });
      expect(journal.entries).toEqual(script.journal.entries);
      expect(journal.state).toEqual(script.journal.state);
    }),
    { seed: 2027, numRuns: 25 },
  ));

test('a backup is JSON with an entry on each line', () => {
  const lines = good.split('\n');
  expect(lines.slice(0, 3)).toEqual(['{', '  "format": "skein-backup",', '  "version": 2,']);
  expect(lines.filter((line) => line.startsWith('    {"id"'))).toHaveLength(150);
});

test.each([
  ['a byte-order mark', `\uFEFF${good}`],
  ['Windows line ends', good.replaceAll('\n', '\r\n')],
  ['old Mac line ends', good.replaceAll('\n', '\r')],
  ['no spaces', JSON.stringify(JSON.parse(good))],
  ['tabs, and its keys in another order', JSON.stringify({ entries: [], ...JSON.parse(good) }, null, '\t')],
])('a backup saved again with %s reads the same', (_, text) => {
  expect(must(read(text))).toEqual(must(read(good)));
});

describe('a file that cannot be restored', () => {
  test.each([
    ['', 'empty', /is empty/],
    ['\uFEFF \r\n', 'empty', /is empty/],
    ['Name,Willpower\nAnn,4\n', 'foreign', /not a Skein backup: it is not JSON/],
    ['{"name":"another tool"}', 'foreign', /not a Skein backup/],
    ['null', 'foreign', /not a Skein backup/],
    [Buffer.from(`\uFEFF${good}`, 'utf16le'), 'not-utf-8', /save it as UTF-8/],
    [good.replace('"at":', '"at"'), 'damaged', /not valid JSON/],
    [`${good}and more`, 'damaged', /not valid JSON/],
    [good.replace('"version": 2', '"version": "one"'), 'damaged', /no format version/],
    ['{"format":"skein-backup","version":1,"entries":[]}', 'damaged', /no entries/],
    ['{"format":"skein-backup","version":3,"log":{}}', 'newer', /newer Skein, in format 3/],
  ])('gets a message that names the cause (%#)', (file, code, message) => {
    expect(problemOf(file)).toEqual({ code, message: expect.stringMatching(message) });
  });

  test('is called cut short wherever it is cut, even within a letter', () => {
    const bytes = Buffer.from(writeBackup({ name: 'Zoë', savedAt: 0, entries: played.journal.entries.slice(0, 12) }));
    const codes = Array.from({ length: bytes.length - 2 }, (_, end) => problemOf(bytes.subarray(0, end + 1))?.code);
    expect(new Set(codes)).toEqual(new Set(['truncated']));
  });

  test('is refused by its size alone past 100 MB', () => {
    expect(checkBackupSize(BACKUP_LIMIT).ok).toBe(true);
    expect(checkBackupSize(BACKUP_LIMIT + 1)).toMatchObject({ problem: { message: expect.stringMatching(/100 MB/) } });
  });
});

test('a randomly damaged backup is refused, or gives a journal that can be shown and read again', () => {
  const values = [...good.matchAll(/(?<=":)("[^"]*"|-?\d+|true|false)/g)];
  const odd = fc.constantFrom('null', '-1', '0', '1e99', '""', '"constructor"', '"elsewhere"', '[]', '{}', '7', 'true');
  const swapped = fc
    .tuple(fc.constantFrom(...values), fc.oneof(odd, fc.constantFrom(...values.map(([text]) => text))))
    .map(([{ index, 0: was }, value]) => good.slice(0, index) + value + good.slice(index + was.length));
  const lineLost = fc.nat(good.split('\n').length).map((line) => good.split('\n').toSpliced(line, 1).join('\n'));
  const spliced = fc
    .tuple(fc.nat(good.length), fc.nat(40), fc.uint8Array({ maxLength: 3 }))
    .map(([at, cut, junk]) => Buffer.concat([Buffer.from(good.slice(0, at)), junk, Buffer.from(good.slice(at + cut))]));
  const outcomes = new Set<string>();
  fc.assert(
    fc.property(fc.noShrink(fc.oneof(swapped, swapped, lineLost, spliced)), (file) => {
      const backup = read(file);
      if (!backup.ok) return void outcomes.add('refused');
      const { journal, faults } = readJournal(backup.value.entries, EMPTY_JOURNAL);
      outcomes.add(faults.length > 0 ? 'part' : 'whole');
      const ids = new Set(backup.value.entries.map((entry) => Object(entry).id));
      if (faults.length === 0) expect(journal.entries).toHaveLength(ids.size);
      agendaOf(journal.state, ENGINE.sets);
      for (const entry of journal.entries) entryInWords(journal, entry);
      expect(readJournal(journal.entries, EMPTY_JOURNAL).journal.entries).toHaveLength(journal.entries.length);
    }),
    { seed: 2027, numRuns: 600 },
  );
  expect(outcomes).toEqual(new Set(['refused', 'part', 'whole']));
});
