import type * as v from 'valibot';
import { lastWord, type Overrides } from '@/basics/resolution';
import { comparable } from '@/basics/words';
import type { Chronicle } from '@/chronicle/state';
import { brandExamples, brandOf, suits, TAIL, tailStrength } from '@/rule-sets/paradox/rules/branding';
import { badCast, type CastInputs, type ResolvedParadox } from './bad-cast';
import { paradoxFields, type recordBranding } from './entries';

export const brandingResults = {
  duration: paradoxFields.duration,
  penalty: paradoxFields.penalty,
  feature: paradoxFields.feature,
  gives: paradoxFields.gives,
};

interface BrandingInputs extends CastInputs {
  /** The mage's, for a tail. */
  strength?: number;
}

type Resolved = ResolvedParadox<v.InferOutput<typeof recordBranding.schema>, typeof brandingResults>;

export function resolveBranding(
  inputs: BrandingInputs,
  overrides: Overrides<typeof brandingResults>,
  state: Chronicle,
) {
  const { vice, dots = 1, strength } = inputs;
  const cast = badCast('branding', inputs, state);
  const word = lastWord(brandingResults, overrides);
  const { name: brand, nimbus = false, seenBy, penaltyTo } = brandOf(dots);
  const examples = brandExamples(dots, vice);
  const fitting = vice && examples.find((each) => suits(each, vice));
  const feature = word.on('feature', fitting?.words);
  const picked = examples.find(({ words }) => comparable(words) === comparable(feature ?? ''));
  const hasTail = picked?.gives === TAIL;
  const gives = word.on('gives', hasTail && strength ? `Strength ${tailStrength(strength)}` : picked?.gives);
  const penalty = word.on('penalty', cast.figures.socialPenalty) ?? 0;
  const own = { brand, nimbus, seenBy, feature, gives, penalty, penaltyTo };
  const resolved: Resolved = {
    ...cast.with({
      own,
      duration: word.on('duration', cast.lasts),
      overridden: word.overridden(['duration', 'penalty', 'gives']),
    }),
    computed: word.computed,
  };
  return { ...resolved, ...own, examples, fitting, picked, hasTail };
}
