import * as v from 'valibot';
import { choice } from '@/basics/fields';
import { range } from '@/basics/numbers';
import type { Journal } from '@/chronicle/log/journal';
import { actionOf, type Action } from '@/chronicle/log/write';
import { diceField } from '@/rule-sets/ascension/rules/d10';
import { spellRoute } from '@/rule-sets/hung-spells/record/agenda';
import {
  enterSpell,
  preparationFields,
  prepareSpell,
  rolledFields,
} from '@/rule-sets/hung-spells/record/casting-entries';
import { paradoxIn, quintessenceIn } from '@/rule-sets/hung-spells/record/costs';
import type { Sketch } from '@/rule-sets/hung-spells/record/design';
import { hangingResults, resolvePreparation, resolveRolled } from '@/rule-sets/hung-spells/record/resolve-hanging';
import { spellsByNumber } from '@/rule-sets/hung-spells/record/search';
import { nextNumber, spellWithId } from '@/rule-sets/hung-spells/record/spell';
import { MOST_EXTRA_QUINTESSENCE, PREPARATIONS } from '@/rule-sets/hung-spells/rules/plan';
import { useSelectedScene } from '@/store/selected-scene';
import { useChronicle, useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Field } from '@/ui/forms/field';
import { idOrStandIn } from '@/ui/forms/field-text';
import { Foot } from '@/ui/forms/foot';
import { Form } from '@/ui/forms/form';
import { Receipt } from '@/ui/forms/receipt';
import { useForm } from '@/ui/forms/use-form';
import { useOverrides } from '@/ui/forms/use-overrides';
import { Figures } from '@/ui/page/figures';
import { Warnings } from '@/ui/page/layout';
import { goTo } from '@/ui/page/route';
import { EarlierSpells } from '@/ui/play/earlier-spells';
import { Consequences } from '@/ui/pools/consequences';
import { useConsequences } from '@/ui/pools/use-consequences';
import { DesignCard } from './design-card';
import { FORM_COLUMNS, OverrideBoxes } from './parts';
import { sketchIn, useDesign } from './use-design';

const mannerFields = {
  preparation: choice('Preparation', PREPARATIONS, { full: '30 minutes' }),
  extraQuintessence: choice('Extra Quintessence', range(0, MOST_EXTRA_QUINTESSENCE).map(String)),
  willpower: preparationFields.willpower,
  pooled: rolledFields.pooled,
  faces: v.optional(diceField('Dice')),
};
const OVERRIDDEN = ['baseDifficulty', 'difficulty', 'dice', 'seconds', 'paradox', 'life', 'upkeep'] as const;

const hungBy = ({ state }: Journal, caster: string) =>
  spellsByNumber(state).flatMap((spell) => (spell.caster === caster ? { name: spell.name, plan: spell } : []));

/** Plans a spell and starts its preparation or, if it was `rolled` at the table, enters it at once. */
export function NewSpell({ rolled }: { rolled: boolean }) {
  const state = useChronicle();
  const scene = useSelectedScene();
  const design = useDesign();
  const manner = useForm(`${design.key}/manner`, mannerFields, {
    defaults: { preparation: 'full', extraQuintessence: '0', pooled: true },
  });
  const calls = useOverrides(`${design.key}/results`, hangingResults);
  const inputs = (sketch: Sketch) => ({
    ...manner.values,
    extraQuintessence: Number(manner.values.extraQuintessence ?? 0),
    design: sketch,
    scene,
  });
  const live = inputs({ ...sketchIn(design.form.values), caster: idOrStandIn(state, design.form.field('caster')) });
  const shown = (rolled ? resolveRolled : resolvePreparation)(live, calls.typed, state);
  const results = calls.over(shown.computed);
  const costs = useConsequences(`${design.key}/consequences`, shown.consequences);
  const { review } = shown;

  function action(sketch: Sketch): Action | undefined {
    if (!results.ready() || (rolled && !manner.insist())) return undefined;
    // The number is taken as the entry is written, so that two tabs cannot take the same one.
    if (rolled) {
      const data = costs.onto(resolveRolled(inputs(sketch), calls.typed, state).data);
      return data && actionOf(enterSpell, (now) => ({ ...data, number: nextNumber(now) }));
    }
    const data = costs.onto(resolvePreparation(inputs(sketch), calls.typed, state).data);
    return data && actionOf(prepareSpell, (now) => ({ ...data, number: nextNumber(now) }));
  }

  return (
    <Form
      form={design.form}
      label={rolled ? 'Enter a rolled spell' : 'Plan a spell'}
      className={FORM_COLUMNS}
      action={(values) => action(sketchIn(values))}
      onRecorded={(id) => {
        design.reset();
        const spell = spellWithId(useSkein.getState().present, id);
        if (spell) goTo(spellRoute(spell));
      }}
    >
      <DesignCard
        design={design}
        review={review}
        again={
          <EarlierSpells
            caster={design.form.values.caster}
            spellsOf={hungBy}
            onPick={(spell) => design.repeat(spell)}
          />
        }
      >
        <Button look="danger" className="self-start" onClick={design.reset}>
          Clear the form
        </Button>
      </DesignCard>
      <section aria-label="The casting" className="holds-foot card flex flex-col gap-2">
        <Figures
          of={{
            Difficulty: shown.difficulty,
            ...('failed' in shown
              ? { Paradox: shown.paradox ?? paradoxIn(costs.shown), 'To take down': review.arete }
              : { Dice: review.arete && shown.dice, Quintessence: quintessenceIn(costs.shown) }),
          }}
        />
        {'failed' in shown ? (
          <>
            <Field
              {...results.field('successes')}
              {...(results.values.botch && { text: '0', error: undefined })}
              quick={range(1, 5)}
              onTyped={() => results.set({ botch: false })}
            />
            <div className="flex items-start gap-2">
              <Field
                {...manner.field('faces')}
                hideLabel
                className="grow"
                several
                placeholder="Or the faces: 8 7 1"
                onTyped={() => results.set({ successes: undefined, botch: undefined })}
              />
              <Button
                aria-pressed={results.values.botch === true}
                onClick={() => results.set({ botch: !results.values.botch })}
              >
                Botch
              </Button>
            </div>
          </>
        ) : (
          <p className="text-soft">
            Paradox {shown.paradox}, or {shown.botchParadox} on a botch.
          </p>
        )}
        <div className="flex flex-wrap items-start gap-2">
          <Field {...manner.field('extraQuintessence')} segmented />
          <Field {...manner.field('preparation')} className="flex-1 basis-28" />
        </div>
        {live.preparation !== 'full' && !shown.rushed && (
          <p className="text-soft">Hurried work should fade sooner, and show: a shimmer, say.</p>
        )}
        <div>
          <Field {...manner.field('willpower')} />
          {rolled && <Field {...manner.field('pooled')} />}
        </div>
        <OverrideBoxes results={results} computed={shown.computed} names={OVERRIDDEN} />
        <Foot
          gist={shown.difficulty !== undefined && `Difficulty ${shown.difficulty}. ${costs.words}`}
          broken={[...shown.warnings, ...costs.warnings]}
          above={
            <>
              <Consequences of={costs} />
              <Warnings of={shown.warnings} />
            </>
          }
        >
          {'failed' in shown ? (shown.failed ? 'Record the failure' : 'Arm it') : 'Start preparing'}
        </Foot>
        <Receipt receipt={shown.receipt} />
      </section>
    </Form>
  );
}
