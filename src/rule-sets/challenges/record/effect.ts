// What a rating buys, and on whom it falls. A cast and a concert both end here.
import type { Values } from '@/basics/fields';
import { joinReceipts } from '@/basics/receipt';
import { lastWord, type Overrides } from '@/basics/resolution';
import { lasting } from '@/basics/rulings';
import { counted } from '@/basics/words';
import { suffers } from '@/chronicle/pools/consequences';
import { bearerOf, onPerson, onScene, type Bearer, type Chronicle } from '@/chronicle/state';
import type { Vulgarity } from '@/rule-sets/ascension/rules/paradox';
import { spheresInWords, type Spheres } from '@/rule-sets/ascension/rules/spheres';
import { power, sharesOf, workingSphere } from '@/rule-sets/challenges/rules/power';
import { ratingNeeded } from '@/rule-sets/challenges/rules/reach';
import { effectFields, type aimFields, type detailFields } from './fields';

export const effectResults = { rating: effectFields.rating, duration: effectFields.duration };

export interface EffectInputs extends Partial<Values<typeof detailFields & typeof aimFields>> {
  /** Whom it falls on, besides anyone who resists it. */
  targets?: readonly string[];
  /** Who or what carries the timer, if not the targets or the mage. */
  bearer?: Bearer;
  /** Where it lies if nobody is named. */
  scene: string;
}

interface Cast {
  /** Known before the throw, and kept in the entry of a failure, for a correction. */
  rating?: number;
  failed: boolean;
  spheres?: Spheres;
  vulgarity: Vulgarity;
  mage?: string;
  resisting?: string;
}

export function effectOf(
  { scene, bearer: chosen, ...inputs }: EffectInputs,
  { failed, spheres = {}, vulgarity, mage, resisting, ...cast }: Cast,
  overrides: Overrides<typeof effectResults>,
  state: Chronicle,
) {
  const word = lastWord(effectResults, overrides);
  const { immediate = false, deed = 'none', heals = 'lethal', split = false, attack, judgement } = inputs;
  const rating = failed ? cast.rating : word.on('rating', cast.rating);
  const sphere = inputs.sphere ?? workingSphere(spheres);
  const does = rating ? power({ ...inputs, sphere, rating, vulgarity }) : undefined;
  const lasts = lasting(does?.duration ?? 'instant', state.rulings);
  const duration = failed || immediate ? lasts : word.on('duration', lasts);

  const targets = [...new Set([...(resisting === undefined ? [] : [resisting]), ...(inputs.targets ?? [])])];
  const people = targets.length > 0 || mage === undefined ? targets : [mage];
  const [bearer = onScene(scene), ...alsoOn] = chosen && bearerOf(state, chosen) ? [chosen] : people.map(onPerson);

  const wounds = does && !failed && deed !== 'none';
  const touched = deed === 'heal' ? people : targets;
  const shares = wounds
    ? sharesOf(deed === 'heal' ? does.healing : does.damage, Math.max(1, touched.length), split)
    : [];
  const consequences = shares.flatMap((share, place) =>
    deed === 'heal'
      ? suffers(touched[place], heals, -share)
      : suffers(touched[place], does?.aggravated ? 'aggravated' : 'lethal', share),
  );

  const needed = ratingNeeded(inputs);
  const most = does && !(wounds && split) && does.people !== 'any' ? does.people : Infinity;
  const warnings = [
    ...(rating && rating < needed ? [`Reaching that far needs rating ${needed}, not ${rating}.`] : []),
    ...(targets.length > most
      ? [`Rating ${rating} affects ${counted(most, 'person', 'people')}, not ${targets.length}.`]
      : []),
  ];
  const others = targets.filter((each) => each !== resisting);
  const label = inputs.label ?? spheresInWords(spheres);
  const manner = { sphere: inputs.sphere, attack, judgement, deed, heals, split };
  return {
    data: {
      label,
      rating: rating ?? 0,
      duration,
      immediate,
      bearer,
      alsoOn,
      manner,
      ...(others.length > 0 && { targets: others }),
    },
    computed: word.computed,
    receipt: joinReceipts(failed ? {} : (does?.receipt ?? {}), { overrides: word.overridden() }),
    warnings: failed ? [] : warnings,
    consequences,
    does,
  };
}

export type Effect = ReturnType<typeof effectOf>;
