// From CSV, TSV or pasted text to numbered rows.
import Papa from 'papaparse';
import { TEXT_LIMIT } from '@/basics/fields';
import { ok, refuse, type Result } from '@/basics/problem';
import { best, HEADINGS_WITHIN, rosterScore, type Meanings } from './headings';
import { isFilled, ROW_LIMIT, type Row } from './sheet';

/** Enough rows to tell that a roster is past its limit. */
const MOST_ROWS = ROW_LIMIT + HEADINGS_WITHIN + 1;
/** The separator is judged by this many characters from the start. */
const OPENING = 50_000;

/**
 * Two things would mislead the parser. A space before an opening quotation mark makes the mark part of the cell.
 * And between tabs, a spreadsheet copies a cell such as "Doc" Holliday as it is, with no quoting around it.
 */
function wellQuoted(text: string, delimiter: string): string {
  const quoted = `("[^"]*(?:""[^"]*){0,${TEXT_LIMIT}}") *(?=[${delimiter}]|$)`;
  const bare = delimiter === '\t' ? '|("[^"\t\n]*"[^\t\n]*)' : '';
  return text.replace(
    new RegExp(`(^|[${delimiter}]) *(?:${quoted}${bare})`, 'gm'),
    (_, before: string, cell: string | undefined, asItIs: string) =>
      before + (cell ?? `"${asItIs.replaceAll('"', '""')}"`),
  );
}

/** `misquoted` is the first row whose quotation marks do not pair up. */
function split(text: string, delimiter: string): { rows: Row[]; misquoted?: number } {
  const rows: Row[] = [];
  let [number, misquoted]: [number, number?] = [0];
  Papa.parse<string[]>(wellQuoted(text, delimiter), {
    delimiter,
    newline: '\n',
    step({ data: cells, errors }, parser) {
      number += 1;
      if (errors.length > 0) misquoted ??= number;
      if (cells.some(isFilled)) rows.push({ number, cells });
      if (rows.length >= MOST_ROWS) parser.abort();
    },
  });
  return { rows, misquoted };
}

/** Tells `Ida,Mage,6` from `Sable, of the Mill`: a row has a tab, or three cells with a number among them. */
export const separatorInRow = (line: string): string | undefined =>
  ['\t', ',', ';', '|'].find((each) => {
    const cells = line.split(each);
    return each === '\t' ? cells.length > 1 : cells.length > 2 && cells.some((cell) => /^ ?\d+$/.test(cell));
  });

/** The headings say which separator it is. If they do not, as with a single column, it is the `usual` one. */
export function rowsInText(meanings: Meanings, whole: string, usual: ',' | '\t'): Result<Row[]> {
  const lines = whole.replace(/\r\r\n|\r\n?/g, '\n').replace(/^\uFEFF+/, '');
  // A spreadsheet does not show a sep= line, so it has no row number.
  const [sepLine = '', declared] = /^"?sep=([,;\t|]).*\n/i.exec(lines) ?? [];
  const text = lines.slice(sepLine.length);
  const score = (each: string) => rosterScore(meanings, split(text.slice(0, OPENING), each).rows);
  const delimiter =
    declared ??
    best([...new Set([usual, ',', ';', '\t', '|'])], score) ??
    separatorInRow(text.trimStart().split('\n', 1).join()) ??
    usual;
  const { rows, misquoted } = split(text.replace(/(?<!\n)\n+$/, ''), delimiter);
  if (misquoted === undefined) return ok(rows);
  return refuse(
    'quotes',
    `Row ${misquoted}: a cell opens with a quotation mark (") but does not end with one, so the rows after it cannot be told apart. Mend that cell, or save as xlsx.`,
  );
}
