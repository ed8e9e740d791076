import { standingData } from '@/chronicle/log/earlier';
import type { Journal } from '@/chronicle/log/journal';
import { traitOf } from '@/chronicle/people/traits';
import { arete } from '@/rule-sets/ascension/record/traits';
import { MODIFIER_IDS } from '@/rule-sets/dusk/rules/difficulty';
import { castEffect } from './entries';

/** The parts of a plan that belong to one mage at one moment, and not to the Effect. */
export const CIRCUMSTANCES = [...MODIFIER_IDS, 'ownModifier', 'resisted'] as const;

/** A mage's Effects, newest first, each without the circumstances of its casting. */
export function* earlierEffects(journal: Journal, caster: string) {
  const blanks = Object.fromEntries(CIRCUMSTANCES.map((name) => [name, undefined]));
  for (const { mage, name, plan, targets = [] } of standingData(journal, castEffect)) {
    // Arete comes from the sheet, if it is there.
    const dots = traitOf(journal.state.people[caster], arete) === undefined ? plan.arete : undefined;
    if (mage !== caster) continue;
    const named = targets.flatMap((person) => (journal.state.people[person] ? { person } : []));
    yield { name, plan: { ...plan, ...blanks, arete: dots, name, named } };
  }
}
