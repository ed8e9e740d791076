import { Plus, X } from 'lucide-react';
import * as v from 'valibot';
import { flag } from '@/basics/fields';
import { capitalised } from '@/basics/words';
import { actionOf } from '@/chronicle/log/write';
import { personRef } from '@/chronicle/references';
import { DiceRoll } from '@/rule-sets/ascension/panel/dice-roll';
import { useGivenRoll } from '@/rule-sets/ascension/panel/use-dice-roll';
import { arete, mayHaveArete } from '@/rule-sets/ascension/record/traits';
import { diceField, rolledInWords, successesField } from '@/rule-sets/ascension/rules/d10';
import { takeDown } from '@/rule-sets/hung-spells/record/meeting-entries';
import { resolveTakedown, takedownResults, type Try } from '@/rule-sets/hung-spells/record/resolve-firing';
import { clearDrafts } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Field } from '@/ui/forms/field';
import { idOrStandIn, nameInText, toText } from '@/ui/forms/field-text';
import { Foot } from '@/ui/forms/foot';
import { Form } from '@/ui/forms/form';
import { listOf } from '@/ui/forms/lists';
import { Receipt } from '@/ui/forms/receipt';
import { useForm } from '@/ui/forms/use-form';
import { useOverrides } from '@/ui/forms/use-overrides';
import { Warnings } from '@/ui/page/layout';
import { Consequences } from '@/ui/pools/consequences';
import { useConsequences } from '@/ui/pools/use-consequences';
import { type OfSpell } from './parts';
import { useVictims, Victims } from './victims';

const mageFields = { mage: v.optional(personRef('Mage')), willpower: flag('Willpower') };
const rollFields = { dice: v.optional(diceField('Dice')), successes: v.optional(successesField), botch: flag('Botch') };
const fields = {
  ...mageFields,
  pool: v.optional(arete.schema),
  /** The rolls that are set aside. The last row is blank, and takes the next. */
  earlier: listOf({ ...mageFields, ...rollFields }, { least: 1 }),
};
const { difficulty: difficultyResult, ...outcomeResults } = takedownResults;
const termResults = { difficulty: difficultyResult };

/** A row with no count leaves the outcome to its faces. */
const tryIn = ({ successes, botch, ...rest }: Try): Try =>
  successes === undefined ? rest : { ...rest, successes, botch };

/** One mage rolls at a time. With helpers, each finished roll is set aside, and all count together. */
export function TakeDown({ spell }: OfSpell) {
  const state = useChronicle();
  const key = `hanging/takedown/${spell.id}`;
  // The difficulty and the victims are the spell's, and outlast a change of mage.
  const own = `${key}/mage`;
  const form = useForm(own, fields, { fills: { mage: { pool: arete } }, subject: 'mage', personal: ['willpower'] });
  const termCalls = useOverrides(`${key}/terms`, termResults);
  const calls = useOverrides(`${own}/results`, outcomeResults);
  const victims = useVictims(`${key}/victims`, spell);
  const resolve = (tries: readonly Try[]) =>
    resolveTakedown({ spell, tries, victims: victims.ids }, { ...termCalls.typed, ...calls.typed }, state);

  const { pool, willpower } = form.values;
  const roll = useGivenRoll(`${own}/roll`).against({ pool, difficulty: resolve([]).difficulty, willpower });
  const list = form.list('earlier');
  const aside = list.rows.slice(0, -1);
  const shown = resolve([
    ...aside.map((row) => tryIn({ ...row.values, mage: idOrStandIn(state, row.field('mage')) })),
    { mage: idOrStandIn(state, form.field('mage')), willpower, ...roll.rolled },
  ]);
  const [terms, results] = [termCalls.over(shown.computed), calls.over(shown.computed)];
  const costs = useConsequences(`${own}/consequences`, shown.consequences);

  function setAside() {
    const [rolled, row] = [roll.demand(), list.rows.at(-1)];
    if (!rolled || !row) return;
    // Faces alone are kept unless the ST overruled them, so that they follow a change of difficulty.
    const kept: Partial<typeof rolled> =
      rolled.dice && !roll.receipt?.overrides?.length ? { dice: rolled.dice } : rolled;
    for (const name of ['dice', 'successes', 'botch'] as const)
      row.field(name).onText(toText(rollFields[name], kept[name]));
    for (const name of ['mage', 'willpower'] as const) row.field(name).onText(form.field(name).text);
    list.add();
    form.set({ mage: undefined, pool: undefined, willpower: undefined });
    clearDrafts(own);
  }

  return (
    <Form
      form={form}
      label="Take down"
      className="flex flex-col gap-2"
      action={({ earlier, ...last }) => {
        const { data } = resolve([...earlier.map(tryIn), { ...last, ...roll.rolled }]);
        if (!data || roll.begun) roll.demand();
        if (!data || (roll.begun && !roll.rolled) || !terms.ready() || !results.ready()) return undefined;
        const settled = costs.onto(data);
        return settled && actionOf(takeDown, settled);
      }}
      onRecorded={() => clearDrafts(key)}
    >
      {aside.map((row, index) => {
        const rolled = shown.rolled[index];
        return (
          <p key={index} className="tag justify-between">
            {nameInText(state, row.field('mage').text) || `Mage ${index + 1}`}: {rolled && rolledInWords(rolled)}
            <Button
              look="quiet"
              icon={X}
              className="min-h-7"
              aria-label={`Drop roll ${index + 1}`}
              onClick={() => row.remove()}
            />
          </p>
        );
      })}
      <div className="field-row @max-3xl:flex-wrap">
        <Field
          {...form.field('mage')}
          label={aside.length > 0 ? 'Helper' : undefined}
          offer={mayHaveArete}
          className="flex-1 @max-3xl:basis-full"
        />
        <Field {...form.field('pool')} className="max-w-28" />
        <Field {...terms.field('difficulty')} className="max-w-28" insist />
      </div>
      <div className="flex flex-wrap items-center gap-x-4">
        <Field {...form.field('willpower')} />
        <Field {...results.field('own')} />
        <Button look="quiet" icon={Plus} className="ml-auto" onClick={setAside}>
          A helper rolls too
        </Button>
      </div>
      <DiceRoll roll={roll} hideReceipt />
      <Receipt receipt={shown.receipt} />
      {shown.outcome === 'triggered' && (
        <div className="flex items-start gap-3">
          <Field {...results.field('damage')} className="w-16 shrink-0" insist />
          <Victims of={victims} />
        </div>
      )}
      <Foot
        gist={shown.outcome && capitalised(shown.outcome)}
        broken={[...shown.warnings, roll.warning, ...costs.warnings]}
        above={
          <>
            <Field {...results.field('outcome')} segmented hideLabel className="border-t pt-2" />
            <Consequences of={costs} />
            <Warnings of={shown.warnings} />
          </>
        }
      >
        Record the takedown
      </Foot>
    </Form>
  );
}
