import * as v from 'valibot';
import { unmarked } from '@/basics/direction';
import { actionOf } from '@/chronicle/log/write';
import { personRef } from '@/chronicle/references';
import { mayHaveArete } from '@/rule-sets/ascension/record/traits';
import { moveSpell, renewalFields, renewSpell, whereFields } from '@/rule-sets/hung-spells/record/keeping-entries';
import { resolveMove, resolveRenewal } from '@/rule-sets/hung-spells/record/resolve-keeping';
import { clearDrafts } from '@/store/drafts';
import { useSelectedScene } from '@/store/selected-scene';
import { useChronicle } from '@/store/store';
import { Field } from '@/ui/forms/field';
import { idOrStandIn } from '@/ui/forms/field-text';
import { Form } from '@/ui/forms/form';
import { Submit } from '@/ui/forms/submit';
import { useForm } from '@/ui/forms/use-form';
import { useOverrides } from '@/ui/forms/use-overrides';
import { Consequences } from '@/ui/pools/consequences';
import { useConsequences } from '@/ui/pools/use-consequences';
import type { OfSpell } from './parts';
import { PlaceField } from './place-field';

export function HandOver({ spell }: OfSpell) {
  const state = useChronicle();
  const form = useForm(`hanging/move/${spell.id}`, whereFields, { defaults: spell });
  const carried = form.field('carrier').text !== '';
  const place = form.field('place');
  return (
    <Form
      form={form}
      label="Hand over"
      action={(values) => {
        const { data } = resolveMove({ spell, ...values }, state);
        return data && actionOf(moveSpell, data);
      }}
    >
      <Field
        {...form.field('carrier')}
        offer={() => true}
        placeholder="Nobody"
        hint="Anyone can carry and use it, mage or not."
        // It leaves its old place as it changes hands. A place that was typed for this move stays.
        onTyped={() => place.text === unmarked(spell.place ?? '') && place.onText('')}
      />
      <PlaceField {...place} placeholder={carried ? 'Coat pocket' : 'Crypt stair'} />
      <Field {...form.field(carried ? 'planted' : 'openSpace')} />
      <Submit warnings={resolveMove({ spell, ...form.values }, state).warnings}>
        {carried ? 'Hand it over' : 'Put it down'}
      </Submit>
    </Form>
  );
}

const payerField = { payer: v.optional(personRef('Paid by')) };

export function Renew({ spell }: OfSpell) {
  const state = useChronicle();
  const scene = useSelectedScene();
  const key = `hanging/renew/${spell.id}`;
  const form = useForm(`${key}/payer`, payerField, { defaults: { payer: spell.caster } });
  const calls = useOverrides(`${key}/results`, renewalFields);
  const shown = resolveRenewal({ spell, scene, payer: idOrStandIn(state, form.field('payer')) }, calls.typed, state);
  const results = calls.over(shown.computed);
  const costs = useConsequences(`${key}/payer/consequences`, shown.consequences);
  return (
    <Form
      form={form}
      label="Renew"
      action={(values) => {
        const { data } = resolveRenewal({ spell, scene, ...values }, calls.typed, state);
        const consequences = results.ready() && costs.settle(data?.consequences);
        return data && consequences ? actionOf(renewSpell, { ...data, consequences }) : undefined;
      }}
      onRecorded={() => clearDrafts(key)}
    >
      <p className="text-soft">
        {spell.decays === 'never'
          ? 'This spell does not decay. You can give it a length here.'
          : 'Paid for again on the spot, it lasts as long again from now. There is no roll.'}
      </p>
      <div className="field-row">
        <Field {...form.field('payer')} offer={mayHaveArete} className="flex-1" placeholder="Nobody named" />
        <Field {...results.field('life')} className="flex-1" />
      </div>
      <Consequences of={costs} />
      <Submit warnings={shown.warnings} warned={costs.warnings[0]}>
        Renew it
      </Submit>
    </Form>
  );
}
