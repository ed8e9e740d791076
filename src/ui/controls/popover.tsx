import { Popover as Base } from '@base-ui/react/popover';
import type { ReactElement, ReactNode } from 'react';

interface Props {
  label: string;
  /** The button that opens it. */
  opener: ReactElement;
  children: ReactNode;
}

/** Floats by its button, within the window, until Escape or a click elsewhere. The focus goes in, and back. */
export function Popover({ label, opener, children }: Props) {
  return (
    <Base.Root>
      <Base.Trigger render={opener} />
      <Base.Portal>
        <Base.Positioner side="bottom" align="end" sideOffset={4} className="z-40">
          <Base.Popup
            aria-label={label}
            className="phone:min-w-72 max-h-(--available-height) max-w-(--available-width) overflow-y-auto rounded-xl border border-edge bg-card px-3 py-2 outline-none floating"
          >
            {children}
          </Base.Popup>
        </Base.Positioner>
      </Base.Portal>
    </Base.Root>
  );
}
