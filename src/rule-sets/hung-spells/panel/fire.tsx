import { Zap } from 'lucide-react';
import { flag, whole } from '@/basics/fields';
import { actionOf } from '@/chronicle/log/write';
import { DiceRoll } from '@/rule-sets/ascension/panel/dice-roll';
import { useGivenRoll } from '@/rule-sets/ascension/panel/use-dice-roll';
import { fireSpell, firingFields } from '@/rule-sets/hung-spells/record/meeting-entries';
import { resolveFiring } from '@/rule-sets/hung-spells/record/resolve-firing';
import { clearDrafts } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { Receipt } from '@/ui/forms/receipt';
import { RecordButton } from '@/ui/forms/submit';
import { useForm } from '@/ui/forms/use-form';
import { useOverrides } from '@/ui/forms/use-overrides';
import { Figures } from '@/ui/page/figures';
import { Consequences } from '@/ui/pools/consequences';
import { useConsequences } from '@/ui/pools/use-consequences';
import { OverrideBoxes, type OfSpell } from './parts';
import { useVictims, Victims } from './victims';

const opposedField = { opposed: flag('Anti-magic opposes it') };
const antiMagicFields = {
  raisedTo: whole('Difficulty raised to', 2, 10),
  against: whole('Anti-magic’s successes', 0, 999),
};

export function Fire({ spell }: OfSpell) {
  const state = useChronicle();
  const key = `hanging/fire/${spell.id}`;
  const form = useForm(key, opposedField);
  const anti = useForm(`${key}/anti-magic`, antiMagicFields, {
    defaults: { raisedTo: Math.min(10, spell.difficulty + 1), against: 1 },
  });
  const victims = useVictims(`${key}/victims`, spell);
  const calls = useOverrides(`${key}/results`, firingFields);
  const inputs = { spell, ...form.values, ...anti.values, victims: victims.ids };
  const roll = useGivenRoll(`${key}/reroll`).against(resolveFiring(inputs, {}, state).rerollTerms);
  const { data, method, successes, damage, ...shown } = resolveFiring(
    { ...inputs, reroll: roll.rolled },
    calls.typed,
    state,
  );
  const results = calls.over(shown.computed);
  const costs = useConsequences(`${key}/consequences`, shown.consequences);

  return (
    <Form
      form={form}
      label="Fire"
      className="flex flex-col gap-2"
      action={() => {
        if (method === 'reroll') roll.demand();
        const settled = results.ready() ? costs.onto(data) : undefined;
        return settled && actionOf(fireSpell, settled);
      }}
      onRecorded={() => clearDrafts(key)}
    >
      {/* At the top, where no button that arms, renews or edits a spell has just stood. */}
      <div className="grid grid-cols-[minmax(0,1fr)_auto] gap-1.5">
        <Figures of={{ Successes: successes, 'Damage, if it harms': damage }} />
        <RecordButton
          icon={Zap}
          data-ready
          className="h-auto px-4 text-lg"
          warned={(method === 'reroll' && roll.warning) || costs.warnings[0]}
        >
          Fire it
        </RecordButton>
      </div>
      <Victims of={victims} />
      <Consequences of={costs} />
      <Field {...form.field('opposed')} />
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
      <Receipt receipt={shown.receipt} />
      <OverrideBoxes
        results={results}
        computed={shown.computed}
        names={['successes', 'damage']}
        labels={{ successes: 'Fires with' }}
      />
    </Form>
  );
}
