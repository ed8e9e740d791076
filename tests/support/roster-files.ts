import { readFileSync } from 'node:fs';
import { must, ok, type Result } from '@/basics/problem';
import { columnInWords, IGNORED, layoutOf, meaningIn, withUse, type Use } from '@/chronicle/roster/columns';
import { likeliestSheet, readPastedCells, readRosterFile } from '@/chronicle/roster/file';
import { labelOf, meaningsOf } from '@/chronicle/roster/headings';
import { matched, problemsOf } from '@/chronicle/roster/merge';
import { peopleIn } from '@/chronicle/roster/people';
import type { Book } from '@/chronicle/roster/sheet';
import { TRAITS } from './engine';

export const TEMPLATE = readFileSync('public/roster-template.csv', 'utf8');
export const WORKBOOK = readFileSync('tests/fixtures/roster.xlsx');
const MEANINGS = meaningsOf(TRAITS);

/** What the preview shows, once the ST has given `uses` to columns, by their places. */
function previewOf(book: Result<Book>, uses: Record<number, Use>) {
  if (!book.ok) return book;
  const found = layoutOf(MEANINGS, likeliestSheet(book.value, MEANINGS));
  if (!found.ok) return found;
  const layout = Object.entries(uses).reduce((each, [index, use]) => withUse(each, Number(index), use), found.value);
  const read = peopleIn(layout);
  if (!read.ok) return read;
  return ok({
    understood: layout.columns.flatMap((column) => meaningIn(column) ?? []).map(labelOf),
    ignored: layout.columns.filter(({ use }) => use === IGNORED).map(columnInWords),
    passedOver: [...read.value.passedOver, ...book.value.passedOver],
    people: read.value.people,
    problems: problemsOf(read.value, matched({ people: {} }, read.value.people)),
  });
}

export const bookOf = (content: BlobPart) => readRosterFile(new Blob([content]), MEANINGS);
export const tryReading = async (content: BlobPart, uses = {}) => previewOf(await bookOf(content), uses);
export const reading = async (content: BlobPart, uses = {}) => must(await tryReading(content, uses));
export const tryPasting = (text: string, uses = {}) => previewOf(readPastedCells(text, MEANINGS), uses);
