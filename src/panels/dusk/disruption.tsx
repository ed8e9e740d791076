import * as v from 'valibot';
import { disruptRitual } from '@/chronicle/dusk/entries';
import type { Ritual } from '@/chronicle/dusk/rituals';
import { traitOf, willpower } from '@/chronicle/traits';
import { act } from '@/chronicle/write';
import { DISRUPTION_DIFFICULTY } from '@/rules/dusk/going-on';
import { useChronicle } from '@/store/store';
import { DiceRoll, useDiceRoll } from '@/ui/dice-roll';
import { Field } from '@/ui/field';
import { Form } from '@/ui/form';
import { Card } from '@/ui/layout';
import { RecordButton } from '@/ui/submit';
import { useForm } from '@/ui/use-form';

const fields = { pool: v.optional(willpower.schema) };

export function Disruption({ ritual: { id, mage } }: { ritual: Ritual }) {
  const key = `dusk/${id}/disruption`;
  const form = useForm(key, fields, { defaults: { pool: traitOf(useChronicle().people[mage], willpower) } });
  const dice = useDiceRoll(`${key}/dice`, { pool: form.values.pool, difficulty: DISRUPTION_DIFFICULTY });
  const broken = dice.rolled?.successes === 0;
  const words = dice.rolled ? `Record that it ${broken ? 'botches' : 'holds'}` : 'Record the disruption';
  return (
    <Card title="If it is disrupted">
      <Form
        form={form}
        label="Disruption"
        className="split"
        action={() => dice.demand() && act(disruptRitual, { ritual: id, roll: dice.rolled, broken })}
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
