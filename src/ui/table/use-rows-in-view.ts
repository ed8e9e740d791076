import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { useCallback, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import type { Listing } from './arrange';

/** A table of up to this many rows is drawn whole, so that the browser's own Find sees all of it. */
const DRAWN_WHOLE = 50;
/** The heading's height too. */
const USUAL_HEIGHT = 41;
const estimateSize = () => USUAL_HEIGHT;
/** Drawn until the table's own height is known. */
const FIRST_ROWS = Array.from({ length: 8 }, (_, index) => ({
  index,
  start: (index + 1) * USUAL_HEIGHT,
  end: (index + 2) * USUAL_HEIGHT,
}));

/**
 * Which rows of a scrolling table to draw, each with the empty height that stands for those left out above it. The
 * `current` row is brought into view, and a change in what is `asked` for starts again from the top.
 */
export function useRowsInView<Row>({ rows, rowId }: Listing<Row>, current: string | undefined, asked: string) {
  const scroller = useRef<HTMLDivElement>(null);
  const long = rows.length > DRAWN_WHOLE;
  const placeOf = (id: string | undefined) => (id ? rows.findIndex((row) => rowId(row) === id) : -1);
  // The row with the cursor is drawn wherever it is, with its neighbours, or the next key would go to the page.
  const [cursor, setCursor] = useState<string>();
  const pinned = long ? placeOf(cursor) : -1;

  // oxlint-disable-next-line react/incompatible-library -- Skein is not built with the React Compiler.
  const virtual = useVirtualizer({
    enabled: long,
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize,
    overscan: 1,
    paddingStart: USUAL_HEIGHT,
    scrollPaddingStart: USUAL_HEIGHT,
    useFlushSync: false,
    rangeExtractor: useCallback(
      (range: Parameters<typeof defaultRangeExtractor>[0]) => {
        const near = pinned < 0 ? [] : defaultRangeExtractor({ ...range, startIndex: pinned, endIndex: pinned });
        return [...new Set([...defaultRangeExtractor(range), ...near])].sort((a, b) => a - b);
      },
      [pinned],
    ),
  });

  const wasAsked = useRef(asked);
  useLayoutEffect(() => {
    if (wasAsked.current !== asked && scroller.current) scroller.current.scrollTop = 0;
    wasAsked.current = asked;
  }, [asked]);

  const reveal = useEffectEvent(() => {
    const [box, place] = [scroller.current, placeOf(current)];
    if (!box || place < 0) return;
    const row = box.querySelector<HTMLElement>('tr[aria-current]');
    const top = row ? row.offsetTop - box.scrollTop : -1;
    if (row && top >= USUAL_HEIGHT && top + row.offsetHeight <= box.clientHeight) return;
    if (long) virtual.scrollToIndex(place, { align: 'center' });
    else box.scrollTop += top - box.clientHeight / 2;
  });
  useEffect(() => reveal(), [current]);

  if (!long) return { scroller, setCursor, drawn: rows.map((row, index) => ({ row, index, gap: 0 })), below: 0 };
  const inView = virtual.getVirtualItems();
  const items = inView.length > 0 ? inView : FIRST_ROWS;
  const drawn = items.flatMap(({ index, start }, at) => {
    const row = rows[index];
    return row === undefined ? [] : { row, index, gap: start - (items[at - 1]?.end ?? USUAL_HEIGHT) };
  });
  const below = virtual.getTotalSize() - (items.at(-1)?.end ?? 0);
  return { scroller, setCursor, drawn, below, measure: virtual.measureElement };
}
