// Columns that are no trait can be kept in Notes, a line each.
import { grouped } from '@/basics/grouped';
import { comparable } from '@/basics/words';

export interface Kept {
  heading: string;
  text: string;
}

/** Each takes the place of the line that begins with its heading, so importing again piles nothing up. */
export function notesWith(notes: string, kept: readonly Kept[]): string {
  const lines = notes === '' ? [] : notes.split('\n');
  for (const [start, alike] of grouped(kept, ({ heading }) => comparable(labelled(heading)))) {
    const line = `${labelled(alike[0].heading)} ${alike.map(({ text }) => text.replace(/\s*\n\s*/g, '; ')).join('; ')}`;
    const at = lines.findIndex((each) => comparable(each).startsWith(start));
    lines[at < 0 ? lines.length : at] = line;
  }
  return lines.join('\n');
}

const labelled = (heading: string): string => `${heading.replace(/:$/, '')}:`;
