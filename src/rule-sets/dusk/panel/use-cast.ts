// What is typed for the casting on the bench: a new one, or an open ritual.
import * as v from 'valibot';
import { choice, flag, type Values } from '@/basics/fields';
import { actionOf, type Action } from '@/chronicle/log/write';
import { bearerSchema } from '@/chronicle/references';
import { targetsField, targetsIn } from '@/rule-sets/ascension/panel/target-list';
import { useGivenRoll } from '@/rule-sets/ascension/panel/use-dice-roll';
import { arete } from '@/rule-sets/ascension/record/traits';
import { CIRCUMSTANCES } from '@/rule-sets/dusk/record/earlier';
import { mageField, nameField } from '@/rule-sets/dusk/record/entries';
import { castResults, resolveCast, type Step } from '@/rule-sets/dusk/record/resolve-cast';
import type { Ritual } from '@/rule-sets/dusk/record/rituals';
import { planFields } from '@/rule-sets/dusk/rules/plan';
import { useDraft } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { idOrStandIn } from '@/ui/forms/field-text';
import { useForm } from '@/ui/forms/use-form';
import { useOverrides } from '@/ui/forms/use-overrides';
import { useConsequences } from '@/ui/pools/use-consequences';

export const NEW_CAST = 'dusk/cast';
export const keyOfRitual = (id: string): string => `dusk/${id}`;

export const castFields = {
  mage: mageField,
  name: v.optional(nameField),
  ...planFields,
  feat: v.optional(planFields.feat),
  named: targetsField,
};
const choiceFields = { quintessence: choice('Quintessence', ['0', '1', '2', '3']), willpower: flag('Willpower') };
const wantedBearer = v.nullable(bearerSchema);

export function useCast(ritual: Ritual | undefined) {
  const state = useChronicle();
  const key = ritual ? keyOfRitual(ritual.id) : NEW_CAST;
  const named = ritual?.targets?.flatMap((person) => (state.people[person] ? { person } : []));
  const form = useForm(
    key,
    castFields,
    ritual
      ? { defaults: { ...ritual.plan, greatFeat: undefined, mage: ritual.mage, name: ritual.name, named } }
      : { defaults: { vulgarity: 'coincidental' }, fills: { mage: { arete } }, personal: [...CIRCUMSTANCES, 'named'] },
  );
  const [wanted, setBearer] = useDraft(`${key}/on`, wantedBearer, ritual?.on ?? null);
  const choices = useForm(`${key}/choices`, choiceFields, { defaults: { quintessence: '0' } });
  const given = useGivenRoll(`${key}/dice`);
  const calls = useOverrides(`${key}/calls`, castResults);

  function resolve(step: Step, values?: Values<typeof castFields>) {
    const inputs = {
      step,
      ritual: ritual?.id,
      mage: values?.mage ?? idOrStandIn(state, form.field('mage')),
      name: form.values.name,
      plan: form.values,
      targets: values?.named.map(({ person }) => person) ?? targetsIn(state, form.list('named')),
      on: wanted ?? undefined,
      quintessence: Number(choices.values.quintessence ?? 0),
      willpower: choices.values.willpower,
      roll: given.given,
    };
    return resolveCast(inputs, calls.typed, state);
  }
  // The bench shows how it would end, since that is the step with the most to it.
  const resolved = resolve('record');
  const results = calls.over(resolved.computed);
  const dice = given.against(resolved.next.terms);
  const consequences = useConsequences(`${key}/consequences`, resolved.consequences);

  function action(step: Step, values: Values<typeof castFields>): Action | undefined {
    const needsRoll = ritual ? step === 'go-on' : step === 'record';
    if ((needsRoll || dice.begun) && !resolved.next.before.botched && !dice.demand()) return undefined;
    if (!results.ready()) return undefined;
    const { type, data } = resolve(step, values);
    const settled = consequences.onto(data);
    return type && settled && actionOf(type, settled);
  }

  return { key, ritual, form, choices, dice, results, consequences, setBearer, resolved, resolve, action };
}

export type Cast = ReturnType<typeof useCast>;
