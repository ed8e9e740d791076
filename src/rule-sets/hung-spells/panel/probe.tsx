// Two ways to get the better of a spell without touching it: a disguise, and study.
import * as v from 'valibot';
import { whole } from '@/basics/fields';
import { capitalised, listed, successesInWords } from '@/basics/words';
import { actionOf } from '@/chronicle/log/write';
import { DiceRoll, useDiceRoll } from '@/rule-sets/ascension/panel/dice-roll';
import { SpherePicker } from '@/rule-sets/ascension/panel/sphere-picker';
import { spheresOf } from '@/rule-sets/ascension/record/traits';
import { difficultyField, MOST_DICE } from '@/rule-sets/ascension/rules/d10';
import { lackOfSpheres, sphereLevels, spheresField, spheresInWords } from '@/rule-sets/ascension/rules/spheres';
import { analystField, disguiseFields, studySpell, tryDisguise } from '@/rule-sets/hung-spells/record/meeting-entries';
import type { HungSpell } from '@/rule-sets/hung-spells/record/spell';
import { analyse, SEEING_PRIME, type Finding } from '@/rule-sets/hung-spells/rules/analysis';
import { disguiseFools } from '@/rule-sets/hung-spells/rules/firing';
import { triggerSpheresOf } from '@/rule-sets/hung-spells/rules/plan';
import { triggersInWords } from '@/rule-sets/hung-spells/rules/triggers';
import { clearDrafts } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { Submit } from '@/ui/forms/submit';
import { useForm } from '@/ui/forms/use-form';
import { useResults } from '@/ui/forms/use-overrides';
import { type OfSpell } from './parts';

const rollFields = { pool: v.optional(whole('Pool', 1, MOST_DICE)), difficulty: difficultyField };
/** The source names no difficulty for either roll, so they start from the parent game's usual one. */
const USUAL = { difficulty: 6 };
const disguiserFields = { person: disguiseFields.person, ...rollFields };
const fooledField = { fooled: disguiseFields.fooled };

export function Disguise({ spell }: OfSpell) {
  const key = `hanging/disguise/${spell.id}`;
  const form = useForm(key, disguiserFields, { defaults: USUAL });
  const roll = useDiceRoll(`${key}/roll`, form.values);
  const result = useResults(`${key}/result`, fooledField, {
    fooled: disguiseFools(roll.rolled?.successes ?? 0, spell.arete),
  });
  const { fooled = false } = result.values;
  return (
    <Form
      form={form}
      label="Disguise"
      action={({ person }) => {
        const rolled = roll.demand();
        return rolled && actionOf(tryDisguise, { spell: spell.id, person, fooled, roll: rolled });
      }}
      onRecorded={() => clearDrafts(key)}
    >
      <p className="text-soft">
        It takes {successesInWords(spell.arete)}, the caster’s Arete.
        {triggerSpheresOf(spell.triggers).mind && ' It reads minds, so a Mind 1 mask will serve.'}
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
          <Button look="quiet" onClick={() => result.set({ fooled: !fooled })}>
            Overrule
          </Button>
        </div>
      )}
      <Submit warned={roll.warning}>Record the disguise</Submit>
    </Form>
  );
}

const findingsOf = (spell: HungSpell): Record<Finding, string> => ({
  // Names only: their levels would tell its strength.
  spheres: listed(sphereLevels(spell.spheres).map(({ sphere }) => capitalised(sphere))),
  effect: spell.effect ?? spell.name,
  strength: `${spheresInWords(spell.spheres)}, with ${successesInWords(spell.successes)}`,
  triggers: `${triggersInWords(spell.triggers)}${spell.tamperSwitch ? ' (and it has a tamper switch)' : ''}`,
  bypass: '(think of one way past it, and tell them)',
});

const analystFields = { analyst: analystField, ...rollFields };
const knownField = { known: v.optional(spheresField('Analyst’s Spheres')) };

export function Study({ spell }: OfSpell) {
  const { people } = useChronicle();
  const key = `hanging/study/${spell.id}`;
  const form = useForm(key, analystFields, { defaults: USUAL });
  const sheet = sphereLevels(spheresOf(people[form.values.analyst ?? '']) ?? {});
  // Kept for each analyst, since Spheres typed for one are not another's.
  const spheres = useForm(`${key}/spheres/${form.values.analyst ?? ''}`, knownField, {
    defaults: { known: sheet[0] && Object.fromEntries(sheet.map(({ sphere, level }) => [sphere, level])) },
  });
  const { known = {} } = spheres.values;
  const roll = useDiceRoll(`${key}/roll`, form.values);
  const warnings = roll.rolled ? lackOfSpheres('The analyst', SEEING_PRIME, known) : [];
  // The ST may pass the warning, so the findings are those of someone who can see the spell.
  const analyst = { ...known, ...(!known.prime && SEEING_PRIME) };
  const { grasp, learns } = analyse({ spell: spell.spheres, analyst, successes: roll.rolled?.successes ?? 0 });
  const findings = findingsOf(spell);

  return (
    <Form
      form={form}
      label="Study"
      className="flex flex-col gap-2"
      action={(values) => {
        const rolled = roll.demand();
        return (
          rolled &&
          spheres.complete &&
          actionOf(studySpell, { spell: spell.id, analyst: values.analyst, roll: rolled, learns })
        );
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
              {learns.length > 0 ? 'Read this out' : 'They learn nothing'}
            </span>
            {grasp}
          </p>
          {learns.map((finding) => (
            <p key={finding} className="whitespace-pre-line">
              <b>{capitalised(finding)}:</b> {findings[finding]}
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
