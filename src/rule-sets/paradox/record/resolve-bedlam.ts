import type * as v from 'valibot';
import { sample, seeded } from '@/basics/random';
import { lastWord, type Overrides, type Resolution } from '@/basics/resolution';
import { spends } from '@/chronicle/pools/consequences';
import { willpowerPool } from '@/chronicle/pools/pool';
import type { Chronicle } from '@/chronicle/state';
import { derangements, lapseCost, rightSeverity, type Severity } from '@/rule-sets/paradox/rules/bedlam';
import { badCast, type CastInputs, type ResolvedParadox } from './bad-cast';
import type { recordBedlam, recordLapse } from './bedlam-entries';
import { paradoxFields } from './entries';
import type { ResolvedContagion } from './resolve-contagion';

const { duration, penalty, derangement } = paradoxFields;
export const bedlamResults = { duration, penalty, derangement };

interface BedlamInputs extends CastInputs {
  /** With none, or no Wisdom test in it, that test is owed. */
  contagion?: ResolvedContagion;
  /** Decides the random derangement. */
  seed: number;
}

interface Bedlam extends ResolvedParadox<v.InferOutput<typeof recordBedlam.schema>, typeof bedlamResults> {
  severity: Severity | undefined;
  /** The derangements of that severity. */
  choices: string[];
  derangement: string | undefined;
  penalty: number | undefined;
}

export function resolveBedlam(
  inputs: BedlamInputs,
  overrides: Overrides<typeof bedlamResults>,
  state: Chronicle,
): Bedlam {
  const { contagion } = inputs;
  const cast = badCast('bedlam', inputs, state);
  const word = lastWord(bedlamResults, overrides);
  const { severity, castingPenalty } = cast.figures;
  const choices = severity ? derangements(severity) : [];
  const used = {
    derangement: word.on('derangement', sample(choices, 1, seeded(inputs.seed))[0]),
    penalty: word.on('penalty', castingPenalty),
  };
  const right = severity && rightSeverity(used.derangement ?? '', severity);
  return {
    ...cast.with({
      own:
        used.derangement === undefined || used.penalty === undefined || contagion?.outcome === 'to be resisted'
          ? undefined
          : { derangement: used.derangement, penalty: used.penalty, contagion: contagion?.data, waits: true },
      duration: word.on('duration', cast.lasts),
      overridden: word.overridden(['duration', 'penalty']),
      warnings: [
        ...(right ? [`These dots call for a ${severity} derangement, such as ${right}.`] : []),
        ...(contagion?.warnings ?? []),
      ],
    }),
    ...used,
    computed: word.computed,
    severity,
    choices,
  };
}

/** A player has played against the derangement of this Bedlam. */
export function resolveLapse(
  { effect }: { effect: string },
  state: Chronicle,
): Resolution<v.InferOutput<typeof recordLapse.schema>> {
  const { bearer, facts } = state.effects[effect] ?? {};
  const cost = facts?.paradox?.type === 'bedlam' ? lapseCost(facts.paradox.lapses) : undefined;
  const consequences = spends(bearer?.id, willpowerPool, Number(cost === 'willpower'));
  return {
    data: cost && bearer && { effect, person: bearer.id, cost, consequences },
    computed: {},
    receipt: { sums: [] },
    warnings: [],
  };
}
