import * as v from 'valibot';
import { whole } from '@/basics/fields';
import { joinReceipts } from '@/basics/receipt';
import { actionOf } from '@/chronicle/log/write';
import { DiceRoll, useDiceRoll } from '@/rule-sets/ascension/panel/dice-roll';
import { paradoxPoolOf } from '@/rule-sets/ascension/record/paradox-pool';
import { stamina } from '@/rule-sets/ascension/record/traits';
import { backlashFields, mageField, sufferBacklash } from '@/rule-sets/dusk/record/entries';
import { backlash, BACKLASH_ROLL } from '@/rule-sets/dusk/rules/backlash';
import { clearDrafts } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { Receipt } from '@/ui/forms/receipt';
import { RecordButton } from '@/ui/forms/submit';
import { useForm } from '@/ui/forms/use-form';
import { useResults } from '@/ui/forms/use-overrides';
import { Card } from '@/ui/page/layout';

const fields = { mage: mageField, stamina: v.optional(stamina.schema) };
const poolFields = { pool: v.optional(whole('Pool', 0, 999)) };

export const useBacklashForm = () => useForm('dusk/backlash', fields, { fills: { mage: { stamina } } });

export function Backlash({ form }: { form: ReturnType<typeof useBacklashForm> }) {
  const state = useChronicle();
  const { mage } = form.values;
  const size = useResults('dusk/backlash/pool', poolFields, {
    pool: mage === undefined ? undefined : paradoxPoolOf(state, mage),
  });
  const blow = useDiceRoll('dusk/backlash/dice', { ...BACKLASH_ROLL, pool: size.values.pool });
  const soak = useDiceRoll('dusk/backlash/soak', { ...BACKLASH_ROLL, pool: form.values.stamina });
  const struck = blow.rolled?.successes;
  const pool = size.values.pool ?? blow.rolled?.dice?.length ?? struck ?? 0;
  const worked = struck === undefined ? undefined : backlash(pool, struck, soak.rolled?.successes ?? 0);
  const outcome = useResults(
    'dusk/backlash/outcome',
    backlashFields,
    worked && { bashing: worked.bashing, burnt: pool - worked.poolLeft },
  );
  const receipt = joinReceipts(worked?.receipt ?? {}, { overrides: [...size.overrides, ...outcome.overrides] });

  return (
    <Card title="Backlash" actions={<span className="text-soft">Difficulty 6, and 1s don’t cancel</span>}>
      <Form
        form={form}
        label="Backlash"
        className="flex flex-col gap-2"
        action={(values) => {
          if (!blow.demand() || (soak.begun && !soak.demand()) || !outcome.complete) return undefined;
          return actionOf(sufferBacklash, {
            ...outcome.complete,
            mage: values.mage,
            roll: blow.rolled,
            soak: soak.rolled,
            receipt,
          });
        }}
        onRecorded={() => clearDrafts('dusk/backlash')}
      >
        <div className="field-row">
          <Field {...form.field('mage')} className="grow" />
          <Field {...size.field('pool')} className="w-20 shrink-0 has-[p,button]:w-32" />
          <Field {...form.field('stamina')} className="w-20 shrink-0 has-[p,button]:w-32" />
        </div>
        <DiceRoll roll={blow} name="Backlash" hideReceipt />
        <DiceRoll roll={soak} name="Soak" hideReceipt />
        <div className="flex flex-wrap items-start gap-2">
          {worked && (
            <>
              <Field {...outcome.field('bashing')} insist />
              <Field {...outcome.field('burnt')} insist />
            </>
          )}
          <RecordButton warned={blow.warning ?? soak.warning} className={`grow px-2 ${worked ? 'below-labels' : ''}`}>
            Record the backlash
          </RecordButton>
        </div>
        <Receipt receipt={receipt} />
      </Form>
    </Card>
  );
}
