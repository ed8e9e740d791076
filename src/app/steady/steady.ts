// A change that the ST did not ask for leaves what is under the hand where it is. A press that it would have led
// astray does nothing.
import { useCompany } from '@/store/company';
import { beforeChange, followHand } from '@/ui/page/hand';
import { anchor } from './anchor';
import { watchAims } from './shield';

let braced = false;

/** Call it just before the screen changes unasked. */
export function brace(): void {
  if (braced || document.hidden) return;
  braced = true;
  const [putBack, cover] = [anchor(brace), watchAims()];
  function settle() {
    braced = false;
    putBack?.();
    cover();
  }
  // React draws in a microtask that is not yet queued. This comes after it, and before the paint.
  queueMicrotask(() => queueMicrotask(settle));
}

export function keepSteady(): void {
  followHand();
  beforeChange((unasked) => unasked && brace());
  useCompany.subscribe(brace);
}
