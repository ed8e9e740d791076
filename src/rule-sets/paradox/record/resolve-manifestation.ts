import type * as v from 'valibot';
import { lastWord, type Overrides } from '@/basics/resolution';
import type { Chronicle } from '@/chronicle/state';
import { entityOf } from '@/rule-sets/paradox/rules/manifestation';
import { badCast, type CastInputs, type ResolvedParadox } from './bad-cast';
import { paradoxFields, sentences, type recordManifestation } from './entries';

export const manifestationResults = { duration: paradoxFields.duration, within: paradoxFields.within };

export interface ManifestationInputs extends CastInputs {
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
