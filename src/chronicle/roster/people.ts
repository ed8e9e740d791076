import { readField, specOf, type Field } from '@/basics/fields';
import { ok, refuse, type Result } from '@/basics/problem';
import { counted, comparable } from '@/basics/words';
import { unguarded } from '@/chronicle/csv';
// From rows to people. Whatever is left out is named, with its place and the cause.
import { personName } from '@/chronicle/people/newcomers';
import type { Traits } from '@/chronicle/state';
import {
  columnLetter,
  headingRow,
  key,
  labelOf,
  meaningOf,
  NAME,
  type Meaning,
  type Meanings,
  type Row,
} from './headings';

export const ROW_LIMIT = 10_000;

export interface ReadPerson {
  row: number;
  name: string;
  traits: Traits;
}

export interface Reading {
  /** The columns that are read, by Skein's names for them. */
  understood: string[];
  /** The columns that are not, by the file's. */
  ignored: string[];
  /** What else is not read, such as a title. */
  passedOver: string[];
  people: ReadPerson[];
  /** The cells and rows that are left out. */
  problems: string[];
}

const FULL_DOTS = /[●•⬤⚫]/g;
const ONLY_DOTS = /^[●•⬤⚫○◦◯⚪\s\uFE0F]+$/u;
const ROW_LEFT_OUT = ' The whole row is left out.';
const DASH = /^[-–—]$/;

/** Zero-width spaces come along with text copied from web pages. */
const textOf = (cell: string | Date | undefined): string =>
  unguarded(
    String(cell ?? '')
      .replace(/[\u200B\uFEFF]/g, '')
      .replace(/\r\n?/g, '\n')
      .trim(),
  );

const wordsOf = ({ cells }: Row): string => cells.map(textOf).join(' ').trim();

const quoted = (text: string): string => `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;

/** An empty cell gives no value. */
function readCell<T>(schema: Field<T>, cell: string | Date | undefined): Result<T | undefined> {
  if (cell instanceof Date) return refuse('date', 'the spreadsheet has made it a date.');
  const { control, options, bounds } = specOf(schema);
  let text = textOf(cell);
  if (text === '' || ((control === 'number' || control === 'choice') && DASH.test(text))) return ok(undefined);
  if (control === 'number') {
    text = ONLY_DOTS.test(text) ? String(text.match(FULL_DOTS)?.length ?? 0) : text.replace(/,00?$/, '');
  } else if (options) {
    text = options.find(({ label }) => key(label) === key(text))?.value ?? text;
  }
  // No trait is a length of time, so a turn's seconds play no part.
  const read = readField(schema, text, 0);
  if (read.ok || !bounds) return read;
  return refuse(read.problem.code, `${quoted(textOf(cell))} is not a whole number from ${bounds.join(' to ')}.`);
}

function columnsIn(meanings: Meanings, headings: Row): Result<Map<Meaning, number>> {
  const columns = new Map<Meaning, number>();
  for (const [index, cell] of headings.cells.entries()) {
    const meaning = meaningOf(meanings, cell);
    if (!meaning) continue;
    const first = columns.get(meaning);
    if (first !== undefined) {
      const both = [first, index].map((each) => `${columnLetter(each)} (${textOf(headings.cells[each])})`);
      return refuse(
        'column-twice',
        `Row ${headings.number}, columns ${both.join(' and ')}: both stand for ${labelOf(meaning)}. Rename or delete one.`,
      );
    }
    columns.set(meaning, index);
  }
  return ok(columns);
}

function ignoredColumns(meanings: Meanings, { cells }: Row, body: readonly Row[]): string[] {
  const filled = new Set<number>();
  for (const row of body) row.cells.forEach((cell, index) => textOf(cell) && filled.add(index));
  return cells.flatMap((cell, index) => {
    if (textOf(cell)) return meaningOf(meanings, cell) ? [] : quoted(textOf(cell));
    return filled.has(index) ? `column ${columnLetter(index)} (no heading)` : [];
  });
}

/** A separator inside a cell with no quotation marks cuts it in two, and pushes the rest under other headings. */
function spillsOver({ cells }: Row, width: number, shortest: number): boolean {
  if (cells.slice(width).some((cell) => textOf(cell))) return true;
  if (cells.length <= width) return false;
  // What spilled was an empty cell. A lone space after a comma is then the sign, or a row fuller than the others.
  const spaced = cells.filter((cell) => /^ \S/.test(String(cell))).length;
  const last = textOf(cells[width - 1]) !== '';
  return cells.length > shortest ? spaced > 0 || last : spaced === 1 && last && width > 2;
}

/** A last row that adds up the columns, or closes a block of code, is nobody. */
const isFooter = (row: Row): boolean => /^(```|(totals?|sum):? [\d., ]+)$/i.test(wordsOf(row));

export function peopleInRows(meanings: Meanings, rows: readonly Row[]): Result<Reading> {
  if (rows.length === 0) return refuse('empty', 'It is empty.');
  const headings = headingRow(meanings, rows);
  if (!headings) {
    return refuse('no-name-column', 'No column is headed Name or Character. Put a row of headings above the people.');
  }
  const above = rows.slice(0, rows.indexOf(headings));
  const below = rows.slice(-1).filter(isFooter);
  const body = rows.slice(above.length + 1, rows.length - below.length);
  if (body.length > ROW_LIMIT) {
    return refuse('too-many-rows', 'A roster can have 10,000 rows at most, and this has more. Import it in parts.');
  }
  if (body.length === 0) return refuse('nobody', `There is nobody under the headings in row ${headings.number}.`);
  const found = columnsIn(meanings, headings);
  if (!found.ok) return found;

  const columns = found.value;
  const nameAt = columns.get(NAME) ?? 0;
  const width = headings.cells.length;
  const shortest = Math.min(...body.map(({ cells }) => cells.length));
  const people = new Map<string, ReadPerson>();
  const problems: string[] = [];
  const passedOver = [...above, ...below].map((row) => `row ${row.number} (${quoted(wordsOf(row))})`);

  for (const row of body) {
    const { number, cells } = row;
    const note = (column: Meaning, cause: string) =>
      problems.push(
        `Row ${number}, column ${columnLetter(columns.get(column) ?? 0)} (${labelOf(column)}): ${cause}${column === NAME ? ROW_LEFT_OUT : ''}`,
      );
    const name = readCell(personName, cells[nameAt]);
    const twin = name.ok && people.get(comparable(name.value ?? ''));
    if (spillsOver(row, width, shortest)) {
      problems.push(
        `Row ${number}, column ${columnLetter(width)}: it has ${cells.length} cells under ${counted(width, 'heading')}. Text with a comma in it needs quotation marks.${ROW_LEFT_OUT}`,
      );
    } else if ([...columns].every(([meaning, index]) => meaningOf(meanings, cells[index] ?? '') === meaning)) {
      passedOver.push(`row ${number} (the headings again)`);
    } else if (!name.ok) note(NAME, name.problem.message);
    else if (name.value === undefined) note(NAME, 'there is no name.');
    else if (twin) note(NAME, `${quoted(name.value)} is in row ${twin.row} too.`);
    else {
      const traits: Traits = {};
      for (const [trait, index] of columns) {
        if (trait === NAME) continue;
        const read = readCell(trait.schema, cells[index]);
        if (!read.ok) note(trait, read.problem.message);
        else if (read.value !== undefined) traits[trait.id] = read.value;
      }
      people.set(comparable(name.value), { row: number, name: name.value, traits });
    }
  }
  return ok({
    understood: [...columns.keys()].map(labelOf),
    ignored: ignoredColumns(meanings, headings, body),
    passedOver,
    people: [...people.values()],
    problems,
  });
}
