// A Hebrew or Arabic name would reorder Skein's words around it, and a stray direction mark the whole line.
const MARKS = /[\u202a-\u202e\u2066-\u2069]/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\ud802\ud803\ud83a\ud83b]/;
const EITHER = new RegExp(`${MARKS.source}|${RIGHT_TO_LEFT.source}`);
const ALREADY_ISOLATED = /\u2068[^\u202a-\u202e\u2066-\u2069\n]*\u2069/g;

/** Text as it is typed, compared and exported: without marks that embed, override or isolate. */
export const unmarked = (text: string): string => text.replace(MARKS, '');

/** Text that can stand in any sentence. Each line that runs right to left is set between isolating marks. */
export function isolated(text: string): string {
  if (!EITHER.test(text) || !EITHER.test(text.replace(ALREADY_ISOLATED, ''))) return text;
  return unmarked(text).replace(/.+/g, (line) => (RIGHT_TO_LEFT.test(line) ? `\u2068${line}\u2069` : line));
}
