// Where the ST's hand is, and which changes to the screen it did not ask for.
import { isRecording } from '@/store/actions';
import { useSkein, type Skein } from '@/store/store';

/** A finger that has touched nothing for this long is taken to have left. */
export const FINGER_REST_MS = 4000;

export const hand: {
  /** Where the mouse is, or where the finger was until it left. */
  at?: { x: number; y: number };
  /** A finger has no hover, so it may be about to land on anything in view. */
  isFinger: boolean;
  isDown: boolean;
} = { isFinger: globalThis.matchMedia?.('(pointer: coarse)').matches ?? false, isDown: false };

/** By position, since a shield takes the pointer's own events from what lies under it. */
export function isUnderHand(part: Element): boolean {
  if (!hand.at) return false;
  const { left, right, top, bottom } = part.getBoundingClientRect();
  return hand.at.x >= left && hand.at.x <= right && hand.at.y >= top && hand.at.y <= bottom;
}

export function followHand(): void {
  let timer = 0;
  const leave = () => (hand.at = undefined);
  function follow({ x, y, pointerType, buttons, type }: PointerEvent) {
    clearTimeout(timer);
    hand.isFinger = pointerType === 'touch';
    hand.isDown = buttons > 0 && type !== 'pointercancel';
    // A touch that turns into a scroll is cancelled, at no place.
    if (type !== 'pointercancel') hand.at = { x, y };
    if (hand.isFinger && !hand.isDown) timer = window.setTimeout(leave, FINGER_REST_MS);
  }
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
    addEventListener(type, follow, { capture: true, passive: true });
  }
  document.documentElement.addEventListener('pointerleave', () => hand.isFinger || leave());
}

/**
 * Hears of each change to the chronicle before it is drawn, while the screen is as the ST last saw it. A change is
 * `unasked` if another device or tab made it, or a clock brought it.
 */
export const beforeChange = (listener: (unasked: boolean, before: Skein) => void): (() => void) =>
  useSkein.subscribe(({ agenda, chronicleId }, before) => {
    if (agenda === before.agenda || chronicleId !== before.chronicleId) return;
    listener(!isRecording(), before);
  });
