import { useEffect, useLayoutEffect, useMemo, useRef, useState, type SyntheticEvent } from 'react';
import { heldInPlace, type Listing } from './arrange';

const IN_HAND = ':hover, :focus-within, :has([role=combobox][aria-expanded=true])';
const MAY_LET_GO = ['pointermove', 'click', 'focusin', 'focusout'];

/**
 * Keeps rows where they are while the pointer or the cursor is among them, whatever is recorded meanwhile. `asked`
 * names the order and filters that the ST chose: a change in those shows at once. `hold` is for the rows' element.
 */
export function useHeldRows<Row>({ rows, rowId }: Listing<Row>, all: readonly Row[], asked: string) {
  const [holder, setHolder] = useState<Element>();
  const last = useRef({ rows, rowId, asked });
  const shown = useMemo(
    // oxlint-disable-next-line react/refs -- What was last painted is the very thing to keep.
    () => (holder && last.current.asked === asked ? heldInPlace(last.current, { rows, rowId }, all) : rows),
    [holder, rows, rowId, all, asked],
  );
  useLayoutEffect(() => {
    last.current = { rows: shown, rowId, asked };
  });

  useEffect(() => {
    if (!holder) return undefined;
    let timer: ReturnType<typeof setTimeout>;
    function check() {
      clearTimeout(timer);
      // Once the focus has landed, and never between a press and its click, which acts on what the ST saw.
      timer = setTimeout(() => {
        if (!holder?.matches(IN_HAND) && !document.body.matches(':active')) setHolder(undefined);
      });
    }
    for (const type of MAY_LET_GO) document.addEventListener(type, check, true);
    return () => {
      clearTimeout(timer);
      for (const type of MAY_LET_GO) document.removeEventListener(type, check, true);
    };
  }, [holder]);

  return { shown, hold: ({ currentTarget }: SyntheticEvent) => setHolder(currentTarget) };
}
