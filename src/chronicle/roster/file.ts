// From a file's bytes, or pasted text, to sheets of numbered rows.
import { ok, refuse, type Result } from '@/basics/problem';
import { listed } from '@/basics/words';
import { best, rosterScore, type Meanings } from './headings';
import type { Book, Sheet } from './sheet';
import { rowsInText } from './text';
import { readWorkbook } from './workbook';

const SIZE_LIMIT = 10 * 2 ** 20;
const TOO_LARGE = refuse('too-large', 'A roster can be 10 MB at most, and this is larger. Import it in parts.');
const NOT_UTF8 = refuse(
  'not-utf8',
  'This is not UTF-8 text or an xlsx workbook. In your spreadsheet, save it as “CSV UTF-8” or xlsx.',
);

function decoded(bytes: Uint8Array): Result<string> {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    // UTF-16 with no byte-order mark passes for UTF-8, but is full of these.
    return text.includes('\0') ? NOT_UTF8 : ok(text);
  } catch {
    return NOT_UTF8;
  }
}

const only = (sheet: Sheet): Result<Book> => ok({ sheets: [sheet], passedOver: [] });

/** Reads CSV, TSV or xlsx, whatever the file is called. */
export async function readRosterFile(file: Blob, meanings: Meanings): Promise<Result<Book>> {
  if (file.size > SIZE_LIMIT) return TOO_LARGE;
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return refuse('unreadable', 'The file could not be opened. Close it in other programs and try again.');
  const bytes = new Uint8Array(buffer);
  if (String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04') return readWorkbook(bytes);
  const text = decoded(bytes);
  return text.ok ? only({ rows: rowsInText(meanings, text.value, ',') }) : text;
}

export const readPastedCells = (text: string, meanings: Meanings): Result<Book> =>
  text.length > SIZE_LIMIT ? TOO_LARGE : only({ pasted: true, rows: rowsInText(meanings, text, '\t') });

/** The sheet to show first. One that is past a limit comes before one that is plainly no roster. */
export function likeliestSheet({ sheets, passedOver }: Book, meanings: Meanings): Sheet {
  const rows = refuse('empty', `It is empty${passedOver.length > 0 ? `, apart from ${listed(passedOver, 5)}` : ''}.`);
  return (
    best(sheets, (sheet) => (sheet.rows.ok ? rosterScore(meanings, sheet.rows.value) : 1)) ?? sheets[0] ?? { rows }
  );
}
