import { useLayoutEffect, useRef, type RefObject } from 'react';

/** When `subject` changes, the part of the shell that holds this element goes back to its top. */
export function useScrollToTop(element: RefObject<HTMLElement | null>, subject: string): void {
  const last = useRef(subject);
  useLayoutEffect(() => {
    if (last.current !== subject) element.current?.closest('main, aside')?.scrollTo(0, 0);
    last.current = subject;
  }, [element, subject]);
}
