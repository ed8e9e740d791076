import type { ComponentProps } from 'react';

/** The whole cell takes the click. */
export function TickBox({ label, ...box }: ComponentProps<'input'> & { label: string }) {
  return (
    <label className="flex h-10 touch:h-11 cursor-pointer items-center justify-end pr-1">
      <input type="checkbox" aria-label={label} {...box} />
    </label>
  );
}
