// A printed line is a paragraph of its own, so right-to-left text that is broken over lines must be marked on each.
const [LEFT_TO_RIGHT, RIGHT_TO_LEFT, CLOSE] = ['\u2066', '\u2067', '\u2069'];
const BEGINS_RIGHT_TO_LEFT =
  /^\P{L}*[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Fixes each isolated run's direction from the whole of it, since a later line may begin with another script. */
export const directed = (text: string): string =>
  text.replace(
    /\u2068([^\u2069]*)/g,
    (_, run: string) => (BEGINS_RIGHT_TO_LEFT.test(run) ? RIGHT_TO_LEFT : LEFT_TO_RIGHT) + run,
  );

/** Closes a run at the end of a line, and opens it again on the next. */
export function closedOnEach(lines: readonly string[]): string[] {
  let open = '';
  return lines.map((line) => {
    const whole = open + line;
    open = /([\u2066\u2067])[^\u2069]*$/.exec(whole)?.[1] ?? '';
    return open ? whole + CLOSE : whole;
  });
}

/** Lines that are wholly right to left are also set against their right edge. */
export const runsRightToLeft = (lines: string): boolean => lines.replace(/\u2067[^\u2069]*\u2069/g, '').trim() === '';
