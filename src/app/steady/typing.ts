// When the box that the ST is typing in goes unasked, the rest of the word must not be taken for shortcuts.
import { showRefusal } from '@/store/actions';
import { isTextBox } from '@/ui/controls/keys';

/** Typing has stopped once no key has come for this long. */
const PAUSE_MS = 1000;

export const boxInUse = (): Element | undefined =>
  (isTextBox(document.activeElement) && document.activeElement) || undefined;

function holdKeys(): void {
  const holding = new AbortController();
  let last = performance.now();
  function hold(event: KeyboardEvent) {
    const isTyping = performance.now() - last < PAUSE_MS && !event.ctrlKey && !event.metaKey;
    if (!isTyping || boxInUse()) return holding.abort();
    last = performance.now();
    event.preventDefault();
    event.stopImmediatePropagation();
    showRefusal('The box that you were typing in has gone, so those keys did nothing.');
  }
  addEventListener('keydown', hold, { capture: true, signal: holding.signal });
}

/** Notes which box has the cursor, and gives what holds the keys back if it has gone since. */
export function watchTyping(): () => void {
  const box = boxInUse();
  return () => {
    if (box && (!box.isConnected || box.matches(':disabled'))) holdKeys();
  };
}
