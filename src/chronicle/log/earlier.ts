import type { Entry, EntryType } from './entry';
import { dataOf, type Journal } from './journal';

/** The data of the entries of one type that stand, as corrected, newest first. It reads no further back than asked. */
export function* standingData<T>(journal: Journal, { type }: Pick<EntryType<T>, 'type' | 'schema'>): Generator<T> {
  for (const { entry } of newestFirst(journal)) {
    if (entry.type === type && !journal.amendments.voids.has(entry.id)) yield dataOf(journal, entry) as T;
  }
}

function* newestFirst({ entries }: Journal): Generator<{ entry: Entry; place: number }> {
  for (let place = entries.length - 1; place >= 0; place--) {
    const entry = entries[place];
    if (entry) yield { entry, place };
  }
}

const holds = (value: unknown, id: string): boolean =>
  value === id || (typeof value === 'object' && value !== null && Object.values(value).some((part) => holds(part, id)));

/** Whether an entry names or makes a person, scene or spell. */
export const concerns = (journal: Journal, entry: Entry, id: string): boolean =>
  id === entry.id || id.startsWith(`${entry.id}.`) || holds(dataOf(journal, entry), id) || holds(entry.adds, id);

/** The places in the log of the latest entries that concern something, newest first. */
export function placesConcerning(journal: Journal, id: string, most: number): number[] {
  const places: number[] = [];
  for (const { entry, place } of newestFirst(journal)) {
    if (concerns(journal, entry, id) && places.push(place) === most) break;
  }
  return places;
}
