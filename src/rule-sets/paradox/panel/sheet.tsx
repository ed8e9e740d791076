import type { ReactNode } from 'react';
import type { Fields } from '@/basics/fields';
import type { RulesTable as Table } from '@/basics/table';
import { capitalised } from '@/basics/words';
import type { EntryType } from '@/chronicle/log/entry';
import { actionOf } from '@/chronicle/log/write';
import type { Consequential } from '@/chronicle/pools/consequences';
import type { CastInputs, ResolvedParadox } from '@/rule-sets/paradox/record/bad-cast';
import { mayHaveGnosis } from '@/rule-sets/paradox/record/traits';
import { durationTable } from '@/rule-sets/paradox/rules/paradox';
import { clearDrafts } from '@/store/drafts';
import { type Binding } from '@/ui/forms/binding';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { Receipt } from '@/ui/forms/receipt';
import { RecordButton } from '@/ui/forms/submit';
import { Card, Warnings } from '@/ui/page/layout';
import { Consequences } from '@/ui/pools/consequences';
import { useConsequences } from '@/ui/pools/use-consequences';
import { RulesTable } from '@/ui/table/rules-table';
import { allRead, CAST, PLAN, type Cast, type Part } from './cast';

interface Props<Data> {
  cast: Cast;
  entry: EntryType<Data>;
  /** This type's resolve, with all else that is typed. It is called again to record, when a new mage has an id. */
  resolve: (cast: CastInputs) => Omit<ResolvedParadox<NoInfer<Data>, Fields>, 'computed'>;
  /** The trait that this type reads, besides Wisdom. */
  trait?: 'path' | 'vice' | 'gnosis';
  /** The outcome in a few words, and its particulars. */
  title: string;
  lines: readonly (string | false | undefined)[];
  /** The computed values, which the ST may type over. */
  results: { ready(): boolean; field(name: 'duration'): Binding };
  /** Stands beside the duration. */
  figure?: Binding;
  /** Stands above the duration. */
  extra?: ReactNode;
  parts?: readonly Part[];
  /** Its first three columns are shown. The lines and the picks spell out the rest for this cast. */
  table: Table;
  row?: number;
  children: ReactNode;
}

/** One type of Paradox: the cast, its table and its particulars on the left; the outcome and the durations on the right. */
export function Sheet<Data extends Consequential>(props: Props<Data>) {
  const { cast, entry, resolve, trait, title, lines, results, figure, parts = [], table, row } = props;
  const { form, type } = cast;
  const { cell, warnings, overridden, consequences } = resolve(cast.inputs);
  const costs = useConsequences(`${CAST}/${type}/consequences`, consequences);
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
      action={(values) => {
        const final = resolve({ ...cast.inputs, ...values });
        const settled = costs.settle(final.consequences);
        const ready = [results.ready(), allRead(parts)].every(Boolean);
        return ready && settled && final.data ? actionOf(entry, { ...final.data, consequences: settled }) : undefined;
      }}
      onRecorded={() => [CAST, PLAN].forEach((key) => clearDrafts(key))}
    >
      <div className="card-tight">
        <div className="flex items-start gap-3">
          <Field {...form.field('mage')} offer={mayHaveGnosis} className="leads-to-dots flex-1" />
          <Field {...form.field('mana')} className={form.field('mana').error ? 'w-40' : 'w-16'} placeholder="0" />
        </div>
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
          <Warnings of={warnings} />
          {props.extra}
          <Consequences of={costs} />
          <div className="flex flex-wrap items-start gap-2">
            <Field
              {...results.field('duration')}
              className="flex-1 basis-28"
              placeholder={type === 'havoc' ? 'As the spell' : 'By Wisdom'}
            />
            {figure && <Field {...figure} className={figure.error || figure.suggestion ? '' : 'w-16'} />}
            <RecordButton warned={warnings.length + costs.warnings.length > 0} className="below-labels ml-auto">
              Record
            </RecordButton>
          </div>
          <Receipt receipt={{ overrides: overridden }} />
        </Card>
        <div className="card px-3 py-1.5">
          <RulesTable table={type === 'havoc' ? table : durationTable} hideTitle {...cell} />
        </div>
      </div>
    </Form>
  );
}
