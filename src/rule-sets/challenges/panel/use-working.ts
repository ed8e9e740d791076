// What is typed about a spell's effect.
import * as v from 'valibot';
import { bearerSchema } from '@/chronicle/references';
import type { Spheres } from '@/rule-sets/ascension/rules/spheres';
import { effectResults, type Effect, type EffectInputs } from '@/rule-sets/challenges/record/effect';
import { aimFields, detailFields } from '@/rule-sets/challenges/record/fields';
import { workingSphere } from '@/rule-sets/challenges/rules/power';
import { useDraft } from '@/store/drafts';
import { useSelectedScene } from '@/store/selected-scene';
import { useForm } from '@/ui/forms/use-form';
import { useOverrides } from '@/ui/forms/use-overrides';

export const PLAIN_MANNER = { attack: 'ordinary', judgement: 'neutral' } as const;
const chosenBearer = v.optional(bearerSchema);

/** What the spell is goes under `spellKey`, where it outlasts a change of mage, and the ST's calls under `key`. */
export function useWorking(
  key: string,
  spellKey: string,
  { spheres = {}, label }: { spheres?: Spheres; label?: string },
) {
  const scene = useSelectedScene();
  const details = useForm(`${spellKey}/details`, detailFields, {
    defaults: { ...PLAIN_MANNER, deed: 'none', heals: 'lethal', label, sphere: workingSphere(spheres) },
  });
  const aim = useForm(`${spellKey}/aim`, aimFields);
  const [bearer, chooseBearer] = useDraft(`${key}/bearer`, chosenBearer, undefined);
  const calls = useOverrides(`${key}/effect`, effectResults);
  const inputs: EffectInputs = { ...details.values, ...aim.values, bearer, scene };

  /** The controls for an effect that has been worked out from these inputs. */
  function over({ computed, does, data }: Effect) {
    const results = calls.over(computed);
    const readable = () => [details.insist(), aim.insist()].every(Boolean);
    return { details, aim, results, does, bearers: [data.bearer, ...data.alsoOn], chooseBearer, readable };
  }
  return { inputs, overrides: calls.typed, over };
}

export type Working = ReturnType<ReturnType<typeof useWorking>['over']>;
