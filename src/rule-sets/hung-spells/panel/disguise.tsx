import { successesInWords } from '@/basics/words';
import { actionOf } from '@/chronicle/log/write';
import { DiceRoll } from '@/rule-sets/ascension/panel/dice-roll';
import { useGivenRoll } from '@/rule-sets/ascension/panel/use-dice-roll';
import { disguiseFields, tryDisguise } from '@/rule-sets/hung-spells/record/meeting-entries';
import {
  disguiseResults,
  probeFields,
  resolveDisguise,
  USUAL_DIFFICULTY,
} from '@/rule-sets/hung-spells/record/resolve-probing';
import { clearDrafts } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { Submit } from '@/ui/forms/submit';
import { useForm } from '@/ui/forms/use-form';
import { useOverrides } from '@/ui/forms/use-overrides';
import type { OfSpell } from './parts';

const fields = { person: disguiseFields.person, ...probeFields };

export function Disguise({ spell }: OfSpell) {
  const state = useChronicle();
  const key = `hanging/disguise/${spell.id}`;
  const form = useForm(key, fields, { defaults: { difficulty: USUAL_DIFFICULTY }, personal: ['pool', 'difficulty'] });
  const roll = useGivenRoll(`${key}/roll`).against(form.values);
  const calls = useOverrides(`${key}/results`, disguiseResults);
  const { fooled, readsMinds, computed } = resolveDisguise(
    { spell, ...form.values, roll: roll.rolled },
    calls.typed,
    state,
  );
  const results = calls.over(computed);
  const overruled = results.overrides.length > 0;
  return (
    <Form
      form={form}
      label="Disguise"
      action={(values) => {
        const { data } = resolveDisguise({ spell, ...values, roll: roll.demand() }, calls.typed, state);
        return data && actionOf(tryDisguise, data);
      }}
      onRecorded={() => clearDrafts(key)}
    >
      <p className="text-soft">
        It takes {successesInWords(spell.arete)}, the caster’s Arete.
        {readsMinds && ' It reads minds, so a Mind 1 mask will serve.'}
      </p>
      <div className="field-row">
        <Field {...form.field('person')} className="flex-1" />
        <Field {...form.field('pool')} className="max-w-28" />
        <Field {...form.field('difficulty')} className="max-w-28" />
      </div>
      <DiceRoll roll={roll} />
      {roll.rolled && (
        <div className="flex flex-wrap items-center justify-between rounded-lg bg-raised px-3 py-2">
          <p className="font-serif text-xl">{fooled ? 'The disguise holds' : 'The trigger sees through it'}</p>
          <Button
            look="quiet"
            aria-pressed={overruled}
            onClick={() => results.set({ fooled: overruled ? undefined : !fooled })}
          >
            Overrule
          </Button>
        </div>
      )}
      <Submit warned={roll.warning}>Record the disguise</Submit>
    </Form>
  );
}
