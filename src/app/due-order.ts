// The order of the Due list's rows.
import { useState } from 'react';
import { CLASH } from '@/chronicle/clashes/agenda';
import type { DueItem } from '@/chronicle/time/agenda';

/** How many settled rows keep their places, in case of Undo. */
const MOST_REMEMBERED = 200;

interface Place {
  id: string;
  /** When it fell due, which tells a row that Undo has brought back from the same Sleeper's next test. */
  since: string;
  title: string;
  settled: boolean;
}

/** Items keep their places and new ones join the end. A settled one's place is kept for it. */
export function placesAfter(places: readonly Place[], items: readonly DueItem[]): Place[] {
  const waiting = new Map(
    items.map(({ id, since, title }) => [id, { id, since: JSON.stringify(since), title, settled: false }]),
  );
  let forgotten = places.filter(({ id }) => !waiting.has(id)).length - MOST_REMEMBERED;
  const kept = places.flatMap((place) => {
    const now = waiting.get(place.id);
    if (!now) return place.settled && forgotten-- > 0 ? [] : { ...place, settled: true };
    if (place.settled && place.since !== now.since) return [];
    waiting.delete(place.id);
    return now;
  });
  return [...kept, ...waiting.values()];
}

export function usePlaces(items: readonly DueItem[]): readonly Place[] {
  const [last, setLast] = useState(() => ({ items, places: placesAfter([], items) }));
  if (last.items === items) return last.places;
  const places = placesAfter(last.places, items);
  setLast({ items, places });
  return places;
}

/** The room that an item is in, unless that is the `selected` one. A clash is in none, and is for any ST to settle. */
export const otherRoomOf = ({ kind, since }: DueItem, selected: string): string | undefined =>
  kind === CLASH || since.scene === selected ? undefined : since.scene;

/** The ids of what is waiting, each in its place: this room's, then the clashes, then other rooms'. */
export function roomFirst(places: readonly Place[], items: ReadonlyMap<string, DueItem>, scene: string): string[] {
  const waiting = places.flatMap(({ id }) => items.get(id) ?? []);
  const rank = (item: DueItem) => (item.kind === CLASH ? 1 : otherRoomOf(item, scene) === undefined ? 0 : 2);
  return waiting.sort((a, b) => rank(a) - rank(b)).map(({ id }) => id);
}
