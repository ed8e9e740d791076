import type { ComponentProps } from 'react';
import { Disclosure } from '@/ui/controls/disclosure';
import { useCompact } from '@/ui/page/screen';

/** Controls that would push a list off the first screen of a phone or tablet. Elsewhere they stand where they are. */
export function Folded({ children, ...disclosure }: ComponentProps<typeof Disclosure>) {
  if (!useCompact()) return children;
  return (
    <div className="w-full">
      <Disclosure {...disclosure}>
        <div className="flex flex-wrap gap-2">{children}</div>
      </Disclosure>
    </div>
  );
}
