import * as v from 'valibot';
import { actionOf } from '@/chronicle/log/write';
import { traitOf, willpower } from '@/chronicle/people/traits';
import { DiceRoll } from '@/rule-sets/ascension/panel/dice-roll';
import { useGivenRoll } from '@/rule-sets/ascension/panel/use-dice-roll';
import { disruptRitual } from '@/rule-sets/dusk/record/entries';
import { resolveDisruption } from '@/rule-sets/dusk/record/resolve-disruption';
import type { Ritual } from '@/rule-sets/dusk/record/rituals';
import { DISRUPTION_DIFFICULTY } from '@/rule-sets/dusk/rules/going-on';
import { useChronicle } from '@/store/store';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { RecordButton } from '@/ui/forms/submit';
import { useForm } from '@/ui/forms/use-form';
import { Card } from '@/ui/page/layout';

const fields = { pool: v.optional(willpower.schema) };

export function Disruption({ ritual: { id, mage } }: { ritual: Ritual }) {
  const state = useChronicle();
  const key = `dusk/${id}/disruption`;
  const form = useForm(key, fields, { defaults: { pool: traitOf(state.people[mage], willpower) } });
  const given = useGivenRoll(`${key}/dice`);
  const { data, terms } = resolveDisruption({ ritual: id, ...form.values, roll: given.given }, state);
  const dice = given.against(terms);
  const words = data ? `Record that it ${data.broken ? 'botches' : 'holds'}` : 'Record the disruption';
  return (
    <Card title="If it is disrupted">
      <Form
        form={form}
        label="Disruption"
        className="split"
        action={() => dice.demand() && data && actionOf(disruptRitual, data)}
        onRecorded={() => dice.reset()}
      >
        <Field
          {...form.field('pool')}
          label="Willpower rating"
          hint={`Rolled at difficulty ${DISRUPTION_DIFFICULTY}. If it fails, the Effect botches and cannot be saved.`}
        />
        <div className="flex flex-col gap-2">
          <DiceRoll roll={dice} name="Willpower" />
          <RecordButton look="plain" warned={dice.warning} keepWords>
            {words}
          </RecordButton>
        </div>
      </Form>
    </Card>
  );
}
