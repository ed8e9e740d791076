// From a cell, as people fill one in, to a trait's value.
import { isolated } from '@/basics/direction';
import { readField, specOf, type Field } from '@/basics/fields';
import { ok, refuse, type Result } from '@/basics/problem';
import { isSheetError, unguarded } from '@/chronicle/csv';
import { key } from './headings';
import type { Cell, Row } from './sheet';

const FULL_DOTS = /[●•⬤⚫]/g;
const ONLY_DOTS = /^[●•⬤⚫○◦◯⚪\s\uFE0F]+$/u;
const SCIENTIFIC = /^\d(\.\d+)?E[+-]\d+$/i;
const DASH = /^[-–—]$/;

/** A date is a day on the sheet's calendar, which the workbook's reader gives in UTC. */
const dateInWords = (date: Date): string =>
  (date.toJSON() ?? '').replace(/T00:00:00.*|:\d\d\.\d+Z$/, '').replace('T', ' ');

/** Zero-width spaces come along with text copied from web pages. */
export const textOf = (cell: Cell = ''): string =>
  cell instanceof Date
    ? dateInWords(cell)
    : cell &&
      unguarded(
        cell
          .replace(/[\u200B\uFEFF]/g, '')
          .replace(/\r\n?/g, '\n')
          .trim(),
      );

export const wordsOf = ({ cells }: Row): string =>
  cells
    .map((cell) => textOf(cell))
    .filter(Boolean)
    .join(' ');

export const quoted = (text: string): string => `“${isolated(text.length > 40 ? `${text.slice(0, 40)}…` : text)}”`;

/** An empty cell gives no value. */
export function readCell<T>(schema: Field<T>, cell: Cell = ''): Result<T | undefined> {
  if (cell instanceof Date) return refuse('date', 'the spreadsheet has made it a date.');
  const { control, options, bounds } = specOf(schema);
  let text = textOf(cell);
  if (text === '' || ((control === 'number' || control === 'choice') && DASH.test(text))) return ok(undefined);
  if (control === 'number') {
    text = ONLY_DOTS.test(text) ? String(text.match(FULL_DOTS)?.length ?? 0) : text.replace(/,00?$/, '');
    if (SCIENTIFIC.test(text)) text = String(Number(text));
  } else if (isSheetError(cell.trim())) {
    return refuse('sheet-error', `${quoted(text)} is an error in the spreadsheet.`);
  } else if (options) {
    text = options.find(({ label }) => key(label) === key(text))?.value ?? text;
  }
  // No trait is a length of time, so a turn's seconds play no part.
  const read = readField(schema, text, 0);
  if (read.ok || !bounds) return read;
  return refuse(read.problem.code, `${quoted(textOf(cell))} is not a whole number from ${bounds.join(' to ')}.`);
}
