import type { ComponentProps } from 'react';

/** What a lucide icon becomes in the built file: see scripts/lean-icons.ts. The theme gives it its size and stroke. */
export const pathIcon =
  (d: string) =>
  ({ className = '', ...rest }: ComponentProps<'svg'>) => (
    <svg viewBox="0 0 24 24" className={`lucide ${className}`} aria-hidden={rest.role ? undefined : true} {...rest}>
      <path d={d} />
    </svg>
  );
