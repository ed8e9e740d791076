import type * as v from 'valibot';
import { lastWord, type Overrides } from '@/basics/resolution';
import { peopleIn } from '@/chronicle/people/people';
import { suffers } from '@/chronicle/pools/consequences';
import type { Chronicle } from '@/chronicle/state';
import { ANOMALY_PENALTY, anomalyEffects, REALM_OF } from '@/rule-sets/paradox/rules/anomaly';
import { realmsIn } from './agenda';
import { badCast, sceneOfCast, type CastInputs, type ResolvedParadox } from './bad-cast';
import { paradoxFields, type recordAnomaly } from './entries';

export const anomalyResults = {
  duration: paradoxFields.duration,
  radius: paradoxFields.radius,
  penalty: paradoxFields.penalty,
};

interface AnomalyInputs extends CastInputs {
  /** The places of the chosen effects among the realm's examples. Unless given, the first: its penalty to an Arcanum. */
  ticked?: readonly number[];
  /** An effect of the ST's own, and what a penalty of theirs applies to. */
  own?: string;
  to?: string;
}

type Resolved = ResolvedParadox<v.InferOutput<typeof recordAnomaly.schema>, typeof anomalyResults>;

export function resolveAnomaly(inputs: AnomalyInputs, overrides: Overrides<typeof anomalyResults>, state: Chronicle) {
  const { mage, path, dots = 1, ticked = [0] } = inputs;
  const cast = badCast('anomaly', inputs, state);
  const word = lastWord(anomalyResults, overrides);
  const scene = sceneOfCast(state, inputs);
  const realm = path && REALM_OF[path];
  const examples = realm ? anomalyEffects(realm, dots) : [];
  const chosen = examples.filter((_, index) => ticked.includes(index));
  const duration = word.on('duration', cast.lasts);
  const radius = word.on('radius', cast.figures.radiusYards);
  const penalty = word.on('penalty', ANOMALY_PENALTY);
  const modifiers = [...chosen.map(({ penaltyTo }) => penaltyTo), inputs.to].flatMap((to) =>
    to ? { to, value: penalty } : [],
  );
  const effects = [...chosen.map(({ words }) => words), inputs.own ?? []].flat();
  const resonance = chosen.some(({ outlasts }) => outlasts);
  // A mage who joins the roster with this entry is there too.
  const there = () => new Set([...peopleIn(state, scene).map(({ id }) => id), mage ?? []].flat());
  const resolved: Resolved = {
    ...cast.with({
      own: realm && radius !== undefined ? { scene, realm, radius, effects, modifiers, resonance } : undefined,
      duration,
      overridden: word.overridden(),
      consequences: chosen.flatMap(({ lethal }) =>
        lethal ? [...there()].flatMap((person) => suffers(person, 'lethal', lethal)) : [],
      ),
    }),
    computed: word.computed,
  };
  const already = realmsIn(state, scene);
  return { ...resolved, scene, realm, examples, ticked, radius, penalty, modifiers, resonance, already };
}
