import { Tooltip as Base } from '@base-ui/react/tooltip';
import { useId, useState, type ReactElement, type ReactNode } from 'react';

interface Props {
  /** Rendered only while it shows, so it may be costly. */
  tip: ReactNode;
  /** A preview shows without the usual pause. */
  atOnce?: boolean;
  side?: 'top' | 'bottom' | 'right';
  /** The button that it describes. */
  children: ReactElement;
}

/** Shows while a button is pointed at or tabbed to. Clicks pass through it. */
export function Tooltip({ tip, atOnce, side = 'bottom', children }: Props) {
  const id = useId();
  const [open, setOpen] = useState(false);
  return (
    <Base.Root open={open} onOpenChange={setOpen} disableHoverablePopup>
      <Base.Trigger render={children} delay={atOnce ? 0 : 400} aria-describedby={open ? id : undefined} />
      {open && (
        <Base.Portal>
          <Base.Positioner side={side} sideOffset={6} className="pointer-events-none z-50">
            <Base.Popup
              id={id}
              role="tooltip"
              className="max-w-[min(24rem,var(--available-width))] rounded-lg border border-edge bg-card px-3 py-1.5 floating"
            >
              {tip}
            </Base.Popup>
          </Base.Positioner>
        </Base.Portal>
      )}
    </Base.Root>
  );
}
