// What a mage sets out to do, as the ST types it. An open ritual keeps its plan, which may change between rolls.
import * as v from 'valibot';
import { choice, flag, length, whole, type Field } from '@/basics/fields';
import type { Term } from '@/basics/receipt';
import { capitalised } from '@/basics/words';
import { MOST_DICE } from '@/rule-sets/ascension/rules/d10';
import { VULGARITIES } from '@/rule-sets/ascension/rules/paradox';
import { sphereLevels, spheresField } from '@/rule-sets/ascension/rules/spheres';
import { MODIFIER_IDS, MODIFIERS, type Casting, type ModifierId } from './difficulty';
import { FEAT_IDS, featCostInWords, FEATS, isGreat, requiredFor, type Spending } from './spending';

const MOST_COUNT = 99;
const count = (label: string, most = MOST_COUNT) => v.optional(whole(label, 0, most));

const modifierFields = Object.fromEntries(
  MODIFIER_IDS.map((id) => [id, v.optional(whole(MODIFIERS[id].label, -3, 3))]),
) as Record<ModifierId, v.OptionalSchema<Field<number>, undefined>>;

const featLabels = FEAT_IDS.map((id) => [
  id,
  id === 'none' ? 'Damage only' : `${capitalised(id)} (${featCostInWords(id)})`,
]);

export const planFields = {
  arete: v.optional(whole('Arete', 1, MOST_DICE)),
  spheres: spheresField('Spheres'),
  vulgarity: choice('Vulgarity', VULGARITIES),
  ...modifierFields,
  ownModifier: v.optional(whole('Your own modifier', -20, 20)),
  feat: choice('Feat', FEAT_IDS, Object.fromEntries(featLabels) as Record<string, string>),
  featCost: count('Feat cost'),
  damage: count('On damage'),
  damageBy: v.optional(choice('Done by', ['forces', 'mind', 'other'])),
  aggravated: flag('Aggravated'),
  targets: count('Targets'),
  area: count('On area'),
  duration: count('Duration'),
  enchanting: flag('Enchants an item'),
  range: count('Range', 6),
  time: count('Reach in Time', 10),
  resisted: count('Resisted'),
  allOrNothing: flag('All or nothing'),
  planned: flag('Planned ritual'),
  interval: v.optional(length('Time for each roll')),
};

export const planSchema = v.object(planFields);
export type Plan = v.InferOutput<typeof planSchema>;

/**
 * A plan with Skein's choice for what the ST has left open. `others` is how many targets are named besides the mage,
 * and `earlier` the plan at a ritual's last roll.
 */
export function settledPlan(plan: Partial<Plan>, others: number, earlier?: Plan) {
  // Direct damage uses no feat.
  const feat = plan.feat ?? (plan.damage ? 'none' : 'simple');
  const asBefore = earlier && isGreat(earlier.feat) === isGreat(feat);
  const { planned = false, aggravated = false, enchanting = false, allOrNothing = false } = plan;
  return {
    ...plan,
    planned,
    aggravated,
    enchanting,
    allOrNothing,
    feat,
    greatFeat: plan.greatFeat ?? (asBefore ? earlier.greatFeat : isGreat(feat) ? 1 : undefined),
    targets: Math.min(MOST_COUNT, Math.max(plan.targets ?? 0, others)) || undefined,
  };
}

export const modifiersOf = (plan: Partial<Plan>, quintessence = 0): Term[] =>
  [
    ...MODIFIER_IDS.map((id) => ({ label: MODIFIERS[id].label, value: plan[id] ?? 0 })),
    { label: 'Your own', value: plan.ownModifier ?? 0 },
    { label: 'Quintessence', value: -quintessence },
  ].filter(({ value }) => value !== 0);

/** None until a Sphere is given. */
export function castingOf(plan: Partial<Plan>, quintessence = 0): Casting | undefined {
  const [highest] = sphereLevels(plan.spheres ?? {});
  if (!highest || !plan.vulgarity) return undefined;
  const modifiers = modifiersOf(plan, quintessence);
  return { sphere: highest.level, sphereName: capitalised(highest.sphere), vulgarity: plan.vulgarity, modifiers };
}

export function spendingOf(plan: Partial<Plan>): Spending {
  const likely = (['forces', 'mind'] as const).find((sphere) => plan.spheres?.[sphere]) ?? 'other';
  return { ...plan, sphere: plan.damageBy ?? likely };
}

export function requiredBy(plan: Partial<Plan>) {
  const { least, most } = FEATS[plan.feat ?? 'none'];
  const feat = least === most ? least : (plan.featCost ?? least);
  return requiredFor(feat, plan, Math.max(plan.range ?? 0, plan.time ?? 0));
}
