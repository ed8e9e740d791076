import * as v from 'valibot';
import { choice, whole } from '@/basics/fields';
import { joinReceipts } from '@/basics/receipt';
import { lasting } from '@/basics/rulings';
import { bearerSchema } from '@/chronicle/references';
import { bearerOf, onPerson, onScene } from '@/chronicle/state';
import type { Vulgarity } from '@/rule-sets/ascension/rules/paradox';
import { SPHERES, type Spheres } from '@/rule-sets/ascension/rules/spheres';
import { effectFields } from '@/rule-sets/challenges/record/fields';
import { ATTACKS, JUDGEMENTS, power, workingSphere } from '@/rule-sets/challenges/rules/power';
import { LINKS, PARADOX_GAUNTLET, PLACES, ratingNeeded } from '@/rule-sets/challenges/rules/reach';
import { useDraft } from '@/store/drafts';
import { useSelectedScene } from '@/store/selected-scene';
import { useChronicle } from '@/store/store';
import { useForm } from '@/ui/forms/use-form';
import { useResults } from '@/ui/forms/use-overrides';

export const mannerFields = {
  sphere: v.optional(choice('Works through', SPHERES)),
  attack: choice('Attack', ATTACKS, {
    'living-body': 'Direct, on a living body',
    spirits: 'By summoned spirits',
    'natural-weapons': 'By a supernatural’s natural weapons',
    weakness: 'By the creature’s weakness',
  }),
  judgement: choice('Steers actions', JUDGEMENTS, {
    against: 'Against their judgement',
    neutral: 'Neither way',
    with: 'With their judgement',
  }),
  immediate: effectFields.immediate,
};
export const PLAIN_MANNER = { attack: 'ordinary', judgement: 'neutral' } as const;

export const aimFields = {
  place: v.optional(choice('The place is', PLACES)),
  link: v.optional(choice('Or the link is', LINKS)),
  gauntlet: v.optional(whole('Gauntlet', 1, PARADOX_GAUNTLET)),
  years: v.optional(whole('Years away', 0, 1_000_000)),
};

const detailFields = { label: v.optional(effectFields.label), ...mannerFields };
const chosenBearer = v.optional(bearerSchema);

interface Cast {
  rating?: number;
  spheres?: Spheres;
  vulgarity: Vulgarity;
  /** The person who bears the timer unless the ST says otherwise. */
  subject?: string;
  label?: string;
}

/** The effect that a rating buys, with whatever the ST changes in it. */
export function useWorking(key: string, { rating: computed, spheres = {}, vulgarity, subject, label }: Cast) {
  const state = useChronicle();
  const scene = useSelectedScene();
  const details = useForm(`${key}/details`, detailFields, {
    defaults: { ...PLAIN_MANNER, label, sphere: workingSphere(spheres) },
  });
  const aim = useForm(`${key}/aim`, aimFields);
  const [chosen, chooseBearer] = useDraft(`${key}/bearer`, chosenBearer, undefined);
  const strength = useResults(`${key}/rating`, { rating: effectFields.rating }, { rating: computed });
  const { rating } = strength.values;
  const does = rating ? power({ ...details.values, rating, vulgarity }) : undefined;
  const lasts = { duration: lasting(does?.duration ?? 'instant', state.rulings) };
  const timer = useResults(`${key}/duration`, { duration: effectFields.duration }, lasts);
  const bearerFor = (person: string | undefined) =>
    chosen && bearerOf(state, chosen) ? chosen : person === undefined ? onScene(scene) : onPerson(person);
  const isTimed = !details.values.immediate;
  const needed = ratingNeeded(aim.values);

  return {
    details,
    aim,
    strength,
    timer,
    does,
    bearer: bearerFor(subject),
    chooseBearer,
    warnings: rating && rating < needed ? [`Reaching that far needs rating ${needed}, not ${rating}.`] : [],
    receipt: joinReceipts(does?.receipt ?? {}, {
      overrides: [...strength.overrides, ...(isTimed ? timer.overrides : [])],
    }),
    /** The effect's part of an entry. One that is not cast keeps what it would have been, for a correction. */
    finish(person: string | undefined, unnamed: string, isCast: boolean) {
      const said = details.insist();
      const rated = isCast ? strength.insist() : { rating: computed ?? 0 };
      const timed = isCast && isTimed ? timer.insist() : lasts;
      if (!said || !rated || !timed) return undefined;
      return { label: said.label ?? unnamed, immediate: said.immediate, ...rated, ...timed, bearer: bearerFor(person) };
    },
  };
}

export type Working = ReturnType<typeof useWorking>;
