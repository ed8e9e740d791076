import type * as v from 'valibot';
import { unmarked } from '@/basics/direction';
import { TEXT_LIMIT } from '@/basics/fields';
import { lastWord, type Overrides } from '@/basics/resolution';
import { tidied } from '@/basics/words';
import type { Journal } from '@/chronicle/log/journal';
import { actionOf, withNewcomers, type Action } from '@/chronicle/log/write';
import { personId } from '@/chronicle/people/entries';
import type { Newcomer } from '@/chronicle/people/newcomers';
import { crowdNames, personNamed } from '@/chronicle/people/people';
import { kind, notes as notesTrait } from '@/chronicle/people/traits';
import { poolsOf } from '@/chronicle/pools/pool';
import { sceneOf, type Chronicle } from '@/chronicle/state';
import { DOPPELGANGER_DOTS, entityOf } from '@/rule-sets/paradox/rules/manifestation';
import { badCast, type CastInputs, type ResolvedParadox } from './bad-cast';
import { paradoxFields, sentences } from './entries';
import { bringIn, manifestationInForce, type recordManifestation } from './manifestation-entries';

export const manifestationResults = { duration: paradoxFields.duration, within: paradoxFields.within };

interface ManifestationInputs extends CastInputs {
  doppelganger?: boolean;
  name?: string;
  notes?: string;
}

type Resolved = ResolvedParadox<v.InferOutput<typeof recordManifestation.schema>, typeof manifestationResults>;

export function resolveManifestation(
  inputs: ManifestationInputs,
  overrides: Overrides<typeof manifestationResults>,
  state: Chronicle,
) {
  const { dots = 1, doppelganger, name, notes } = inputs;
  const cast = badCast('manifestation', inputs, state);
  const word = lastWord(manifestationResults, overrides);
  const { name: entity, rank, attributes, nature } = entityOf(dots, doppelganger);
  const powers = sentences(rank && `Rank ${rank}`, `Attribute dots ${attributes}`, nature);
  const own = { entity, powers, name, notes, within: word.on('within', cast.figures.withinYards) };
  const resolved: Resolved = {
    ...cast.with({ own, duration: word.on('duration', cast.lasts), overridden: word.overridden() }),
    computed: word.computed,
  };
  return { ...resolved, ...own };
}

/** The person that a Manifestation would be, beside its summoner. One that is the mage's equal has their numbers. */
function resolveEntity(effect: string, { engine, state }: Journal): Omit<Newcomer, 'id'> | undefined {
  const { facts, bearer, note } = manifestationInForce(state, effect) ?? {};
  if (facts?.paradox?.type !== 'manifestation' || !bearer) return undefined;
  const { dots, entity, name: given, more } = facts.paradox;
  const mage = state.people[bearer.id];
  const sort = entity.toLowerCase().replace(/^the mage’s /, '');
  const name = tidied(unmarked(given ?? (mage ? `${mage.name}’s ${sort}` : entity)));
  // What has gathered on the mage is theirs alone.
  const gathered = poolsOf(engine.sets).flatMap((pool) => (pool.kind === 'gathers' ? pool.figure.id : []));
  const numbers = Object.entries(dots === DOPPELGANGER_DOTS ? (mage?.traits ?? {}) : {}).filter(
    ([id, value]) => typeof value === 'number' && !gathered.includes(id),
  );
  const notes = unmarked(sentences(note, more)).slice(0, TEXT_LIMIT);
  return {
    name: (personNamed(state, name) && crowdNames(state, name, 1)[0]) ?? name,
    scene: sceneOf(state, bearer),
    traits: { ...Object.fromEntries(numbers), [kind.id]: 'other', [notesTrait.id]: notes },
  };
}

export const bringInAsPerson =
  (effect: string): Action =>
  (journal, stamp) => {
    const [entity, person] = [resolveEntity(effect, journal), personId(stamp.id)];
    return withNewcomers(entity ? [{ ...entity, id: person }] : [], actionOf(bringIn, { effect, person }))(
      journal,
      stamp,
    );
  };
