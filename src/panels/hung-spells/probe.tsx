// Two ways to get the better of a spell without touching it: a disguise, and study.
import * as v from 'valibot';
import { spheresOf } from '@/chronicle/ascension/traits';
import { analystField, disguiseFields, studySpell, tryDisguise } from '@/chronicle/hanging/meeting-entries';
import type { HungSpell } from '@/chronicle/hanging/spell';
import { act } from '@/chronicle/write';
import { difficultyField, MOST_DICE } from '@/rules/ascension/d10';
import { lackOfSpheres, sphereLevels, spheresField, spheresInWords } from '@/rules/ascension/spheres';
import { whole } from '@/rules/fields';
import { analyse, SEEING_PRIME, type Finding } from '@/rules/hanging/analysis';
import { disguiseFools } from '@/rules/hanging/firing';
import { triggerSpheresOf } from '@/rules/hanging/plan';
import { triggersInWords } from '@/rules/hanging/triggers';
import { capitalised, listed, successesInWords } from '@/rules/words';
import { clearDrafts } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/button';
import { DiceRoll, useDiceRoll } from '@/ui/dice-roll';
import { Field } from '@/ui/field';
import { Form } from '@/ui/form';
import { SpherePicker } from '@/ui/sphere-picker';
import { Submit } from '@/ui/submit';
import { useForm, useResults } from '@/ui/use-form';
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
        return rolled && act(tryDisguise, { spell: spell.id, person, fooled, roll: rolled });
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
          act(studySpell, { spell: spell.id, analyst: values.analyst, roll: rolled, learns })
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
