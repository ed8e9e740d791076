import type { ReactNode } from 'react';
import type { Duration } from '@/basics/duration';
import { joinReceipts, type Override, type Receipt as ReceiptData } from '@/basics/receipt';
import type { RulesTable as Table } from '@/basics/table';
import { capitalised } from '@/basics/words';
import type { Action } from '@/chronicle/log/write';
import { mayHaveGnosis } from '@/rule-sets/paradox/record/traits';
import { durationCell, durationTable } from '@/rule-sets/paradox/rules/paradox';
import { clearDrafts } from '@/store/drafts';
import { type Binding } from '@/ui/forms/binding';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { Receipt } from '@/ui/forms/receipt';
import { RecordButton } from '@/ui/forms/submit';
import { Card, Warning } from '@/ui/page/layout';
import { RulesTable } from '@/ui/table/rules-table';
import { allRead, type Cast, type Part } from './cast';

interface Props {
  cast: Cast;
  /** The trait that this type reads, besides Wisdom. */
  trait?: 'path' | 'vice' | 'gnosis';
  doppelganger?: boolean;
  /** The outcome in a few words, and its particulars. */
  title: string;
  lines: readonly (string | false | undefined)[];
  /** The computed values, which the ST may type over. */
  outcome: Part & { values: { duration?: Duration }; overrides: Override[]; field(name: 'duration'): Binding };
  /** Stands beside the duration. */
  figure?: Binding;
  /** Stands above the duration. */
  extra?: ReactNode;
  parts?: readonly Part[];
  receipt?: Partial<ReceiptData>;
  /** A broken requirement. */
  warning?: string | false;
  /** Its first three columns are shown. The lines and the picks spell out the rest for this cast. */
  table: Table;
  row?: number;
  action: (shared: {
    mage: string;
    dots: number;
    wisdom?: number;
    duration: Duration;
    receipt: ReceiptData;
  }) => Action | undefined;
  children: ReactNode;
}

/** One type of Paradox: the cast, its table and its particulars on the left; the outcome and the durations on the right. */
export function Sheet(props: Props) {
  const { cast, trait, doppelganger, title, lines, outcome, figure, parts = [], warning, table, row, action } = props;
  const { form, type } = cast;
  const cell = durationCell({ type, dots: cast.dots ?? 1, wisdom: cast.wisdom, doppelganger });
  const suggested = cell.row === undefined ? [] : [`At Wisdom ${cast.wisdom}: ${cast.lasts()?.words}.`];
  // A mistake stays in view whichever type is picked, since it stops them all.
  const traits = (['path', 'vice', 'gnosis'] as const).filter((name) => name === trait || form.field(name).error);
  const inBrief = {
    ...table,
    columns: table.columns.slice(0, 3),
    rows: table.rows.map((cells) => cells.slice(0, 3)),
    note: '',
  };

  return (
    <Form
      form={form}
      label={capitalised(type)}
      className="split-aside [&_:is(td,th)]:py-0.5"
      action={({ mage, dots, wisdom }) => {
        const { duration } = outcome.values;
        if (!allRead([outcome, ...parts]) || !duration) return undefined;
        const receipt = joinReceipts({ notes: suggested, overrides: outcome.overrides }, props.receipt ?? {});
        return action({ mage, dots, wisdom, duration, receipt });
      }}
      onRecorded={() => clearDrafts(`paradox/${type}`)}
    >
      <div className="card-tight">
        <Field {...form.field('mage')} offer={mayHaveGnosis} className="leads-to-dots" />
        <div className="flex flex-wrap items-start gap-x-3 gap-y-2 *:has-[[role=alert]]:w-auto *:has-[.link]:w-min">
          <Field {...form.field('dots')} quick={[1, 2, 3, 4, 5]} input={{ className: 'dots w-11 shrink-0' }} />
          <Field {...form.field('wisdom')} className="w-16" />
          {traits.map((name) => (
            <Field key={name} {...form.field(name)} className="min-w-28 flex-1" />
          ))}
        </div>
        {type !== 'havoc' && (
          <div className="rounded-lg bg-well">
            <RulesTable table={inBrief} hideTitle row={row} />
          </div>
        )}
        {props.children}
      </div>
      <div className="top-3 flex min-w-0 flex-col gap-3 @3xl:sticky">
        <Card title={<span className="line-clamp-4">{title}</span>} tight className="border-thread">
          <ul className="empty:hidden">{lines.map((line, index) => line && <li key={index}>{line}</li>)}</ul>
          {warning && <Warning>{warning}</Warning>}
          {props.extra}
          <div className="flex flex-wrap items-start gap-2">
            <Field
              {...outcome.field('duration')}
              className="flex-1 basis-28"
              placeholder={type === 'havoc' ? 'As the spell' : 'By Wisdom'}
            />
            {figure && <Field {...figure} className={figure.error || figure.suggestion ? '' : 'w-16'} />}
            <RecordButton warned={warning} className="below-labels ml-auto">
              Record
            </RecordButton>
          </div>
          <Receipt receipt={{ overrides: outcome.overrides }} />
        </Card>
        <div className="card px-3 py-1.5">
          <RulesTable table={type === 'havoc' ? table : durationTable} hideTitle {...cell} />
        </div>
      </div>
    </Form>
  );
}
