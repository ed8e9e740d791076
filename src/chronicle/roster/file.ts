import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/universal';
import { TEXT_LIMIT } from '@/basics/fields';
import { ok, refuse, type Result } from '@/basics/problem';
// From a file's bytes, or pasted text, to numbered rows.
import type { Trait } from '@/chronicle/people/traits';
import { best, headingRow, HEADINGS_WITHIN, headingScore, meaningsOf, type Meanings, type Row } from './headings';
import { peopleInRows, ROW_LIMIT, type Reading } from './people';

const SIZE_LIMIT = 10 * 2 ** 20;
const TOO_LARGE = refuse('too-large', 'A roster can be 10 MB at most, and this is larger. Import it in parts.');
const NOT_UTF8 = refuse(
  'not-utf8',
  'This is not UTF-8 text or an xlsx workbook. In your spreadsheet, save it as “CSV UTF-8” or xlsx.',
);
/** Enough rows to tell that a roster is past its limit. */
const MOST_ROWS = ROW_LIMIT + HEADINGS_WITHIN + 1;
/** The separator is judged by this many characters from the start. */
const OPENING = 50_000;

/** The first wins if the headings do not decide, as with a single column. */
const IN_A_FILE = [',', ';', '\t', '|'];
const PASTED = ['\t', ',', ';', '|'];

const scoreOf = (meanings: Meanings, rows: readonly Row[]): number =>
  headingScore(meanings, headingRow(meanings, rows) ?? { number: 0, cells: [] });
const isFilled = (cells: Row['cells']): boolean => cells.some((cell) => cell instanceof Date || /\S/.test(cell));

/** `misquoted` is the first row whose quotation marks do not pair up. */
function split(text: string, delimiter: string, quoteChar = '"'): { rows: Row[]; misquoted?: number } {
  const rows: Row[] = [];
  let [number, misquoted]: [number, number?] = [0];
  // A space before an opening quotation mark would make it part of the name, and split the name at its comma.
  const quoted = new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*){0,${TEXT_LIMIT}}") *(?=[${delimiter}]|$)`, 'gm');
  Papa.parse<string[]>(text.replace(quoted, '$1$2'), {
    delimiter,
    quoteChar,
    newline: '\n',
    step({ data: cells, errors }, parser) {
      number += 1;
      const quotedAfterAll = quoteChar !== '"' && cells.some((cell) => /^"([^"]*|.*")$/.test(cell));
      if (errors.length > 0 || quotedAfterAll) misquoted ??= number;
      if (isFilled(cells)) rows.push({ number, cells });
      if (rows.length >= MOST_ROWS) parser.abort();
    },
  });
  // Spreadsheets copy a cell such as "Doc" Holliday as it is, with no quoting around it.
  return misquoted && delimiter === '\t' && quoteChar === '"' ? split(text, delimiter, '\0') : { rows, misquoted };
}

function readText(meanings: Meanings, whole: string, delimiters: readonly string[]): Result<Reading> {
  // UTF-16 with no byte-order mark passes for UTF-8, but is full of these.
  if (whole.includes('\0')) return NOT_UTF8;
  const lines = whole.replace(/\r\r\n|\r\n?/g, '\n').replace(/^\uFEFF+/, '');
  // A spreadsheet does not show a sep= line, so it has no row number.
  const [sepLine = '', declared] = /^"?sep=([,;\t|]).*\n/i.exec(lines) ?? [];
  const text = lines.slice(sepLine.length);
  const delimiter =
    declared ?? best(delimiters, (each) => scoreOf(meanings, split(text.slice(0, OPENING), each).rows)) ?? ',';
  const { rows, misquoted } = split(text.replace(/(?<!\n)\n+$/, ''), delimiter);
  if (misquoted === undefined) return peopleInRows(meanings, rows);
  return refuse(
    'quotes',
    `Row ${misquoted}: a cell opens with a quotation mark (") but does not end with one, so the rows after it cannot be told apart. Mend that cell, or save as xlsx.`,
  );
}

async function readXlsx(meanings: Meanings, bytes: ArrayBuffer): Promise<Result<Reading>> {
  const book = await readWorkbook(bytes).catch(() => undefined);
  if (!book) return refuse('not-xlsx', 'This is not an xlsx workbook, or it is damaged. Save it again as xlsx.');
  const sheets = book.flatMap(({ sheet, data }) => {
    const rows = data.flatMap((values, index): Row[] => {
      const cells = values.map((value) => (value instanceof Date ? value : String(value ?? '')));
      return isFilled(cells) ? [{ number: index + 1, cells }] : [];
    });
    return rows.length > 0 ? { name: sheet, rows } : [];
  });
  const chosen = best(sheets, ({ rows }) => scoreOf(meanings, rows)) ?? sheets[0];
  const read = peopleInRows(meanings, chosen?.rows ?? []);
  if (!read.ok) return read;
  const unread = sheets.filter((sheet) => sheet !== chosen).map(({ name }) => `the sheet “${name}”`);
  return ok({ ...read.value, passedOver: [...read.value.passedOver, ...unread] });
}

function decoded(bytes: ArrayBuffer): Result<string> {
  try {
    return ok(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    return NOT_UTF8;
  }
}

/** Reads CSV, TSV or xlsx, whatever the file is called. */
export async function readRosterFile(file: Blob, traits: readonly Trait[]): Promise<Result<Reading>> {
  if (file.size > SIZE_LIMIT) return TOO_LARGE;
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return refuse('unreadable', 'The file could not be opened. Close it in other programs and try again.');
  const isZip = String.fromCharCode(...new Uint8Array(bytes.slice(0, 4))) === 'PK\x03\x04';
  if (isZip) return readXlsx(meaningsOf(traits), bytes);
  const text = decoded(bytes);
  return text.ok ? readText(meaningsOf(traits), text.value, IN_A_FILE) : text;
}

export const readPastedCells = (text: string, traits: readonly Trait[]): Result<Reading> =>
  text.length > SIZE_LIMIT ? TOO_LARGE : readText(meaningsOf(traits), text, PASTED);
