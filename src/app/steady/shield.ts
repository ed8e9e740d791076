// Covers, for a moment, the places that controls have just left, so that a press meant for one reaches no other.
import { showRefusal } from '@/store/actions';
import { hand } from '@/ui/page/hand';

/** How long it takes to see a change and stop a finger that is on its way. */
const REACTION_MS = 600;
/** A control that moves by less is still hit, in pixels. */
const SLIGHT = 8;
const CONTROL = 'button, a, label, input, select, textarea, [role=option]';

type Box = readonly [left: number, top: number, right: number, bottom: number];

/** Gives the part of a control that its frame shows, if any. */
function measurer(): (control: Element) => Box | undefined {
  const frames = new Map<Element, DOMRect>();
  return (control) => {
    // Measuring what is far off screen would have it laid out.
    if (control.checkVisibility?.({ contentVisibilityAuto: true }) === false) return undefined;
    const own = control.getBoundingClientRect();
    if (own.top > innerHeight || own.bottom <= 0) return undefined;
    const part = control.closest('main, aside') ?? document.documentElement;
    const frame = frames.get(part) ?? part.getBoundingClientRect();
    frames.set(part, frame);
    const [top, bottom] = [Math.max(own.top, frame.top), Math.min(own.bottom, frame.bottom)];
    return bottom > top && !part.hasAttribute('inert') ? [own.left, top, own.right, bottom] : undefined;
  };
}

function aims(home: Element): Iterable<Element> {
  if (hand.isFinger) return home.querySelectorAll(CONTROL);
  const under = hand.at ? document.elementsFromPoint(hand.at.x, hand.at.y) : [];
  return under.filter((each) => each.matches(CONTROL));
}

function cover(home: Element, boxes: readonly Box[]): void {
  const shield = document.createElement('div');
  shield.className = 'fixed inset-0 z-100';
  shield.style.clipPath = `path('${boxes.map(([l, t, r, b]) => `M${l} ${t}H${r}V${b}H${l}Z`).join('')}')`;
  shield.addEventListener('click', () => showRefusal('The screen changed just as you pressed, so nothing was done.'));
  home.append(shield);
  // An empty animation counts from the frame that shows the change. A press that has begun is covered to its end.
  const wait = () =>
    shield.animate(null, REACTION_MS).addEventListener('finish', () => (hand.isDown ? wait() : shield.remove()));
  wait();
}

/** Notes where the controls that the hand may be aiming at are, and gives what covers those that have moved, or `all`. */
export function watchAims(): (all: boolean) => void {
  // Nothing outside an open dialog can be hit.
  const home = document.querySelector('dialog[open]') ?? document.body;
  const measure = measurer();
  const seen = [...aims(home)].flatMap((control) => {
    const box = measure(control);
    return box ? { control, box } : [];
  });
  return (all) => {
    const again = measurer();
    const left = seen.filter(({ control, box }) => {
      const now = again(control);
      return all || !now || now.some((edge, side) => Math.abs(edge - (box[side] ?? 0)) > SLIGHT);
    });
    if (left.length === 0) return;
    cover(
      home,
      left.map(({ box }) => box),
    );
  };
}
