import type { Entry, EntryType } from './entry';
import { dataOf, type Journal } from './journal';

/** The data of the entries of one type that stand, as corrected, newest first. */
export function* standingData<T>(journal: Journal, { type }: Pick<EntryType<T>, 'type' | 'schema'>): Generator<T> {
  for (const entry of journal.entries.filter((each) => each.type === type).reverse()) {
    if (!journal.amendments.voids.has(entry.id)) yield dataOf(journal, entry) as T;
  }
}

/** The places in the log of the latest entries that concern a person and are `wanted`, newest first. */
export function placesConcerning(
  journal: Journal,
  person: string,
  wanted: (entry: Entry) => boolean,
  most: number,
): number[] {
  const places: number[] = [];
  for (let place = journal.entries.length - 1; place >= 0; place--) {
    const entry = journal.settings.of[place]?.people.includes(person) && journal.entries[place];
    const concerns = entry && wanted(entry);
    if (concerns && places.push(place) === most) break;
  }
  return places;
}
