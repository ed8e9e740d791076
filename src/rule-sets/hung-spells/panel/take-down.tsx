import { Plus, X } from 'lucide-react';
import * as v from 'valibot';
import { flag } from '@/basics/fields';
import { joinReceipts } from '@/basics/receipt';
import { actionOf } from '@/chronicle/log/write';
import { personRef } from '@/chronicle/references';
import { DiceRoll, useDiceRoll } from '@/rule-sets/ascension/panel/dice-roll';
import { arete, mayHaveArete, spheresOf } from '@/rule-sets/ascension/record/traits';
import { difficultyField, rolledInWords } from '@/rule-sets/ascension/rules/d10';
import { lackOfSpheres } from '@/rule-sets/ascension/rules/spheres';
import { takeDown, takedownFields, takedownRoll } from '@/rule-sets/hung-spells/record/meeting-entries';
import { damageOf } from '@/rule-sets/hung-spells/rules/firing';
import { HANGING_PRIME, takedownDifficulty } from '@/rule-sets/hung-spells/rules/plan';
import { takedown, TAKEDOWN_BOTCH_PARADOX } from '@/rule-sets/hung-spells/rules/takedown';
import { clearDrafts, useDraft } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { Receipt } from '@/ui/forms/receipt';
import { Submit } from '@/ui/forms/submit';
import { useForm } from '@/ui/forms/use-form';
import { useResults } from '@/ui/forms/use-overrides';
import { type OfSpell } from './parts';

const mageFields = {
  mage: v.optional(personRef('Mage')),
  pool: v.optional(arete.schema),
  willpower: flag('Willpower'),
};
const termFields = { difficulty: difficultyField, own: flag('Its own caster') };
const rollsSchema = v.array(takedownRoll);

/** One mage rolls at a time. With helpers, each finished roll is set aside, and all count together. */
export function TakeDown({ spell }: OfSpell) {
  const { people, rulings } = useChronicle();
  const key = `hanging/takedown/${spell.id}`;
  const [earlier, setEarlier] = useDraft(`${key}/rolls`, rollsSchema, []);
  const form = useForm(key, mageFields, { fills: { mage: { pool: arete } } });
  const { mage, pool, willpower } = form.values;
  const mages = [...earlier, { mage }].flatMap((each) => people[each.mage ?? ''] ?? []);
  const terms = useResults(`${key}/terms`, termFields, {
    difficulty: takedownDifficulty(spell.baseDifficulty),
    own: mages.some(({ id }) => id === spell.caster),
  });
  const roll = useDiceRoll(`${key}/roll`, { pool, difficulty: terms.values.difficulty, willpower });
  const rollsWith = (last?: string) => [...earlier, ...(roll.rolled ? [{ mage: last, ...roll.rolled }] : [])];
  const rolls = rollsWith(mage);
  const attempt = terms.complete && {
    ...terms.complete,
    rolls,
    casterArete: spell.arete,
    tamperSwitch: spell.tamperSwitch,
  };
  const verdict = attempt && rolls.length > 0 ? takedown(attempt, rulings) : undefined;
  const result = useResults(`${key}/result`, takedownFields, {
    outcome: verdict?.outcome,
    damage: damageOf(spell.successes),
    paradox: TAKEDOWN_BOTCH_PARADOX,
  });
  const overrides = [...terms.overrides, ...result.overrides];
  const receipt = joinReceipts({ notes: verdict && [verdict.reason], rulings: roll.receipt?.rulings, overrides });
  const warnings = mages.flatMap((person, index) =>
    mages.indexOf(person) < index
      ? `${person.name} has rolled already, and tries do not add up.`
      : lackOfSpheres(person.name, HANGING_PRIME, spheresOf(person)),
  );

  const setAside = () =>
    form.submit((values) => {
      if (!roll.demand()) return undefined;
      setEarlier(rollsWith(values.mage));
      [form, roll].forEach((each) => each.reset());
      return undefined;
    });

  return (
    <Form
      form={form}
      label="Take down"
      className="flex flex-col gap-2"
      action={(values) => {
        if (!result.values.outcome) roll.demand();
        if (!result.complete || !terms.complete || (roll.begun && !roll.rolled)) return undefined;
        return actionOf(takeDown, { spell: spell.id, rolls: rollsWith(values.mage), ...result.complete, receipt });
      }}
      onRecorded={() => clearDrafts(key)}
    >
      {earlier.map((each, index) => (
        <p key={index} className="tag justify-between">
          {people[each.mage ?? '']?.name ?? `Mage ${index + 1}`}: {rolledInWords(each)}
          <Button
            look="quiet"
            icon={X}
            className="min-h-7"
            aria-label={`Drop roll ${index + 1}`}
            onClick={() => setEarlier(earlier.toSpliced(index, 1))}
          />
        </p>
      ))}
      <div className="field-row">
        <Field
          {...form.field('mage')}
          label={earlier.length > 0 ? 'Helper' : undefined}
          offer={mayHaveArete}
          className="flex-1"
        />
        <Field {...form.field('pool')} className="max-w-28" />
        <Field {...terms.field('difficulty')} className="max-w-28" insist />
      </div>
      <div className="flex flex-wrap items-center gap-x-4">
        <Field {...form.field('willpower')} />
        <Field {...terms.field('own')} />
        <Button look="quiet" icon={Plus} className="ml-auto" onClick={() => void setAside()}>
          A helper rolls too
        </Button>
      </div>
      <DiceRoll roll={roll} hideReceipt />
      <div className="flex flex-wrap items-end gap-2">
        <Field {...result.field('outcome')} segmented hideLabel />
        {result.values.outcome === 'triggered' && <Field {...result.field('damage')} className="w-16" insist />}
        {rolls.some(({ botch }) => botch) && <Field {...result.field('paradox')} className="w-16" insist />}
      </div>
      <Receipt receipt={receipt} />
      <Submit warnings={warnings} warned={roll.warning}>
        Record the takedown
      </Submit>
    </Form>
  );
}
