import { useEffect, useEffectEvent, useRef, useState, type UIEvent } from 'react';

/** A table of up to this many rows is drawn whole, so that the browser's own Find sees all of it. */
const DRAWN_WHOLE = 50;
const LEAST_HEIGHT = 41;
/** Rows drawn beyond each edge, so that the keyboard always has a next row to move to. */
const SPARE = 2;

/** Which rows of a scrolling table to draw, and the empty height that stands for those above and below. */
export function useRowsInView(count: number, current: string | undefined, place: number) {
  const scroller = useRef<HTMLDivElement>(null);
  const [{ top, height }, setView] = useState({ top: 0, height: 0 });
  const long = count > DRAWN_WHOLE;
  // A table is at most four fifths of the window's height, its heading included.
  const inView = Math.floor((0.8 * window.innerHeight) / LEAST_HEIGHT);
  const first = long ? Math.max(0, Math.min(top, count - inView) - SPARE) : 0;
  const end = long ? Math.min(count, top + inView + SPARE) : count;

  function onScroll({ currentTarget: { scrollTop, scrollHeight } }: UIEvent<HTMLElement>) {
    // Rows differ in height, so the first ones' average stands for all. It is taken once, or the table would jump.
    const average = height || (scrollHeight - (count - end) * LEAST_HEIGHT) / (end + 1);
    const row = Math.floor(scrollTop / average);
    if (long && row !== top) setView({ top: row, height: average });
  }
  const each = height || LEAST_HEIGHT;

  const reveal = useEffectEvent(() => {
    const box = scroller.current;
    const row = box?.querySelector<HTMLElement>('tr[aria-current]');
    const y = row?.offsetTop ?? (place + 1) * each;
    if (box && place >= 0 && (y < box.scrollTop + each || y + each > box.scrollTop + box.clientHeight)) {
      box.scrollTop = y - box.clientHeight / 2;
    }
  });
  useEffect(() => (current ? reveal() : undefined), [current]);
  return { scroller, first, end, above: first * each, below: (count - end) * each, onScroll };
}
