// From rows to people. Whatever is left out is named, with its place and the cause.
import { ok, refuse, type Result } from '@/basics/problem';
import { comparable, counted, tidied } from '@/basics/words';
import { personName } from '@/chronicle/people/newcomers';
import { notes } from '@/chronicle/people/traits';
import type { Traits } from '@/chronicle/state';
import { quoted, readCell, textOf, wordsOf } from './cells';
import { columnsByMeaning, IN_NOTES, meaningIn, type Layout, type SheetColumn } from './columns';
import { doubter, type Doubt } from './doubts';
import { key, labelOf, NAME } from './headings';
import type { Kept } from './notes';
import { columnLetter, isFilled, type Row } from './sheet';

export interface ReadPerson {
  row: number;
  name: string;
  traits: Traits;
  /** The cells that go into Notes. */
  kept?: Kept[];
  doubt?: Doubt;
}

export interface LeftOut {
  row: number;
  message: string;
}

export interface Reading {
  /** The rows that are plainly nobody, such as a title. */
  passedOver: string[];
  people: ReadPerson[];
  /** The cells and rows that cannot be read. */
  problems: LeftOut[];
}

const ROW_LEFT_OUT = ' The whole row is left out.';
/** Closes a block of code, in cells copied from a chat. */
const FENCE = '```';

/** A separator inside a cell with no quotation marks cuts it in two, and pushes the rest under other headings. */
function spillsOver({ cells }: Row, width: number, shortest: number): boolean {
  if (cells.slice(width).some((cell) => textOf(cell))) return true;
  if (cells.length <= width) return false;
  // What spilled was an empty cell. A lone space after a comma is then the sign, or a row fuller than the others.
  const spaced = cells.filter((cell) => /^ \S/.test(String(cell))).length;
  const last = textOf(cells[width - 1]) !== '';
  return cells.length > shortest ? spaced > 0 || last : spaced === 1 && last && width > 2;
}

function sheetIn({ cells }: Row, columns: readonly SheetColumn[], note: (column: SheetColumn, cause: string) => void) {
  const traits: Traits = {};
  const kept: Kept[] = [];
  for (const column of columns) {
    const { index, heading, use } = column;
    const trait = use === IN_NOTES ? notes : meaningIn(column);
    if (!trait || trait === NAME) continue;
    const cell = cells[index];
    const read = readCell(trait.schema, trait === notes && cell instanceof Date ? textOf(cell) : cell);
    if (!read.ok) note(column, read.problem.message);
    else if (read.value === undefined) continue;
    else if (use !== IN_NOTES) traits[trait.id] = read.value;
    else kept.push({ heading: tidied(heading) || `Column ${columnLetter(index)}`, text: String(read.value) });
  }
  return { traits, ...(kept.length > 0 && { kept }) };
}

export function peopleIn(layout: Layout): Result<Reading> {
  const { above, headings, body, columns } = layout;
  const found = columnsByMeaning(layout);
  if (!found.ok) return found;
  const names = found.value.get(NAME);
  if (!names || body.length === 0) {
    return refuse('nobody', `There is nobody under the headings in row ${headings?.number}.`);
  }

  const width = headings?.cells.length ?? Infinity;
  const shortest = Math.min(...body.map(({ cells }) => cells.length));
  const doubtAbout = doubter(body, names.index);
  const read = [...found.value.values()];
  const people = new Map<string, ReadPerson>();
  const problems: LeftOut[] = [];
  const rowInWords = (row: Row) => `row ${row.number} (${quoted(wordsOf(row))})`;
  const passedOver = above.map(rowInWords);

  for (const [place, row] of body.entries()) {
    const { number, cells } = row;
    const leaveOut = (column: string, cause: string) =>
      problems.push({ row: number, message: `Row ${number}, column ${column}: ${cause}` });
    function note(column: SheetColumn, cause: string) {
      const label = labelOf(meaningIn(column) ?? notes);
      leaveOut(`${columnLetter(column.index)} (${label})`, column === names ? cause + ROW_LEFT_OUT : cause);
    }
    const name = readCell(personName, cells[names.index]);
    const twin = name.ok && people.get(comparable(name.value ?? ''));
    const words = (name.ok && name.value) || textOf(cells.find(isFilled));
    const doubt = doubtAbout(place, words);

    if (spillsOver(row, width, shortest)) {
      const cause = `it has ${cells.length} cells under ${counted(width, 'heading')}. Text with a comma in it needs quotation marks.`;
      leaveOut(columnLetter(width), cause + ROW_LEFT_OUT);
    } else if (read.every(({ index, heading }) => heading && key(textOf(cells[index])) === key(heading))) {
      passedOver.push(`row ${number} (the headings again)`);
    } else if (!name.ok) note(names, name.problem.message);
    else if (words === FENCE || (doubt && (twin || name.value === undefined))) passedOver.push(rowInWords(row));
    else if (name.value === undefined) note(names, 'there is no name.');
    else if (twin) note(names, `${quoted(name.value)} is in row ${twin.row} too.`);
    else {
      const sheet = sheetIn(row, columns, note);
      people.set(comparable(name.value), { row: number, name: name.value, ...sheet, ...(doubt && { doubt }) });
    }
  }
  return ok({ passedOver, people: [...people.values()], problems });
}
