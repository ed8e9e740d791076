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

/** The places in the log of the latest entries that concern a person and are `wanted`, newest first. */
export function placesConcerning(
  journal: Journal,
  person: string,
  wanted: (entry: Entry) => boolean,
  most: number,
): number[] {
  const places: number[] = [];
  for (const { entry, place } of newestFirst(journal)) {
    const concerns = journal.settings.of[place]?.people.includes(person) && wanted(entry);
    if (concerns && places.push(place) === most) break;
  }
  return places;
}
