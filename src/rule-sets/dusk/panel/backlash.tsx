import * as v from 'valibot';
import { actionOf } from '@/chronicle/log/write';
import { DiceRoll } from '@/rule-sets/ascension/panel/dice-roll';
import { useGivenRoll } from '@/rule-sets/ascension/panel/use-dice-roll';
import { stamina } from '@/rule-sets/ascension/record/traits';
import { mageField, sufferBacklash } from '@/rule-sets/dusk/record/entries';
import { backlashResults, resolveBacklash } from '@/rule-sets/dusk/record/resolve-backlash';
import { clearDrafts } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Field } from '@/ui/forms/field';
import { idOrStandIn } from '@/ui/forms/field-text';
import { Form } from '@/ui/forms/form';
import { Receipt } from '@/ui/forms/receipt';
import { RecordButton } from '@/ui/forms/submit';
import { useForm } from '@/ui/forms/use-form';
import { useOverrides } from '@/ui/forms/use-overrides';
import { Card } from '@/ui/page/layout';
import { Consequences } from '@/ui/pools/consequences';
import { useConsequences } from '@/ui/pools/use-consequences';

const fields = { mage: mageField, stamina: v.optional(stamina.schema) };

export const useBacklashForm = () => useForm('dusk/backlash', fields, { fills: { mage: { stamina } } });

export function Backlash({ form }: { form: ReturnType<typeof useBacklashForm> }) {
  const state = useChronicle();
  const calls = useOverrides('dusk/backlash/pool', backlashResults);
  const [struck, soaked] = [useGivenRoll('dusk/backlash/dice'), useGivenRoll('dusk/backlash/soak')];
  const resolve = (mage: string | undefined) =>
    resolveBacklash({ ...form.values, mage, roll: struck.given, soak: soaked.given }, calls.typed, state);
  const resolved = resolve(idOrStandIn(state, form.field('mage')));
  const size = calls.over(resolved.computed);
  const [blow, soak] = [struck.against(resolved.terms.roll), soaked.against(resolved.terms.soak)];
  const consequences = useConsequences('dusk/backlash/consequences', resolved.consequences);

  return (
    <Card title="Backlash" actions={<span className="text-soft">Difficulty 6, and 1s don’t cancel</span>}>
      <Form
        form={form}
        label="Backlash"
        className="flex flex-col gap-2"
        action={({ mage }) => {
          if (!blow.demand() || (soak.begun && !soak.demand()) || !size.ready()) return undefined;
          const data = consequences.onto(resolve(mage).data);
          return data && actionOf(sufferBacklash, data);
        }}
        onRecorded={() => clearDrafts('dusk/backlash')}
      >
        <div className="field-row phone:flex-wrap">
          <Field {...form.field('mage')} className="grow phone:w-full" />
          <Field {...size.field('pool')} className="w-20 shrink-0 has-[p,button]:w-32" />
          <Field {...form.field('stamina')} className="w-20 shrink-0 has-[p,button]:w-32" />
        </div>
        <DiceRoll roll={blow} name="Backlash" hideReceipt />
        <DiceRoll roll={soak} name="Soak" hideReceipt />
        {resolved.worked && <Consequences of={consequences} />}
        <RecordButton warned={resolved.warnings.length + consequences.warnings.length > 0}>
          Record the backlash
        </RecordButton>
        <Receipt receipt={resolved.receipt} />
      </Form>
    </Card>
  );
}
