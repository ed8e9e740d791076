import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { must } from '@/basics/problem';
import { readBackup, type Backup } from '@/chronicle/log/backup';
import { mergeOf } from '@/chronicle/log/merge';
import { readJournal } from '@/chronicle/log/read';
import { sampleNight } from '@/chronicle/sample-night';
import { skip } from '@/chronicle/time/time-entries';
import { RECORDS } from '@/rule-sets/records';
import { EMPTY_JOURNAL, journalOf } from '../../support/engine';
import { hex, twoDevices } from '../two-devices';

const backupOf = (entries: readonly unknown[], more?: Partial<Backup>): Backup =>
  structuredClone({ version: 2, name: 'Hollow Hill', entries, ...more });

test('a merge says what it adds and from whom, and a second adds nothing', () => {
  const { a, b, ida, hall, each } = twoDevices();
  hex(b, ida);
  each((s) => s.recordEntry(skip, { scene: hall, seconds: s === a ? 60 : 90 }));
  const merge = must(mergeOf(a.journal, backupOf(b.journal.entries)));
  expect(merge).toMatchObject({
    entries: b.journal.entries.slice(-2),
    from: [{ name: 'Phone', count: 2 }],
    clashes: 1,
  });
  expect(must(mergeOf(b.journal, backupOf(a.journal.entries))).journal.state).toEqual(merge.journal.state);
  const again = must(mergeOf(merge.journal, backupOf(b.journal.entries)));
  expect(again).toMatchObject({ entries: [], from: [], clashes: 0 });
  expect(again.journal).toBe(merge.journal);
});

test('a file that cannot be merged whole is refused, with the cause', () => {
  const { a, b } = twoDevices();
  const { entries } = b.journal;
  const problems = [
    backupOf(sampleNight(RECORDS, a.wall)),
    backupOf(entries, { version: 3 }),
    backupOf([...entries, { id: 'x', at: a.wall, type: 'dream.weave', data: {} }]),
    backupOf(entries.slice(1)),
    backupOf(entries, { unreadable: ['?'] }),
  ].map((backup) => Object(mergeOf(a.journal, backup)).problem.message);
  expect(problems).toEqual([
    expect.stringMatching(/of another chronicle, “Hollow Hill”/),
    expect.stringMatching(/newer Skein, in format 3/),
    expect.stringMatching(/damaged.*Entry 6 cannot be read: its type, “dream.weave”, is unknown/),
    expect.stringMatching(/damaged.*begins the chronicle is missing/),
    expect.stringMatching(/damaged.*already damaged/),
  ]);
});

test('two sample nights are the same game and two chronicles', () => {
  const [one, other] = [1, 2].map((salt) => journalOf(sampleNight(RECORDS, 9e11, salt)));
  expect(one!.entries.map(({ type, at }) => [type, at])).toEqual(other!.entries.map(({ type, at }) => [type, at]));
  expect(mergeOf(one!, backupOf(other!.entries))).toMatchObject({ problem: { code: 'other-chronicle' } });
});

test('a backup in format 1 merges into an older copy of itself', () => {
  const backup = must(readBackup(readFileSync('tests/fixtures/backup-v1.json')));
  const [older, whole] = [500, Infinity].map(
    (length) => readJournal(backup.entries.slice(0, length), EMPTY_JOURNAL, 1).journal,
  );
  const merge = must(mergeOf(older!, backup));
  expect(merge).toMatchObject({ from: [{ name: 'an older Skein', count: backup.entries.length - 500 }], clashes: 0 });
  expect([merge.journal.entries, merge.journal.state]).toEqual([whole!.entries, whole!.state]);
});
