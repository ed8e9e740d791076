// Scrolls the panel or Due by as much as a change has pushed what is under the hand or the cursor, so that it stays put.
import { FINGER_REST_MS, hand, isUnderHand } from '@/ui/page/hand';
import { boxInUse } from './typing';

type End = '--slack-above' | '--slack-below';

const slack = (part: HTMLElement, end: End): number => Number.parseFloat(part.style.getPropertyValue(end)) || 0;

function setSlack(part: HTMLElement, end: End, height: number): void {
  if (height > 0) part.style.setProperty(end, `${height}px`);
  else part.style.removeProperty(end);
}

/** Where there is nothing left to scroll, blank space at that end makes up the rest. */
function scrollBy(part: HTMLElement, by: number): void {
  const to = part.scrollTop + by;
  if (to < 0) setSlack(part, '--slack-above', slack(part, '--slack-above') - to);
  else if (to > part.scrollHeight - part.clientHeight) {
    // A panel may be shorter than its frame, by an amount that shows only once it overflows.
    const ample = to + part.clientHeight;
    setSlack(part, '--slack-below', ample);
    setSlack(part, '--slack-below', ample - (part.scrollHeight - part.clientHeight - to));
  }
  part.scrollTop = to;
}

function takeInSlack(part: HTMLElement): void {
  const top = part.scrollTop - slack(part, '--slack-above');
  setSlack(part, '--slack-above', 0);
  setSlack(part, '--slack-below', 0);
  part.scrollTop = top;
}

const timers = new WeakMap<Element, number>();

function onceLeft(part: HTMLElement, run: () => void): void {
  clearTimeout(timers.get(part));
  const check = () => (isUnderHand(part) || part.contains(boxInUse() ?? null) ? onceLeft(part, run) : run());
  timers.set(part, window.setTimeout(check, FINGER_REST_MS));
}

function anchorIn(part: HTMLElement, held: Element, brace: () => void): () => void {
  const { top } = held.getBoundingClientRect();
  const moved = () => held.getBoundingClientRect().top - top;
  return () => {
    if (!held.isConnected || Math.abs(moved()) < 1) return;
    const [scrolled, style] = [part.scrollTop, part.style.cssText];
    scrollBy(part, moved());
    // What is pinned to an edge does not scroll.
    if (Math.abs(moved()) > 1) {
      part.style.cssText = style;
      part.scrollTop = scrolled;
    }
    if (part.style.length === 0) return;
    onceLeft(part, () => {
      brace();
      takeInSlack(part);
    });
  };
}

/** Notes where what is held in each part is, and gives what puts it back. `brace` is called before slack is taken in. */
export function anchor(brace: () => void): () => void {
  const pointed = hand.at && document.elementsFromPoint(hand.at.x, hand.at.y).find((each) => each.closest('#root'));
  const held = new Map<HTMLElement, Element>();
  // Where both are in one part, the hand counts.
  for (const each of [boxInUse(), pointed]) {
    const part = each?.parentElement?.closest<HTMLElement>('main, aside');
    if (each && part) held.set(part, each);
  }
  const anchors = [...held].map(([part, each]) => anchorIn(part, each, brace));
  return () => anchors.forEach((putBack) => putBack());
}
