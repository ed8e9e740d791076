// Small parts that several of this panel's views share.
import { ArrowLeft, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Fields, Values } from '@/basics/fields';
import { HUNG_SPELLS } from '@/rule-sets/hung-spells/record/agenda';
import type { TrackedCopy } from '@/rule-sets/hung-spells/record/printing';
import { cardNumber, type HungSpell } from '@/rule-sets/hung-spells/record/spell';
import { LinkButton } from '@/ui/controls/button';
import { Disclosure } from '@/ui/controls/disclosure';
import { Field } from '@/ui/forms/field';
import type { Results } from '@/ui/forms/use-overrides';
import { hrefOf } from '@/ui/page/route';

export interface OfSpell {
  spell: HungSpell;
}

/** The right-hand card holds the button, so it stays in view beside a long form. */
export const FORM_COLUMNS =
  'one-hand grid items-start *:top-2 @2xl:*:nth-2:sticky gap-x-4 gap-y-2 @2xl:grid-cols-2 @3xl:grid-cols-[minmax(0,8fr)_minmax(0,5fr)]';

export function BackToList() {
  return (
    <LinkButton look="quiet" icon={ArrowLeft} href={hrefOf(HUNG_SPELLS)}>
      All spells
    </LinkButton>
  );
}

/** With no `spells`, it prints every armed one. */
export function PrintLink({
  spells,
  copy,
  children,
}: {
  spells?: readonly HungSpell[];
  copy?: TrackedCopy;
  children: ReactNode;
}) {
  return (
    <LinkButton
      icon={Printer}
      href={hrefOf('cards', { ...(spells && { spells: spells.map(cardNumber).join() }), ...(copy && { copy }) })}
    >
      {' '}
      {children}
    </LinkButton>
  );
}

interface BoxesProps<F extends Fields> {
  results: Results<F>;
  computed: Partial<Values<F>>;
  names: readonly (keyof F & string)[];
  labels?: Partial<Record<keyof F, string>>;
}

/** Those of the named results that the inputs reach, a click away. */
export function OverrideBoxes<F extends Fields>({ results, computed, names, labels }: BoxesProps<F>) {
  const boxes = names.filter((name) => name in computed).map((name) => ({ name, binding: results.field(name) }));
  if (boxes.length === 0) return null;
  const changed = boxes.filter(({ binding }) => binding.suggestion).length;
  return (
    <Disclosure
      title="Override"
      summary={changed > 0 ? `${changed} changed` : undefined}
      faulty={boxes.some(({ binding }) => binding.error)}
    >
      <div className="grid grid-cols-2 gap-2">
        {boxes.map(({ name, binding }) => (
          <Field key={name} {...binding} label={labels?.[name]} insist />
        ))}
      </div>
    </Disclosure>
  );
}
