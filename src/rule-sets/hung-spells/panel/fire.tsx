import { flag, whole } from '@/basics/fields';
import { joinReceipts } from '@/basics/receipt';
import { isHouseRuled, ruled } from '@/basics/rulings';
import { actionOf } from '@/chronicle/log/write';
import { DiceRoll, useDiceRoll } from '@/rule-sets/ascension/panel/dice-roll';
import { fireSpell, firingFields } from '@/rule-sets/hung-spells/record/meeting-entries';
import { DAMAGE_PER_SUCCESS, damageOf, lessAntiMagic, rerollTerms } from '@/rule-sets/hung-spells/rules/firing';
import { antiMagicRule } from '@/rule-sets/hung-spells/rules/rulings';
import { clearDrafts } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Disclosure } from '@/ui/controls/disclosure';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { Receipt } from '@/ui/forms/receipt';
import { Submit } from '@/ui/forms/submit';
import { useForm } from '@/ui/forms/use-form';
import { useResults } from '@/ui/forms/use-overrides';
import { Figures } from '@/ui/page/figures';
import { type OfSpell } from './parts';

const antiMagicFields = {
  opposed: flag('Anti-magic opposes it'),
  raisedTo: whole('Difficulty raised to', 2, 10),
  against: whole('Anti-magic’s successes', 0, 999),
};
const { successes: successesField, damage: damageField } = firingFields;
const strengthFields = { successes: successesField };
const damageFields = { damage: damageField };

/** `ready` puts the keyboard on the button. */
export function Fire({ spell, ready }: OfSpell & { ready?: boolean }) {
  const { rulings } = useChronicle();
  const key = `hanging/fire/${spell.id}`;
  const anti = useForm(`${key}/anti-magic`, antiMagicFields, {
    defaults: { raisedTo: Math.min(10, spell.difficulty + 1), against: 1 },
  });
  const { opposed, raisedTo, against } = anti.values;
  const method = opposed ? ruled(rulings, antiMagicRule) : undefined;
  const terms = raisedTo === undefined ? {} : rerollTerms({ castAt: spell.difficulty, raisedTo });
  const roll = useDiceRoll(`${key}/reroll`, { ...terms, plain: true, pool: spell.successes });
  const subtracted =
    method === 'subtract' && against !== undefined ? lessAntiMagic(spell.successes, against) : undefined;
  const left = method === 'reroll' ? roll.rolled?.successes : method ? subtracted?.result.value : spell.successes;

  const strength = useResults(`${key}/strength`, strengthFields, { successes: left });
  const { successes } = strength.values;
  const form = useResults(key, damageFields, { damage: damageOf(successes ?? 0) });
  const overrides = [...strength.overrides, ...form.overrides];
  const receipt = joinReceipts((method === 'reroll' && roll.receipt) || {}, {
    sums: subtracted ? [subtracted] : [],
    notes: [`${DAMAGE_PER_SUCCESS} levels of damage for each success.`],
    rulings: opposed && isHouseRuled(rulings, antiMagicRule) ? [antiMagicRule.id] : [],
    overrides,
  });

  return (
    <Form
      form={form}
      label="Fire"
      action={({ damage }) => {
        const antiMagic = method === 'reroll' ? roll.demand() : subtracted && { successes: against ?? 0, botch: false };
        if (successes === undefined || (opposed && !antiMagic)) return undefined;
        return actionOf(fireSpell, { spell: spell.id, successes, damage, antiMagic, receipt });
      }}
      onRecorded={() => clearDrafts(key)}
    >
      <Figures
        of={{ Successes: successes, 'Damage, if it harms': successes === undefined ? undefined : form.values.damage }}
      />
      <Field {...anti.field('opposed')} />
      {method === 'subtract' && <Field {...anti.field('against')} quick={[1, 2, 3, 4, 5]} insist />}
      {method === 'reroll' && (
        <>
          <Field
            {...anti.field('raisedTo')}
            beside={
              <span className="ml-2 text-soft">Cast at {spell.difficulty}. Roll a die for each stored success.</span>
            }
            insist
          />
          <DiceRoll roll={roll} hideReceipt />
        </>
      )}
      <Receipt receipt={receipt} />
      <Disclosure title="Override" faulty={!form.complete || (left !== undefined && !strength.complete)}>
        <div className="field-row">
          <Field {...strength.field('successes')} label="Fires with" insist={left !== undefined} />
          <Field {...form.field('damage')} />
        </div>
      </Disclosure>
      <Submit autoFocus={ready} warned={method === 'reroll' && roll.warning}>
        Fire it
      </Submit>
    </Form>
  );
}
