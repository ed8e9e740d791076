import { actionOf } from '@/chronicle/log/write';
import { harms } from '@/rule-sets/hung-spells/record/costs';
import { dealDamage } from '@/rule-sets/hung-spells/record/meeting-entries';
import { clearDrafts } from '@/store/drafts';
import { Form } from '@/ui/forms/form';
import { Submit } from '@/ui/forms/submit';
import { useForm } from '@/ui/forms/use-form';
import { Consequences } from '@/ui/pools/consequences';
import { useConsequences } from '@/ui/pools/use-consequences';
import type { OfSpell } from './parts';
import { useVictims, Victims } from './victims';

const NO_FIELDS = {};

/** For a spell that was fired in one click, with nobody named. */
export function DealDamage({ spell, damage }: OfSpell & { damage: number }) {
  const key = `hanging/damage/${spell.id}`;
  const form = useForm(key, NO_FIELDS);
  const victims = useVictims(`${key}/victims`, spell);
  const wounds = harms(victims.ids, damage);
  const costs = useConsequences(`${key}/consequences`, wounds);
  return (
    <Form
      form={form}
      label="Deal its damage"
      className="flex flex-col gap-2"
      action={() => {
        const consequences = costs.settle(wounds);
        return consequences && actionOf(dealDamage, { spell: spell.id, consequences });
      }}
      onRecorded={() => clearDrafts(key)}
    >
      <Victims of={victims} />
      {wounds.length > 0 && (
        <>
          <Consequences of={costs} />
          <Submit>Deal the damage</Submit>
        </>
      )}
    </Form>
  );
}
