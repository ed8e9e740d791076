// A change that the ST did not ask for leaves what is under the hand where it is. A press that it would have led
// astray does nothing.
import { useCompany } from '@/store/company';
import { selectedIn, selectedScene } from '@/store/selected-scene';
import { beforeChange, followHand } from '@/ui/page/hand';
import { anchor } from './anchor';
import { watchAims } from './shield';
import { watchTyping } from './typing';

let braced = false;

/** Call it just before the screen changes unasked. `scene` is the one that it shows. */
export function brace(scene = selectedScene()): void {
  if (braced || document.hidden) return;
  braced = true;
  const [putBack, cover, holdKeys] = [anchor(brace), watchAims(), watchTyping()];

  function settle() {
    braced = false;
    putBack();
    // In another room, even a control that has not moved would do something else.
    cover(selectedScene() !== scene);
    holdKeys();
  }
  // React draws in a microtask that is not yet queued. This comes after it, and before the paint.
  queueMicrotask(() => queueMicrotask(settle));
}

export function keepSteady(): void {
  followHand();
  beforeChange((unasked, before) => unasked && brace(selectedIn(before)));
  useCompany.subscribe(() => brace());
}
