import type { ComponentProps } from 'react';
import { Disclosure } from '@/ui/controls/disclosure';
import { usePhone } from '@/ui/page/screen';

/** Controls that would push a list off a phone's first screen. Elsewhere they stand where they are. */
export function FoldedOnPhone({ children, ...disclosure }: ComponentProps<typeof Disclosure>) {
  if (!usePhone()) return children;
  return (
    <div className="w-full">
      <Disclosure {...disclosure}>
        <div className="flex flex-wrap gap-2">{children}</div>
      </Disclosure>
    </div>
  );
}
