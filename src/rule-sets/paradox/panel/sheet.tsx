import { capitalised } from '@/basics/words';
import { actionOf } from '@/chronicle/log/write';
import type { Consequential } from '@/chronicle/pools/consequences';
import { SpellLink } from '@/rule-sets/awakening/panel/form-part';
import { NumberButtons } from '@/rule-sets/awakening/panel/number-buttons';
import { mayHaveGnosis } from '@/rule-sets/awakening/record/traits';
import { durationTable } from '@/rule-sets/paradox/rules/paradox';
import { clearDrafts } from '@/store/drafts';
import { Field } from '@/ui/forms/field';
import { Foot } from '@/ui/forms/foot';
import { Form } from '@/ui/forms/form';
import { Receipt } from '@/ui/forms/receipt';
import { useBackToTop } from '@/ui/forms/scrolling';
import { Card, Warnings } from '@/ui/page/layout';
import { Consequences } from '@/ui/pools/consequences';
import { useConsequences } from '@/ui/pools/use-consequences';
import { RulesTable } from '@/ui/table/rules-table';
import type { OwnCast } from './cast';
import { FIELD_ROW, Figures, isReady, MageTraits, type Particulars } from './particulars';

/** One type of Paradox: the cast, its table and its particulars on the left; the outcome and the durations on the right. */
export function Sheet<Data extends Consequential>({ cast, own }: { cast: OwnCast; own: Particulars<Data> }) {
  const { entry, resolve, trait, title, lines, table, row } = own;
  const { form, type } = cast;
  const { cell, warnings, overridden, consequences } = resolve(cast.inputs);
  const toTop = useBackToTop();
  const costs = useConsequences(`${cast.key}/${type}/consequences`, consequences);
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
      className="one-hand split-aside [&_:is(td,th)]:py-0.5"
      action={(values) => {
        const final = resolve({ ...cast.inputs, ...values });
        const settled = costs.settle(final.consequences);
        const ready = isReady(own);
        return ready && settled && final.data ? actionOf(entry, { ...final.data, consequences: settled }) : undefined;
      }}
      onRecorded={() => {
        for (const key of [cast.key, cast.plan]) clearDrafts(key);
        toTop();
      }}
    >
      <div className="card-tight">
        <div className="flex items-start gap-3">
          <div className="relative min-w-0 flex-1">
            <SpellLink className="absolute top-0 right-0 z-10 -mt-px touch:hidden!" />
            <Field {...form.field('mage')} offer={mayHaveGnosis} />
          </div>
          <Field {...form.field('mana')} className={form.field('mana').error ? 'w-40' : 'w-16'} placeholder="0" />
        </div>
        <div className={FIELD_ROW}>
          <NumberButtons {...form.field('dots')} />
          <MageTraits field={(name) => form.field(name)} trait={trait} />
        </div>
        {type !== 'havoc' && (
          <div className="rounded-lg bg-well">
            <RulesTable table={inBrief} hideTitle row={row} />
          </div>
        )}
        {own.controls}
      </div>
      <div className="holds-foot top-3 flex min-w-0 flex-col gap-3 @3xl:sticky">
        <Card title={<span className="line-clamp-4">{title}</span>} tight className="holds-foot border-thread">
          <ul className="empty:hidden">{lines.map((line, index) => line && <li key={index}>{line}</li>)}</ul>
          <Warnings of={warnings} />
          {own.extra}
          <Consequences of={costs} />
          <div className="flex flex-wrap items-start gap-2 @max-3xl:contents [&_.foot]:mt-5.5 [&_.foot]:ml-auto">
            <div className="flex items-start gap-2 @3xl:contents">
              <Figures {...own} isHavoc={type === 'havoc'} />
            </div>
            <Foot gist={title} broken={[...warnings, ...costs.warnings]}>
              Record
            </Foot>
          </div>
          <Receipt receipt={{ overrides: overridden }} />
        </Card>
        <div className="card px-3 py-1.5 @max-2xl:border-0 @max-2xl:p-0">
          <RulesTable table={type === 'havoc' ? table : durationTable} hideTitle {...cell} />
        </div>
      </div>
    </Form>
  );
}
