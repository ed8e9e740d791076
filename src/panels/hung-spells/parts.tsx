// Small parts that several of this panel's views share.
import { ArrowLeft, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { HUNG_SPELLS } from '@/chronicle/hanging/agenda';
import type { HungSpell } from '@/chronicle/hanging/spell';
import { Button } from '@/ui/button';
import { Warning } from '@/ui/layout';
import { hrefOf } from '@/ui/route';

export interface OfSpell {
  spell: HungSpell;
}

/** The right-hand card holds the button, so it stays in view beside a long form. */
export const FORM_COLUMNS =
  'grid items-start *:top-2 @3xl:*:nth-2:sticky gap-x-4 gap-y-2 @3xl:grid-cols-[minmax(0,8fr)_minmax(0,5fr)]';

export function BackToList() {
  return (
    <a className="button button-quiet" href={hrefOf(HUNG_SPELLS)}>
      <ArrowLeft /> All spells
    </a>
  );
}

/** With no `spells`, it prints every armed one. */
export function PrintLink({ spells, children }: { spells?: readonly HungSpell[]; children: ReactNode }) {
  return (
    <a className="button" href={hrefOf('cards', spells && { spells: spells.map(({ number }) => number).join() })}>
      <Printer /> {children}
    </a>
  );
}

/** The numbers that the ST reads out, large. */
export function Figures({ of }: { of: Record<string, ReactNode> }) {
  return (
    <dl className="flex gap-1.5 text-center">
      {Object.entries(of).map(([label, value]) => (
        <div key={label} className="flex flex-auto flex-col-reverse justify-end rounded-lg bg-raised px-1.5 py-1">
          <dt className="text-soft">{label}</dt>
          <dd className="font-serif text-3xl tabular-nums">{value ?? '–'}</dd>
        </div>
      ))}
    </dl>
  );
}

interface SubmitProps {
  warnings?: readonly string[];
  /** A warning is showing elsewhere on the form. */
  warned?: unknown;
  /** A lesser button, to its right. */
  beside?: ReactNode;
  autoFocus?: boolean;
  children: ReactNode;
}

/** The button that records, under any broken requirements. */
export function Submit({ warnings = [], warned, beside, autoFocus, children }: SubmitProps) {
  return (
    <div className="flex flex-col gap-1.5">
      {warnings.map((warning) => (
        <Warning key={warning}>{warning}</Warning>
      ))}
      <div className="flex gap-2">
        <Button type="submit" look="primary" className="grow" autoFocus={autoFocus}>
          {warnings.length > 0 || warned ? 'Do it anyway' : children}
        </Button>
        {beside}
      </div>
    </div>
  );
}
