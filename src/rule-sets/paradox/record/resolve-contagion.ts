import * as v from 'valibot';
import { sample, seeded } from '@/basics/random';
import { joinReceipts } from '@/basics/receipt';
import { lastWord, type Overrides, type Resolution } from '@/basics/resolution';
import { roster } from '@/chronicle/people/people';
import { personRef } from '@/chronicle/references';
import type { Chronicle, Person } from '@/chronicle/state';
import { kept, type TakenTest } from '@/rule-sets/awakening/record/card-test';
import { mayHaveGnosis } from '@/rule-sets/awakening/record/traits';
import { sceneOfCast, type CastInputs } from './bad-cast';
import type { Contagion } from './bedlam-entries';

export const contagionResults = { victim: v.optional(personRef('Victim')) };

interface ContagionInputs {
  wisdomTest?: TakenTest;
  /** By person: the ST's word on who is in range. Otherwise it is those in the caster's scene. */
  range?: Record<string, boolean>;
  /** The victim's Resolve + Composure. */
  resistance?: TakenTest;
  /** Decides the random victim. */
  seed: number;
}

export interface ResolvedContagion extends Resolution<Contagion, typeof contagionResults> {
  outcome: 'untested' | 'passed' | 'nobody in range' | 'to be resisted' | 'resisted' | 'caught';
  /** After a failure, the other mages, with those of the caster's scene first. */
  mages: { person: Person; inRange: boolean }[];
  victim: Person | undefined;
}

function outcomeOf({ wisdomTest, resistance }: ContagionInputs, victim?: Person): ResolvedContagion['outcome'] {
  if (!wisdomTest) return 'untested';
  if (wisdomTest.successes > 0) return 'passed';
  if (!victim) return 'nobody in range';
  if (!resistance) return 'to be resisted';
  return resistance.successes > 0 ? 'resisted' : 'caught';
}

function unfitVictim(victim: Person | undefined, caster: string | undefined): string[] {
  if (victim && victim.id === caster) return ['Bedlam spreads only to another mage.'];
  return victim && !mayHaveGnosis(victim) ? [`By their sheet, ${victim.name} is no mage of this game.`] : [];
}

/** Whether a Bedlam spreads: the caster's Wisdom test, then a victim, then their resistance. */
export function resolveContagion(
  inputs: CastInputs & ContagionInputs,
  overrides: Overrides<typeof contagionResults>,
  state: Chronicle,
): ResolvedContagion {
  const { mage, wisdomTest, range = {} } = inputs;
  const word = lastWord(contagionResults, overrides);
  const scene = sceneOfCast(state, inputs);
  const failed = wisdomTest?.successes === 0;
  const mages = (failed ? roster(state) : [])
    .filter((person) => person.id !== mage && mayHaveGnosis(person))
    .sort((a, b) => Number(b.scene === scene) - Number(a.scene === scene))
    .map((person) => ({ person, inRange: range[person.id] ?? person.scene === scene }));
  const within = mages.filter(({ inRange }) => inRange);
  const [drawn] = sample(within, 1, seeded(inputs.seed));
  const victim = failed ? state.people[word.on('victim', drawn?.person.id) ?? ''] : undefined;
  const resistance = victim && inputs.resistance;
  const outcome = outcomeOf(inputs, victim);
  const receipt = joinReceipts(wisdomTest?.receipt ?? {}, resistance?.receipt ?? {});
  return {
    data:
      wisdomTest && outcome !== 'to be resisted'
        ? {
            wisdomTest: kept(wisdomTest),
            victim: victim?.id,
            resistance: resistance && kept(resistance),
            spreadsTo: outcome === 'caught' ? victim?.id : undefined,
            receipt,
          }
        : undefined,
    computed: word.computed,
    receipt,
    warnings: unfitVictim(victim, mage),
    outcome,
    mages,
    victim,
  };
}
