import { withSame } from '@/chronicle/people/same-person';
import type { Amendments } from './amended';
import { isAmendment } from './amendments';
import type { Entry } from './entry';
import type { EntrySet } from './entry-set';

export interface AmendedSet extends EntrySet {
  readonly amendments: Amendments;
}

/** An entry's data as it now stands: as corrected, with its card's letter, and naming the people who are kept. */
export function dataOf({ amendments }: AmendedSet, entry: Entry): unknown {
  const { corrections, letters, sameAs } = amendments;
  const corrected = corrections.get(entry.id) ?? entry.data;
  const letter = letters.get(entry.id)?.letter;
  const data: unknown = letter ? { ...Object(corrected), letter } : corrected;
  return sameAs.size > 0 && !isAmendment(entry) ? withSame(data, sameAs) : data;
}
