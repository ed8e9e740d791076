// Small parts that several of this panel's views share.
import { ArrowLeft, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { HUNG_SPELLS } from '@/rule-sets/hung-spells/record/agenda';
import type { HungSpell } from '@/rule-sets/hung-spells/record/spell';
import { LinkButton } from '@/ui/controls/button';
import { hrefOf } from '@/ui/page/route';

export interface OfSpell {
  spell: HungSpell;
}

/** The right-hand card holds the button, so it stays in view beside a long form. */
export const FORM_COLUMNS =
  'grid items-start *:top-2 @3xl:*:nth-2:sticky gap-x-4 gap-y-2 @3xl:grid-cols-[minmax(0,8fr)_minmax(0,5fr)]';

export function BackToList() {
  return (
    <LinkButton look="quiet" icon={ArrowLeft} href={hrefOf(HUNG_SPELLS)}>
      All spells
    </LinkButton>
  );
}

/** With no `spells`, it prints every armed one. */
export function PrintLink({ spells, children }: { spells?: readonly HungSpell[]; children: ReactNode }) {
  return (
    <LinkButton icon={Printer} href={hrefOf('cards', spells && { spells: spells.map(({ number }) => number).join() })}>
      {' '}
      {children}
    </LinkButton>
  );
}
