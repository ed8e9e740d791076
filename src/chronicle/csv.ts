import Papa from 'papaparse';

/** A heading row, then the rows under it. */
export type CsvRows = (string | number | undefined)[][];

/**
 * Text that a spreadsheet would run as a formula is written after an apostrophe. So is such text that already
 * has apostrophes before it, so that taking one off always gives back what was written.
 */
const FORMULA = /^'*[=+\-@\t\r]/;

/** The byte-order mark tells Excel that the file is UTF-8. */
export const csvOf = (rows: CsvRows): string => `\uFEFF${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;

/** A cell's text without the apostrophe that kept it from being a formula. */
export const unguarded = (text: string): string => (text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text);
