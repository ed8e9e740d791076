// One casting on the bench: a new one, or an open ritual. Each stage's result is the next one's default.
import * as v from 'valibot';
import { choice, flag, whole } from '@/basics/fields';
import { joinReceipts } from '@/basics/receipt';
import { lasting, ruled, turnSeconds } from '@/basics/rulings';
import { bearerSchema } from '@/chronicle/references';
import { bearerOf } from '@/chronicle/state';
import { useDiceRoll } from '@/rule-sets/ascension/panel/dice-roll';
import { arete, spheresOf } from '@/rule-sets/ascension/record/traits';
import { difficultyField } from '@/rule-sets/ascension/rules/d10';
import { lackOfSpheres } from '@/rule-sets/ascension/rules/spheres';
import { mageField, nameField, outcomeFields, requiredField } from '@/rule-sets/dusk/record/entries';
import { openRituals, progressOf, type AreteRoll, type Ritual } from '@/rule-sets/dusk/record/rituals';
import { castDifficulty } from '@/rule-sets/dusk/rules/difficulty';
import { advanced, endingOf, nextIsHarder, UNBEGUN } from '@/rule-sets/dusk/rules/going-on';
import { oddsOf } from '@/rule-sets/dusk/rules/odds';
import { castingOf, planFields, requiredBy, spendingOf } from '@/rule-sets/dusk/rules/plan';
import { paradoxOf, type Degree } from '@/rule-sets/dusk/rules/result';
import { delivered } from '@/rule-sets/dusk/rules/spending';
import { useDraft } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { useForm } from '@/ui/forms/use-form';
import { useResults } from '@/ui/forms/use-overrides';

export const NEW_CAST = 'dusk/cast';
export const castFields = { mage: mageField, name: v.optional(nameField), ...planFields };

const choiceFields = {
  quintessence: choice('Quintessence', ['0', '1', '2', '3']),
  willpower: flag('Willpower'),
  harder: flag('This roll takes +1 for going on'),
};
const termFields = {
  difficulty: difficultyField,
  threshold: whole('Threshold', 0, 99),
  required: requiredField,
};
const { degree: degreeField, ...consequenceFields } = outcomeFields;
const verdictFields = { degree: degreeField };
const wantedBearer = v.nullable(bearerSchema);

export function useCast(ritual: Ritual | undefined) {
  const state = useChronicle();
  const key = ritual ? `dusk/${ritual.id}` : NEW_CAST;
  const form = useForm(
    key,
    castFields,
    ritual
      ? { defaults: { ...ritual.plan, mage: ritual.mage, name: ritual.name } }
      : { defaults: { vulgarity: 'coincidental', feat: 'simple' }, fills: { mage: { arete } } },
  );
  const plan = form.values;
  const mage = state.people[plan.mage ?? ''];
  const [wanted, setBearer] = useDraft(`${key}/on`, wantedBearer, ritual?.on ?? null);
  const on = wanted && bearerOf(state, wanted) ? wanted : undefined;

  const before = ritual ? progressOf(ritual) : UNBEGUN;
  const choices = useForm(`${key}/choices`, choiceFields, {
    defaults: { quintessence: '0', harder: nextIsHarder(before, plan.planned ?? false) },
  });
  const { willpower = false, harder = false } = choices.values;
  const quintessence = Number(choices.values.quintessence ?? 0);
  const casting = castingOf(plan, quintessence);
  const worked = casting && castDifficulty({ ...casting, penalty: before.penalty + Number(harder) }, state.rulings);
  const needed = requiredBy(plan);
  // A figure that the ST set at an earlier roll holds, and moves with any change to the plan.
  const agreed = ritual ? ritual.required - requiredBy(ritual.plan).result.value : 0;
  const terms = useResults(`${key}/terms`, termFields, {
    ...worked,
    threshold: worked?.threshold ?? 0,
    required: Math.max(1, needed.result.value + agreed),
  });
  const { difficulty, threshold, required } = terms.values;
  const goal = { required: required ?? 1, resisted: plan.resisted, allOrNothing: plan.allOrNothing };

  const dice = useDiceRoll(`${key}/dice`, { pool: plan.arete, difficulty, threshold, willpower });
  const roll: AreteRoll | undefined =
    dice.rolled && terms.complete && !before.botched
      ? {
          ...dice.rolled,
          ...terms.complete,
          willpower,
          quintessence,
          harder,
          saved: false,
          turn: ruled(state.rulings, turnSeconds),
        }
      : undefined;
  const after = roll ? advanced(before, roll) : before;
  const ending = casting && (roll ?? ritual) && endingOf(after, { ...casting, ...goal });

  const verdict = useResults(`${key}/verdict`, verdictFields, { degree: ending?.degree });
  const spending = spendingOf(plan);
  const follows = (degree: Degree | undefined) => {
    if (!casting || !ending || !degree) return undefined;
    const given = delivered(degree, goal.required - ending.successes, spending);
    const price = paradoxOf({ ...casting, botch: degree === 'botch', rolls: after.rolls });
    return { ...given, ...price, lasts: lasting(given.lasts, state.rulings) };
  };
  const due = follows(verdict.values.degree);
  const outcome = useResults(`${key}/outcome`, consequenceFields, due);

  const known = spheresOf(mage);
  const other = !ritual && openRituals(state).find((each) => each.mage === mage?.id);

  return {
    key,
    casting,
    ritual,
    form,
    mage,
    known,
    on,
    setBearer,
    spending,
    before,
    choices,
    terms,
    dice,
    roll,
    ending,
    verdict,
    outcome,
    follows,
    due,
    odds:
      plan.arete && terms.complete
        ? oddsOf({ ...terms.complete, ...goal, pool: plan.arete, willpower, stored: before.stored }, state.rulings)
        : undefined,
    warnings: [
      ...lackOfSpheres(mage?.name ?? '', plan.spheres ?? {}, known),
      ...(other ? [`${mage?.name} is still casting ${other.name}.`] : []),
    ],
    needed,
    rollReceipt: joinReceipts(worked?.receipt ?? {}, { overrides: terms.overrides }),
    outcomeReceipt: joinReceipts({
      sums: due && due.paradox > 0 ? [due.working] : [],
      overrides: [...verdict.overrides, ...outcome.overrides],
    }),
  };
}

export type Cast = ReturnType<typeof useCast>;
