// One gesture does one thing. The second half of a double click, or of a doubled Enter, reaches a control only if it is
// the one that took the first half, and either is meant to be repeated (`repeats` on a Button) or has recorded, opened
// and shut nothing.
import { useSkein } from '@/store/store';
import { isComposing, isTextBox, keyOf } from '@/ui/controls/keys';

/** Presses closer together than this are one gesture. It is the usual double-click time. */
const GESTURE_MS = 500;
/** How far a hand strays between the two, in pixels. */
const STRAY = { mouse: 6, finger: 20 };
const CONTROL = 'button, a, label, input, summary, [role=option], [role^=menuitem], [role=button], [role=checkbox]';

interface Press {
  control: Element;
  face: string;
  /** Where it was made; a key has no place. */
  at?: { x: number; y: number };
  recorded: boolean;
  /** The time for a second half has passed. */
  over: boolean;
}

let last: Press | undefined;

/** Lies, unseen, under the pointer while a second click would go astray. A click anywhere else is not hindered. */
const shield = document.createElement('div');
shield.className = 'fixed z-100 -translate-1/2 cursor-pointer touch-manipulation';
const watcher = new MutationObserver(placeShield);

/** What a control offers to do. One that has opened something offers to shut it, in the same words. */
const faceOf = (control: Element): string => `${control.ariaLabel ?? control.textContent} ${control.ariaExpanded}`;

function mayPressAgain({ control, face, recorded }: Press, target: Element | undefined): boolean {
  if (!target || !control.contains(target)) return false;
  return control.hasAttribute('data-repeats') || (!recorded && faceOf(control) === face);
}

function placeShield(): void {
  if (!last?.at || last.over) return;
  const { x, y } = last.at;
  // Finding what is under the pointer lays the page out, which is needless once the shield is up to stay.
  const settled = shield.isConnected || (last.recorded && !last.control.hasAttribute('data-repeats'));
  if (!settled && mayPressAgain(last, document.elementFromPoint(x, y) ?? undefined)) return;
  // Nothing outside an open dialog can be hit.
  const home = document.querySelector('dialog[open]') ?? document.body;
  if (shield.parentNode !== home) home.append(shield);
}

function lowerShield(): void {
  shield.remove();
  watcher.disconnect();
}

function forget(): void {
  last = undefined;
  lowerShield();
}

function begin(control: Element, at?: Press['at']): void {
  forget();
  const press: Press = { control, face: faceOf(control), at, recorded: false, over: false };
  last = press;
  const end = () => {
    press.over = true;
    if (last === press) lowerShield();
  };
  // An empty animation counts from the next frame, when the ST can first see what the press did, however slow that is.
  shield.animate(null, GESTURE_MS).addEventListener('finish', end);
  // A hidden tab has no frames.
  setTimeout(end, 2 * GESTURE_MS);
}

function noteRecorded(): void {
  if (!last || last.over || last.recorded) return;
  last.recorded = true;
  // One that repeats can go astray only once the screen has changed.
  if (!last.control.hasAttribute('data-repeats')) placeShield();
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onClick(event: MouseEvent): void {
  const { target, detail, clientX: x, clientY: y } = event;
  if (target === shield) return swallow(event);
  // A key's click has no count, and a label passes its own click on to its box.
  if (detail === 0 || !(target instanceof Element) || passedOn(target)) return;
  // The system's double-click time may be longer than ours.
  if (detail === 2 && last?.at && !mayPressAgain(last, target)) return swallow(event);
  const control = target.closest(CONTROL) ?? (getComputedStyle(target).cursor === 'pointer' ? target : undefined);
  if (!control || isTextBox(control)) return forget();
  begin(control, { x, y });
  const size = 2 * ((event as PointerEvent).pointerType === 'touch' ? STRAY.finger : STRAY.mouse);
  shield.style.cssText = `left: ${x}px; top: ${y}px; width: ${size}px; height: ${size}px`;
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
}

const passedOn = (target: Element): boolean =>
  last?.control instanceof HTMLLabelElement && last.control.control === target && !last.over;

function onKey(event: KeyboardEvent): void {
  const { target } = event;
  if (isComposing(event)) {
    // The key is the input method's alone: no handler hears of it, and no form is sent.
    event.stopImmediatePropagation();
    if (event.key === 'Enter' && target instanceof HTMLInputElement) event.preventDefault();
    return forget();
  }
  const key = keyOf(event);
  const presses = key === 'Enter' ? !(target instanceof HTMLTextAreaElement) : key === ' ' && !isTextBox(target);
  if (!presses || !(target instanceof Element) || !target.matches(CONTROL)) return forget();
  if (event.repeat) return swallow(event);
  // Enter in a box that recorded nothing may lead on to a button, as it does from the palette.
  const doubled = last && !last.at && !last.over && (last.recorded || !isTextBox(last.control));
  if (!last || !doubled || mayPressAgain(last, target)) return begin(target);
  // In a box, Enter may still move down a column.
  if (isTextBox(target) && !target.closest('form')) return;
  swallow(event);
}

/** The focus was moved on purpose, rather than handed on from a control that went. */
function onFocus({ target, relatedTarget: from }: FocusEvent): void {
  if (!last || last.at || !(from instanceof HTMLElement) || from.tabIndex < 0 || !(target instanceof Element)) return;
  const form = last.control.closest('form');
  if (!form || target.closest('form') !== form) forget();
}

export function guardDoublePresses(): void {
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKey, true);
  addEventListener('focusin', onFocus, true);
  addEventListener('submit', noteRecorded, true);
  addEventListener('wheel', forget, { capture: true, passive: true });
  // Scrolling can bring another control under the pointer, with no change to the page.
  addEventListener('scroll', placeShield, { capture: true, passive: true });
  // A tick or a menu sends `input` as part of the press itself.
  addEventListener('input', ({ target }) => isTextBox(target) && forget(), true);
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup']) {
    addEventListener(type, (event) => event.target === shield && swallow(event), true);
  }
  useSkein.subscribe((now, before) => {
    if (now.journal !== before.journal) noteRecorded();
  });
}
