import { actionOf } from '@/chronicle/log/write';
import { placeWarnings } from '@/rule-sets/hung-spells/record/crowding';
import { moveSpell, renewalFields, renewSpell, whereFields } from '@/rule-sets/hung-spells/record/keeping-entries';
import { stateOf } from '@/rule-sets/hung-spells/record/spell';
import { selectedScene } from '@/store/selected-scene';
import { useChronicle } from '@/store/store';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { Submit } from '@/ui/forms/submit';
import { useForm } from '@/ui/forms/use-form';
import { useResults } from '@/ui/forms/use-overrides';
import { type OfSpell } from './parts';

export function HandOver({ spell }: OfSpell) {
  const state = useChronicle();
  const form = useForm(`hanging/move/${spell.id}`, whereFields, { defaults: spell });
  const carried = form.field('carrier').text !== '';
  const warnings = [
    ...(spell.anchor ? [] : ['It has no anchor, so there is nothing to carry.']),
    ...placeWarnings(state, { ...form.values, anchor: spell.anchor }, spell.id),
  ];
  return (
    <Form
      form={form}
      label="Hand over"
      action={(values) =>
        actionOf(moveSpell, { spell: spell.id, ...values, ...(values.carrier && { place: undefined }) })
      }
    >
      <Field
        {...form.field('carrier')}
        offer={() => true}
        placeholder="Nobody"
        hint="Anyone can carry and use it, mage or not."
      />
      {carried ? (
        <Field {...form.field('planted')} />
      ) : (
        <>
          <Field {...form.field('place')} />
          <Field {...form.field('openSpace')} />
        </>
      )}
      <Submit warnings={warnings}>{carried ? 'Hand it over' : 'Put it down'}</Submit>
    </Form>
  );
}

export function Renew({ spell }: OfSpell) {
  const decayed = stateOf(useChronicle(), spell) === 'decayed';
  const form = useResults(`hanging/renew/${spell.id}`, renewalFields, { life: spell.life, quintessence: spell.upkeep });
  return (
    <Form
      form={form}
      label="Renew"
      action={(values) => actionOf(renewSpell, { spell: spell.id, scene: selectedScene(), ...values })}
    >
      <p className="text-soft">
        {spell.decays === 'never'
          ? 'This spell does not decay. You can give it a length here.'
          : 'Paid for again on the spot, it lasts as long again from now. There is no roll.'}
      </p>
      <div className="field-row">
        <Field {...form.field('quintessence')} />
        <Field {...form.field('life')} className="grow" />
      </div>
      <Submit warnings={decayed ? ['It has decayed already.'] : []}>Renew it</Submit>
    </Form>
  );
}
