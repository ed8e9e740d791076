// What a key press means, whatever the keyboard. Every key handler asks here.
import { plainDigits } from '@/basics/words';

type Press = KeyboardEvent | { nativeEvent: KeyboardEvent };

/** Safari ends a composition before its last key goes down, and marks that key only with this code. */
const IME_CODE = 229;
const OTHER_ALPHABET = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u;
const SIGNS: Record<string, string> = { BracketLeft: '[', BracketRight: ']', Slash: '/' };

/** The key belongs to an input method, which is still putting a word together. */
export const isComposing = (event: KeyboardEvent): boolean =>
  event.isComposing || (event as { keyCode: number }).keyCode === IME_CODE;

/** In another alphabet, a key goes by the Latin letter that is printed on it too. */
function latin({ key, code }: KeyboardEvent): string {
  if (OTHER_ALPHABET.test(key)) return /^Key([A-Z])$/.exec(code)?.[1] ?? SIGNS[code] ?? key;
  return /^\p{Nd}$/u.test(key) ? plainDigits(key) : key;
}

/** "Enter", "Shift+Enter", "Ctrl+Shift+Z", "B", "2", "?". ⌘ counts as Ctrl. Blank for a key that an IME has taken. */
export function keyOf(press: Press): string {
  const event = 'nativeEvent' in press ? press.nativeEvent : press;
  // A browser that fills in a form sends key events that name no key.
  if (!event.key || isComposing(event)) return '';
  const key = latin(event);
  const isLetter = /^[a-z]$/i.test(key);
  const isSign = !isLetter && key.length === 1;
  // Some keyboards type "[" with AltGr, which Windows reports as Ctrl and Alt, and others with Option.
  if (isSign && event.altKey && !/\d/.test(key)) return key;
  return [
    (event.ctrlKey || event.metaKey) && 'Ctrl',
    event.altKey && 'Alt',
    event.shiftKey && !isSign && 'Shift',
    isLetter ? key.toUpperCase() : key,
  ]
    .filter(Boolean)
    .join('+');
}

/** The digit of a single, plain press: not one that is held, nor the browser's own Ctrl-0. */
export function digitOf(press: Press & { repeat: boolean }): number | undefined {
  const key = keyOf(press);
  return /^\d$/.test(key) && !press.repeat ? Number(key) : undefined;
}

/** Keys type or choose something there. */
export const isTextBox = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.matches('textarea, select, input:not([type=checkbox], [type=radio], [type=file])');
