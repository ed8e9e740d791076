// Keeps the Due list's rows from changing place under the ST's hand.
import { useEffect, useState, type RefObject } from 'react';
import type { DueItem } from '@/chronicle/time/agenda';
import { useSkein } from '@/store/store';

/** How many settled rows keep their places, in case of Undo. */
const MOST_REMEMBERED = 200;
/** A gap closes once the pointer has rested on it this long. */
const REST_MS = 2500;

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

const NO_HEIGHTS: ReadonlyMap<string, number> = new Map();

/** While the pointer is in the list, the height of each row by its `data-id`, so that one that goes can leave a gap. */
export function useHeldHeights(list: RefObject<HTMLElement | null>): ReadonlyMap<string, number> {
  const [heights, setHeights] = useState(NO_HEIGHTS);
  useEffect(() => {
    const element = list.current;
    if (!element) return undefined;
    let pointer: PointerEvent | undefined;
    let timer = 0;
    // By position, since the shield against double clicks takes the pointer's own events from the list.
    function isOver(part: Element): boolean {
      const { left, right, top, bottom } = part.getBoundingClientRect();
      return !!pointer && pointer.x >= left && pointer.x <= right && pointer.y >= top && pointer.y <= bottom;
    }
    function letGo() {
      pointer = undefined;
      setHeights(NO_HEIGHTS);
    }
    const wait = () => {
      clearTimeout(timer);
      const gaps = () => [...element.querySelectorAll(':scope > [aria-hidden]')];
      timer = window.setTimeout(() => gaps().some(isOver) && setHeights(NO_HEIGHTS), REST_MS);
    };
    const onMove = (event: PointerEvent) => {
      if (!pointer && !element.contains(event.target as Node)) return;
      pointer = event;
      if (event.pointerType !== 'touch' && isOver(element)) wait();
      else letGo();
    };
    const listening = new AbortController();
    addEventListener('pointermove', onMove, listening);
    document.documentElement.addEventListener('pointerleave', letGo, listening);
    // From the keyboard the rows close up, and the focus goes on to the next.
    element.addEventListener('keydown', letGo, listening);
    // The store is heard before the screen is drawn again, so these are the rows as the ST last saw them.
    const stop = useSkein.subscribe(({ agenda }, before) => {
      if (!pointer || agenda === before.agenda) return;
      const rows = [...element.querySelectorAll<HTMLElement>(':scope > li')];
      setHeights(new Map(rows.map((row) => [row.dataset.id ?? '', row.getBoundingClientRect().height])));
      wait();
    });
    return () => {
      listening.abort();
      clearTimeout(timer);
      stop();
    };
  }, [list]);
  return heights;
}
