// If this fails, a change has broken the chronicles that people already have. Mend the change, not the fixture.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { must } from '@/basics/problem';
import { readBackup } from '@/chronicle/log/backup';
import { readJournal } from '@/chronicle/log/read';
import { entryInWords } from '@/chronicle/log/wording';
import { EMPTY_JOURNAL } from '../../support/engine';
import { holdingsOf } from '../../support/holdings';
import { RELEASED } from '../../support/released';

test.each(RELEASED)('the backup in format %i opens whole, and holds what it always has', (version) => {
  const path = `tests/fixtures/backup-v${version}`;
  const backup = must(readBackup(readFileSync(`${path}.json`)));
  const { journal, faults } = readJournal(backup.entries, EMPTY_JOURNAL, backup.version);
  expect([backup.version, faults]).toEqual([version, []]);
  expect(journal.entries).toHaveLength(backup.entries.length);
  // A later release may show more, but nothing less and nothing else.
  expect(holdingsOf(journal)).toMatchObject(JSON.parse(readFileSync(`${path}.holds.json`, 'utf8')));
  const lines = journal.entries.map((entry) => entryInWords(journal, entry));
  expect(lines.filter((line) => /undefined|NaN|\[object/.test(line))).toEqual([]);
});

test('a spell that format 1 entered with no caster keeps its Paradox in its line', () => {
  const { entries } = must(readBackup(readFileSync('tests/fixtures/backup-v1.json')));
  const { journal } = readJournal(entries, EMPTY_JOURNAL, 1);
  const alarm = journal.entries.find(({ id }) => id === 'eccw5gr3fzsyo')!;
  expect(entryInWords(journal, alarm)).toBe('Hung No. 2 Alarm, with 3 successes, +4 Paradox');
});

test('format 2’s fixture has several devices, a clash that was settled, and one that stands', () => {
  const { entries } = must(readBackup(readFileSync('tests/fixtures/backup-v2.json')));
  const { journal } = readJournal(entries, EMPTY_JOURNAL, 2);
  const { clashes, types } = holdingsOf(journal);
  expect(new Set(journal.entries.flatMap(({ device }) => device ?? [])).size).toBeGreaterThan(1);
  expect(types['clash.leave']).toBeGreaterThan(0);
  expect(clashes).not.toEqual([]);
});
