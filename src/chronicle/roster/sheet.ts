// What a file or a paste comes to, whatever its format.
import type { Result } from '@/basics/problem';

export const ROW_LIMIT = 10_000;

export type Cell = string | Date;

/** A row that is not empty, with the number that a spreadsheet shows beside it. */
export interface Row {
  number: number;
  cells: readonly Cell[];
}

export interface Sheet {
  /** Only a workbook's sheets have names. */
  name?: string;
  /** Pasted cells may come without their headings. */
  pasted?: boolean;
  rows: Result<readonly Row[]>;
}

export interface Book {
  sheets: Sheet[];
  /** The sheets that are not offered, in words. */
  passedOver: string[];
}

export const isFilled = (cell: Cell): boolean => cell instanceof Date || /\S/.test(cell);

/** "A" for the first column, "AA" for the 27th. */
export const columnLetter = (index: number): string =>
  (index >= 26 ? columnLetter(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
