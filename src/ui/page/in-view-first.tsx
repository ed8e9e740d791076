import {
  Children,
  createContext,
  use,
  useDeferredValue,
  useLayoutEffect,
  useReducer,
  useRef,
  type ReactNode,
} from 'react';

/** Tells the column around this one that it has been drawn whole, with room to spare. */
const GoOn = createContext<(() => void) | undefined>(undefined);
const oneMore = (count: number) => count + 1;

/**
 * For a long column. As it opens, it draws only the children that fill the window, and the rest a moment later.
 * Until then it ends in a `data-fold` element.
 */
export function InViewFirst({ children }: { children: ReactNode }) {
  const all = Children.toArray(children);
  const isOpen = useDeferredValue(true, false);
  const [drawn, drawNext] = useReducer(oneMore, 1);
  const [innerDone, goOn] = useReducer(oneMore, 0);
  const outerGoesOn = use(GoOn);
  const fold = useRef<HTMLSpanElement>(null);
  const isWhole = isOpen || drawn >= all.length;
  useLayoutEffect(() => {
    const last = fold.current?.previousElementSibling;
    if (isOpen || last?.querySelector('[data-fold=more]')) return;
    if (isWhole) outerGoesOn?.();
    else if ((last?.getBoundingClientRect().bottom ?? 0) < innerHeight) drawNext();
  }, [isOpen, isWhole, drawn, innerDone, outerGoesOn]);
  return (
    <GoOn value={goOn}>
      {isWhole ? all : all.slice(0, drawn)}
      {!isOpen && <span ref={fold} hidden data-fold={isWhole ? 'whole' : 'more'} />}
    </GoOn>
  );
}
