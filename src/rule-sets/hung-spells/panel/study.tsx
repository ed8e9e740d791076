import * as v from 'valibot';
import { capitalised } from '@/basics/words';
import { actionOf } from '@/chronicle/log/write';
import { DiceRoll } from '@/rule-sets/ascension/panel/dice-roll';
import { SpherePicker } from '@/rule-sets/ascension/panel/sphere-picker';
import { useGivenRoll } from '@/rule-sets/ascension/panel/use-dice-roll';
import { spheresOf } from '@/rule-sets/ascension/record/traits';
import { spheresField } from '@/rule-sets/ascension/rules/spheres';
import { analystField, studySpell } from '@/rule-sets/hung-spells/record/meeting-entries';
import { probeFields, resolveStudy, USUAL_DIFFICULTY } from '@/rule-sets/hung-spells/record/resolve-probing';
import { highestOfEach } from '@/rule-sets/hung-spells/rules/plan';
import { clearDrafts } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { Submit } from '@/ui/forms/submit';
import { useForm } from '@/ui/forms/use-form';
import type { OfSpell } from './parts';

const fields = { analyst: analystField, ...probeFields };
const knownField = { known: v.optional(spheresField('Analyst’s Spheres')) };

export function Study({ spell }: OfSpell) {
  const state = useChronicle();
  const key = `hanging/study/${spell.id}`;
  const form = useForm(key, fields, { defaults: { difficulty: USUAL_DIFFICULTY }, personal: ['pool', 'difficulty'] });
  const sheet = spheresOf(state.people[form.values.analyst ?? '']);
  const spheres = useForm(`${key}/spheres`, knownField, { defaults: { known: sheet && highestOfEach([sheet]) } });
  const roll = useGivenRoll(`${key}/roll`).against(form.values);
  const { grasp, readOut, warnings } = resolveStudy(
    { spell, ...form.values, ...spheres.values, roll: roll.rolled },
    state,
  );

  return (
    <Form
      form={form}
      label="Study"
      className="flex flex-col gap-2"
      action={(values) => {
        const known = spheres.insist();
        const { data } = resolveStudy({ spell, ...values, ...known, roll: roll.demand() }, state);
        return known && data && actionOf(studySpell, data);
      }}
      onRecorded={() => clearDrafts(key)}
    >
      <div className="field-row">
        <Field {...form.field('analyst')} className="flex-1" />
        <Field {...form.field('pool')} label="Int + Occult" className="max-w-28" />
        <Field {...form.field('difficulty')} className="max-w-28" />
      </div>
      <SpherePicker {...spheres.field('known')} />
      <DiceRoll roll={roll} hideReceipt />
      {roll.rolled && (
        <section aria-label="Read this out" className="rounded-lg bg-raised px-3 py-2">
          <p className="flex flex-wrap items-baseline justify-between gap-x-3 text-soft">
            <span className="font-serif text-xl text-ink">
              {readOut.length > 0 ? 'Read this out' : 'They learn nothing'}
            </span>
            {grasp}
          </p>
          {readOut.map(({ finding, words }) => (
            <p key={finding} className="whitespace-pre-line">
              <b>{capitalised(finding)}:</b> {words}
            </p>
          ))}
        </section>
      )}
      <Submit warnings={warnings} warned={roll.warning}>
        Record the study
      </Submit>
    </Form>
  );
}
