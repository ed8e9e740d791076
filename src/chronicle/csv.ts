import Papa from 'papaparse';
import { unmarked } from '@/basics/direction';

/** A heading row, then the rows under it. */
export type CsvRows = (string | number | undefined)[][];

const ERROR = String.raw`#(?:REF!|N/A|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!)`;
/** Where a cell may begin: a spreadsheet that expects another separator splits there, and misses the quotation marks. */
const START = String.raw`((?:^|[;|\t\r\n])[ \u00A0"]*)`;
/** Apostrophes that are already there are guarded too, so that taking one off always gives back what was written. */
const LIVE = String.raw`('*(?:[=+\-@＝＋－＠]|${ERROR}))`;
const UNGUARDED = new RegExp(START + LIVE, 'g');
const GUARDED = new RegExp(`${START}'${LIVE}`, 'g');
const ONLY_ERROR = new RegExp(`^${ERROR}$`);

/** What a spreadsheet shows for a formula that went wrong. */
export const isSheetError = (text: string): boolean => ONLY_ERROR.test(text);

/** A cell's text without the apostrophes that kept it from being a formula. */
export const unguarded = (text: string): string => (text.includes("'") ? text.replace(GUARDED, '$1$2') : text);

/** Text that a spreadsheet would run is written after an apostrophe. The byte-order mark tells Excel that it is UTF-8. */
export function csvOf(rows: CsvRows): string {
  const guarded = rows.map((cells) =>
    cells.map((cell) => (typeof cell === 'string' ? unmarked(cell).replace(UNGUARDED, "$1'$2") : cell)),
  );
  const quotes = (cell: unknown) => typeof cell === 'string' && unguarded(cell) !== cell;
  return `\uFEFF${Papa.unparse(guarded, { quotes })}\r\n`;
}
