import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { closeOverlay } from '@/app/overlay';
import { keyOf } from '@/ui/controls/keys';

const STOP = 'a[href], :is(button, input, select, textarea):enabled, [tabindex]';

function keepTabWithin(dialog: HTMLElement, event: KeyboardEvent): void {
  const stops = [...dialog.querySelectorAll<HTMLElement>(STOP)].filter(
    (each) => each.tabIndex >= 0 && each.offsetParent,
  );
  if (event.shiftKey) stops.reverse();
  const focused = document.activeElement;
  if (focused !== stops.at(-1) && focused !== dialog && dialog.contains(focused)) return;
  event.preventDefault();
  stops[0]?.focus();
}

/** As a `Dialog`, but it leaves the page behind it alone: making a full Board inert takes longer than a frame. */
export function Frame({ label, className, children }: { label: string; className: string; children: ReactNode }) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    if (!dialog) return undefined;
    const onKey = (event: KeyboardEvent) => {
      if (event.defaultPrevented) return;
      if (event.key === 'Tab') keepTabWithin(dialog, event);
      else if (keyOf(event) === 'Escape') closeOverlay();
    };
    dialog.show();
    addEventListener('keydown', onKey);
    return () => {
      removeEventListener('keydown', onKey);
      dialog.close();
    };
  }, []);
  return (
    <div
      className="fixed inset-0 z-60 bg-black/60"
      onMouseDown={(event) => {
        if (event.target !== event.currentTarget) return;
        // The press would take the focus from where the dialog gives it back.
        event.preventDefault();
        closeOverlay();
      }}
    >
      <dialog ref={element} aria-modal aria-label={label} className={`text-ink ${className}`}>
        {children}
      </dialog>
    </div>
  );
}
