import * as v from 'valibot';
import { choice, flag, type Values } from '@/basics/fields';
import type { Resolution } from '@/basics/resolution';
import { ruled } from '@/basics/rulings';
import { standingData } from '@/chronicle/log/earlier';
import type { Journal } from '@/chronicle/log/journal';
import { peopleIn } from '@/chronicle/people/people';
import { isSleeper } from '@/chronicle/people/traits';
import { spends, type Consequence } from '@/chronicle/pools/consequences';
import type { Chronicle, Person } from '@/chronicle/state';
import { manaIn, manaPool, manaSpent } from '@/rule-sets/awakening/record/pools';
import { spellsCastBy, type SpellPlan } from '@/rule-sets/awakening/record/resolve-spell';
import { ASPECTS, unnamedSpell } from '@/rule-sets/awakening/record/spell';
import { disbelief, SIGHTS, type Disbelief } from '@/rule-sets/unraveling/rules/disbelief';
import { unravelTotal } from '@/rule-sets/unraveling/rules/unraveling';
import { spellFields, startUnraveling } from './entries';

export const startFields = {
  ...spellFields,
  name: v.optional(spellFields.name),
  sight: choice('What the Sleepers saw', SIGHTS, {
    vulgar: 'Vulgar magic',
    improbable: 'Covert magic, but improbable',
    covert: 'Covert magic that could be chance',
    supernatural: 'Another creature’s power',
    anomaly: 'A Paradox Anomaly',
  }),
  seenCast: flag('They saw it cast'),
  mana: manaSpent,
};

interface StartInputs extends Partial<Values<typeof startFields>> {
  scene: string;
  /** The Sleepers of that scene who do not see it. */
  unseeing?: readonly string[];
}

export interface Start extends Resolution<v.InferOutput<typeof startUnraveling.schema>> {
  consequences: Consequence[];
  disbelief: Disbelief;
  /** Every Sleeper in the scene, and the ids of those who see it. */
  sleepers: Person[];
  witnesses: string[];
}

/** Sleepers see a spell. */
export function resolveStart(inputs: StartInputs, state: Chronicle): Start {
  const { scene, caster, potency, offstage = false, sight = 'vulgar', seenCast = true } = inputs;
  const unseeing = new Set(inputs.unseeing);
  const sleepers = peopleIn(state, scene).filter(isSleeper);
  const witnesses = sleepers.map(({ id }) => id).filter((id) => !unseeing.has(id));
  const verdict = disbelief(sight, seenCast);
  const name = inputs.name ?? unnamedSpell(state.people[caster ?? '']?.name);
  const total = ruled(state.rulings, unravelTotal);
  const consequences = spends(caster, manaPool, inputs.mana ?? 0);
  const data = { name, caster, offstage, scene, watchers: witnesses, total, sight, consequences };
  return {
    data: potency === undefined ? undefined : { ...data, potency },
    consequences,
    computed: {},
    receipt: { sums: [], notes: [verdict.reason] },
    warnings: verdict.triggered === 'no' ? [verdict.reason] : [],
    disbelief: verdict,
    sleepers,
    witnesses,
  };
}

function* started(journal: Journal, caster: string) {
  for (const { name, potency, sight, consequences, ...spell } of standingData(journal, startUnraveling)) {
    if (spell.caster === caster) yield { name, plan: { name, potency, sight, mana: manaIn(consequences) } };
  }
}

/** A caster's earlier spells, each as it fills this form: those started here, and then those cast whole. */
export function* earlierSpells(
  journal: Journal,
  caster: string,
): Generator<{ name: string; plan: Partial<Values<typeof startFields>> }> {
  yield* started(journal, caster);
  for (const { name, plan } of spellsCastBy(journal, caster)) {
    yield { name, plan: { name, potency: plan.potency, sight: plan.aspect, mana: plan.mana } };
  }
}

/** Those started here, as they fill the form for a whole spell. */
export function* startedAsPlans(journal: Journal, caster: string): Generator<{ name: string; plan: SpellPlan }> {
  for (const { name, plan } of started(journal, caster)) {
    const { sight, ...rest } = plan;
    yield { name, plan: { ...rest, aspect: ASPECTS.find((aspect) => aspect === sight) } };
  }
}
