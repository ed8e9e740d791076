import * as v from 'valibot';
import { choice } from '@/basics/fields';
import { range } from '@/basics/numbers';
import { joinReceipts } from '@/basics/receipt';
import { actionOf } from '@/chronicle/log/write';
import type { Chronicle } from '@/chronicle/state';
import { ParadoxFlags } from '@/rule-sets/ascension/panel/paradox-flags';
import { spellRoute } from '@/rule-sets/hung-spells/record/agenda';
import {
  enterSpell,
  pooledField,
  preparationFields,
  prepareSpell,
} from '@/rule-sets/hung-spells/record/casting-entries';
import { castingSchema, storedFields, type Design } from '@/rule-sets/hung-spells/record/fields';
import { nextNumber, spellWithId } from '@/rule-sets/hung-spells/record/spell';
import {
  eased,
  lifeOf,
  lifeRulings,
  MOST_EXTRA_QUINTESSENCE,
  planSpell,
  PREPARATIONS,
} from '@/rule-sets/hung-spells/rules/plan';
import { selectedScene } from '@/store/selected-scene';
import { useChronicle, useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Disclosure } from '@/ui/controls/disclosure';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { Receipt } from '@/ui/forms/receipt';
import { Submit } from '@/ui/forms/submit';
import { useForm } from '@/ui/forms/use-form';
import { useResults } from '@/ui/forms/use-overrides';
import { Figures } from '@/ui/page/figures';
import { goTo } from '@/ui/page/route';
import { DesignCard } from './design-card';
import { FORM_COLUMNS } from './parts';
import { useDesign } from './use-design';

const choiceFields = {
  preparation: choice('Preparation', PREPARATIONS, { full: '30 minutes' }),
  extraQuintessence: choice('Extra Quintessence', range(0, MOST_EXTRA_QUINTESSENCE).map(String)),
  willpower: preparationFields.willpower,
  pooled: pooledField,
};
const baseFields = v.pick(castingSchema, ['baseDifficulty']).entries;
const { difficulty, upkeep } = castingSchema.entries;
const { seconds, dice, quintessence } = preparationFields;
const plannedFields = { difficulty, upkeep, quintessence, dice, seconds };
const rolledFields = { difficulty, upkeep, paradox: storedFields.paradox, life: storedFields.life };
const storedField = { successes: storedFields.successes };

const placed = (state: Chronicle, design: Design) => ({
  ...design,
  number: nextNumber(state),
  scene: state.people[design.caster ?? '']?.scene ?? selectedScene(),
});

/** Plans a spell and starts its preparation or, if it was `rolled` at the table, arms it at once. */
export function NewSpell({ rolled }: { rolled: boolean }) {
  const { rulings } = useChronicle();
  const design = useDesign();
  const choices = useForm('hanging/choices', choiceFields, {
    defaults: { preparation: 'full', extraQuintessence: '0', pooled: true },
  });
  const { preparation = 'full', willpower = false, pooled = true } = choices.values;
  const extraQuintessence = Number(choices.values.extraQuintessence ?? 0);
  const plan = planSpell({ ...design.outline, preparation, extraQuintessence }, rulings);
  const stored = useForm('hanging/stored', storedField);
  const { successes = 1 } = stored.values;

  // The base is a form of its own, so that the difficulty follows an override of it.
  const base = useResults('hanging/base', baseFields, plan);
  const defaults = {
    ...plan,
    difficulty: eased(base.values.baseDifficulty ?? plan.baseDifficulty, extraQuintessence).result.value,
    dice: design.arete ?? 1,
    life: lifeOf(successes, rulings),
  };
  const planned = useResults('hanging/planned', plannedFields, defaults);
  const settled = useResults('hanging/settled', rolledFields, defaults);
  const figures = rolled ? settled : planned;
  const overrides = [...base.overrides, ...figures.overrides];
  const receipt = joinReceipts(plan.receipt, { overrides, rulings: rolled ? lifeRulings(successes, rulings) : [] });

  function action(spell: Design) {
    const rest = choices.complete && base.complete && { ...base.complete, receipt };
    if (!rolled) {
      const data = rest && planned.complete && { ...rest, ...planned.complete, willpower, rushed: plan.rushed };
      return data && actionOf(prepareSpell, (state) => ({ ...placed(state, spell), ...data }));
    }
    const data = stored.insist() && rest && settled.complete && { ...rest, ...settled.complete, successes };
    return data && actionOf(enterSpell, (state) => ({ ...placed(state, spell), ...data, pooled }));
  }
  const clear = () => [design, choices, stored, base, planned, settled].forEach((each) => each.reset());

  return (
    <Form
      form={design.form}
      label={rolled ? 'Enter a rolled spell' : 'Plan a spell'}
      className={FORM_COLUMNS}
      action={(values) => action(design.designOf(values))}
      onRecorded={(id) => {
        clear();
        const spell = spellWithId(useSkein.getState().present, id);
        if (spell) goTo(spellRoute(spell));
      }}
    >
      <DesignCard design={design}>
        <Button look="danger" className="self-start" onClick={clear}>
          Clear the form
        </Button>
      </DesignCard>
      <section aria-label="The casting" className="card flex flex-col gap-2">
        <Figures
          of={{
            Difficulty: figures.values.difficulty,
            ...(rolled
              ? { Paradox: settled.values.paradox, 'To take down': design.arete }
              : { Dice: design.arete && planned.values.dice, Quintessence: planned.values.quintessence }),
          }}
        />
        {rolled ? (
          <Field {...stored.field('successes')} quick={range(1, 5)} />
        ) : (
          <p className="text-soft">
            Costs {1 + Number(willpower)} Willpower. Paradox {plan.paradox}, or {plan.botchParadox} on a botch.
          </p>
        )}
        <Field {...choices.field('extraQuintessence')} segmented />
        <Field
          {...choices.field('preparation')}
          hint={preparation !== 'full' && !plan.rushed && 'Hurried work should fade sooner, and show: a shimmer, say.'}
        />
        <Field {...choices.field(rolled ? 'pooled' : 'willpower')} />
        {rolled && pooled && <ParadoxFlags caster={design.form.values.caster} gain={settled.values.paradox} />}
        <Disclosure title="Override" faulty={!base.complete || !figures.complete}>
          <div className="grid grid-cols-2 gap-2">
            {[
              base.field('baseDifficulty'),
              ...(rolled
                ? (['difficulty', 'paradox', 'life', 'upkeep'] as const).map((name) => settled.field(name))
                : (['difficulty', 'dice', 'seconds', 'quintessence', 'upkeep'] as const).map((name) =>
                    planned.field(name),
                  )),
            ].map((binding, index) => (
              <Field key={index} {...binding} insist />
            ))}
          </div>
        </Disclosure>
        <Submit
          warnings={[...design.warnings, ...(plan.rushed ? ['Quick hanging is off, so a hurried spell fails.'] : [])]}
        >
          {rolled ? 'Arm it' : 'Start preparing'}
        </Submit>
        <Receipt receipt={receipt} />
      </section>
    </Form>
  );
}
