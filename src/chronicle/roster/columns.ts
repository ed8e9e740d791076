// Where a sheet's headings are, and what each column is used for. The ST has the last word on that.
import { ok, refuse, type Result } from '@/basics/problem';
import { withCommas } from '@/basics/words';
import { player } from '@/chronicle/people/traits';
import { quoted, textOf } from './cells';
import { headingRow, key, labelOf, meaningOf, NAME, type Meaning, type Meanings } from './headings';
import { columnLetter, isFilled, ROW_LIMIT, type Row, type Sheet } from './sheet';

export const IGNORED = 'Ignored';
export const IN_NOTES = 'In Notes';
export type Use = Meaning | typeof IGNORED | typeof IN_NOTES;

export interface SheetColumn {
  index: number;
  heading: string;
  use: Use;
  /** Its heading alone says what it is used for. */
  plain: boolean;
}

export interface Layout {
  above: readonly Row[];
  headings: Row | undefined;
  body: readonly Row[];
  /** Those with a heading or anything in them. */
  columns: SheetColumn[];
}

export const columnInWords = ({ index, heading }: SheetColumn): string =>
  heading ? quoted(heading) : `column ${columnLetter(index)} (no heading)`;

export const meaningIn = ({ use }: SheetColumn): Meaning | undefined =>
  use === IGNORED || use === IN_NOTES ? undefined : use;

/** On a sign-up form that asks for both, "Name" is the player's own. */
function withPlayersName(columns: SheetColumn[]): SheetColumn[] {
  const names = columns.filter(({ use }) => use === NAME);
  const [own, ...others] = names.filter(({ heading }) => key(heading) === key(NAME));
  if (names.length !== 2 || !own || others.length > 0) return columns;
  const use = columns.some((column) => column.use === player) ? IGNORED : player;
  return columns.map((column) =>
    names.includes(column) ? { ...column, plain: false, use: column === own ? use : NAME } : column,
  );
}

function headingsOf(meanings: Meanings, rows: readonly Row[], pasted: boolean): Row | undefined {
  const found = headingRow(meanings, rows);
  if (found?.cells.some((cell) => meaningOf(meanings, cell) === NAME)) return found;
  if (!pasted) return found ?? rows[0];
  return found === rows[0] && rows.length > 1 ? found : undefined;
}

export function layoutOf(meanings: Meanings, sheet: Sheet): Result<Layout> {
  if (!sheet.rows.ok) return sheet.rows;
  const rows = sheet.rows.value;
  if (rows.length === 0) return refuse('empty', 'It is empty.');
  const headings = headingsOf(meanings, rows, sheet.pasted ?? false);
  const at = headings ? rows.indexOf(headings) : -1;
  const body = rows.slice(at + 1);
  if (body.length > ROW_LIMIT) {
    const most = withCommas(ROW_LIMIT);
    return refuse('too-many-rows', `A roster can have ${most} rows at most, and this has more. Import it in parts.`);
  }

  const filled = new Set<number>();
  const width = headings?.cells.length ?? Infinity;
  for (const { cells } of rows.slice(Math.max(0, at))) {
    cells.forEach((cell, index) => index < width && isFilled(cell) && filled.add(index));
  }
  // With no headings, the names are in the first column that has words.
  const names = headings ? -1 : body[0]?.cells.findIndex((cell) => /\p{L}/u.test(textOf(cell)));
  const columns = [...filled]
    .sort((a, b) => a - b)
    .map((index): SheetColumn => {
      const heading = textOf(headings?.cells[index]);
      const meaning = meaningOf(meanings, heading);
      return { index, heading, use: meaning ?? (index === names ? NAME : IGNORED), plain: meaning !== undefined };
    });
  return ok({ above: rows.slice(0, Math.max(0, at)), headings, body, columns: withPlayersName(columns) });
}

/** A meaning belongs to one column, so giving it to this one takes it from any other. */
export function withUse(layout: Layout, index: number, use: Use): Layout {
  const columns = layout.columns.map((column): SheetColumn => {
    if (column.index === index) return { ...column, use, plain: false };
    return meaningIn(column) === use ? { ...column, use: IGNORED, plain: false } : column;
  });
  return { ...layout, columns };
}

/** The column for each meaning, if there is one for the names and no meaning has two. */
export function columnsByMeaning({ columns, headings }: Layout): Result<Map<Meaning, SheetColumn>> {
  const found = new Map<Meaning, SheetColumn>();
  for (const column of columns) {
    const meaning = meaningIn(column);
    const first = meaning && found.get(meaning);
    if (first) {
      const both = [first, column].map(({ index, heading }) => `${columnLetter(index)} (${heading})`).join(' and ');
      return refuse(
        'column-twice',
        `Row ${headings?.number}, columns ${both}: both stand for ${labelOf(meaning)}. Choose another use for one.`,
      );
    }
    if (meaning) found.set(meaning, column);
  }
  if (found.has(NAME)) return ok(found);
  return refuse(
    'no-name-column',
    'No column is headed Name or Character. Choose the one with the names, or put a row of headings above the people.',
  );
}
