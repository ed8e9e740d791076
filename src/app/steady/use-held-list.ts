import { useEffect, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { beforeChange, FINGER_REST_MS, hand, isUnderHand } from '@/ui/page/hand';
import { brace } from './steady';

/** A gap closes once the mouse has rested on it this long. */
const MOUSE_REST_MS = 2500;

interface Size {
  width: number;
  height: number;
}

interface Held {
  asked: string;
  /** In the order that the ST last saw. */
  sizes: ReadonlyMap<string, Size>;
  height: number;
}

/**
 * While a hand may be aiming at a list, its rows keep their places: one that goes leaves a gap of its size, and a new one
 * joins the end. Each row has a `data-id`, and a gap is `aria-hidden`. `asked` names the view that the ST chose: a
 * change in that shows at once. Under a finger the list closes up after a rest, unless it is `brief`ly on screen.
 */
export function useHeldList(list: RefObject<HTMLElement | null>, wanted: readonly string[], asked = '', brief = false) {
  const [last, setHeld] = useState<Held>();
  if (last && last.asked !== asked) setHeld(undefined);
  useEffect(() => {
    const element = list.current;
    if (!element) return undefined;
    /** While the list is held, the part of the screen that the mouse holds it from. */
    let area: Element | undefined;
    let timer = 0;
    function letGo() {
      clearTimeout(timer);
      area = undefined;
      setHeld(undefined);
    }
    const rested = () => {
      if (hand.isDown) return wait();
      const onGap = [...element.querySelectorAll(':scope > [aria-hidden]')].some(isUnderHand);
      if (hand.isFinger ? brief : !onGap && area && isUnderHand(area)) return;
      brace();
      flushSync(letGo);
    };
    function wait() {
      clearTimeout(timer);
      timer = window.setTimeout(rested, hand.isFinger ? FINGER_REST_MS : MOUSE_REST_MS);
    }
    const onMove = () => area && (hand.isFinger || isUnderHand(area) ? wait() : letGo());
    const listening = new AbortController();
    for (const type of ['pointermove', 'pointerup']) addEventListener(type, onMove, listening);
    // From the keyboard the rows close up, and the focus goes on to the next.
    let byKey = false;
    addEventListener('pointermove', () => (byKey = false), listening);
    element.addEventListener('keydown', () => ((byKey = true), letGo()), listening);

    const stop = beforeChange((unasked) => {
      const around = unasked ? (element.closest('header, aside') ?? element) : element;
      // A finger's own tap closes the list up, since it has lifted and the ST is looking for what comes next.
      if (hand.isFinger ? !unasked : (byKey && !unasked) || !isUnderHand(area ?? around)) return letGo();
      const { height } = element.getBoundingClientRect();
      if (height === 0) return letGo();
      area ??= around;
      const rows = [...element.querySelectorAll<HTMLElement>(':scope > [data-id]')];
      setHeld({
        asked,
        height,
        sizes: new Map(rows.map((row) => [row.dataset.id ?? '', row.getBoundingClientRect()])),
      });
      wait();
    });
    return () => {
      listening.abort();
      clearTimeout(timer);
      stop();
    };
  }, [list, asked, brief]);
  return { ids: last ? [...new Set([...last.sizes.keys(), ...wanted])] : wanted, held: last };
}
