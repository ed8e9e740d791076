// From an xlsx workbook to its visible sheets. A small file can stand for a vast one, so limits come before building.
import { unzipSync, zipSync } from 'fflate';
import { readSheet } from 'read-excel-file/universal';
import { ok, refuse, type Result } from '@/basics/problem';
import { listed, withCommas } from '@/basics/words';
import { isFilled, type Book, type Cell, type Row, type Sheet } from './sheet';
import { surveyOf, tabsOf, type Survey } from './workbook-survey';

const UNPACKED_MB = 50;
/** Rows × columns, from A1 to the furthest filled cells, over all the sheets that are read. */
const CELL_LIMIT = 5_000_000;

/** Pictures are left packed. No part is unpacked past the size that the archive gives for it. */
function unpacked(bytes: Uint8Array): Record<string, Uint8Array> | undefined {
  const isXml = ({ name }: { name: string }) => /\.(xml|rels)$/.test(name);
  let size = 0;
  unzipSync(bytes, {
    filter(part) {
      if (isXml(part)) size += Math.max(part.originalSize, part.size);
      return false;
    },
  });
  return size > UNPACKED_MB * 2 ** 20 ? undefined : unzipSync(bytes, { filter: isXml });
}

function tooWide(name: string, { lowest, rightmost }: Survey) {
  const furthest = [...new Set([lowest.address, rightmost.address])];
  return refuse(
    'too-many-cells',
    `The sheet “${name}” reaches as far as ${listed(furthest)}. A workbook can span ${withCommas(CELL_LIMIT)} cells at most (rows × columns). Delete what lies outside the roster, or copy the roster and paste it here.`,
  );
}

function rowsOf(data: readonly (readonly unknown[])[], { unread, rightmost }: Survey): Row[] {
  const rows = new Map<number, Cell[]>();
  const cellsOf = (values: readonly unknown[] = []) =>
    Array.from({ length: rightmost.column }, (_, index): Cell => {
      const value = values[index] as Date | string | number | boolean | null | undefined;
      return value instanceof Date ? value : String(value ?? '');
    });
  data.forEach((values, index) => values.some((value) => value !== null) && rows.set(index + 1, cellsOf(values)));
  for (const { row, column, text } of unread) {
    const cells = rows.get(row) ?? cellsOf();
    cells[column - 1] = text;
    rows.set(row, cells);
  }
  return [...rows]
    .flatMap(([number, cells]) => (cells.some(isFilled) ? { number, cells } : []))
    .sort((a, b) => a.number - b.number);
}

async function sheetsIn(parts: Record<string, Uint8Array>): Promise<Book> {
  const tabs = tabsOf(parts);
  const book: Book = { sheets: [], passedOver: [] };
  let room = CELL_LIMIT;
  for (const { name, place, hidden, path } of tabs) {
    if (hidden || path === undefined) {
      book.passedOver.push(`the ${hidden ? 'hidden sheet' : 'chart'} “${name}”`);
      continue;
    }
    const survey = surveyOf(parts[path]);
    const span = survey.lowest.row * survey.rightmost.column;
    let rows: Sheet['rows'] = tooWide(name, survey);
    if (span <= room) {
      room -= span;
      // The library unpacks all that it is given, so it is given only this sheet, as it was measured.
      const own = Object.entries(parts).filter(([each]) => each === path || !tabs.some((tab) => tab.path === each));
      const alone = zipSync(Object.fromEntries(own), { level: 0 });
      rows = ok(rowsOf(await readSheet(new Blob([alone]), place), survey));
    }
    if (!rows.ok || rows.value.length > 0) book.sheets.push({ name, rows });
  }
  return book;
}

export async function readWorkbook(bytes: Uint8Array): Promise<Result<Book>> {
  try {
    const parts = unpacked(bytes);
    if (!parts) {
      return refuse(
        'unpacks-large',
        `A workbook can be ${UNPACKED_MB} MB at most once unpacked, and this is larger. Save the roster’s sheet as “CSV UTF-8”.`,
      );
    }
    if (parts['xl/workbook.xml']) return ok(await sheetsIn(parts));
  } catch {
    // Each library has its own words for a broken file, and none is of use to the ST.
  }
  return refuse('not-xlsx', 'This is not an xlsx workbook, or it is damaged. Save it again as xlsx.');
}
