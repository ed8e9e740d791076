import type { Rulings } from '@/basics/rulings';
import { standingData } from '@/chronicle/log/earlier';
import type { Journal } from '@/chronicle/log/journal';
import { countOf, prolongedBy } from '@/rule-sets/sorcery/rules/cast';
import { castSorcery, UNNAMED, type Cast } from './entries';

/** A cast that was recorded with no plan still tells its cost, and its duration before any doubling. */
function planOf({ spell, cost, plan, duration, bonuses }: Cast, rulings: Rulings) {
  const lasts = plan?.lasts ?? prolongedBy(duration, 2 ** -countOf(bonuses, 'duration'), rulings);
  return { spell, cost, lasts, spellRank: plan?.spellRank, known: plan?.known, maxCost: plan?.maxCost };
}
export type Plan = ReturnType<typeof planOf> & { target?: string };

/** The spells that a sorcerer has cast by name, newest first. */
export function* earlierSpells(journal: Journal, sorcerer: string): Generator<{ name: string; plan: Plan }> {
  for (const cast of standingData(journal, castSorcery)) {
    if (cast.sorcerer !== sorcerer || cast.spell === UNNAMED) continue;
    // With added targets, an entry names the sorcerer as the first.
    const target = cast.target === sorcerer ? undefined : journal.state.people[cast.target ?? '']?.id;
    yield { name: cast.spell, plan: { ...planOf(cast, journal.state.rulings), target } };
  }
}
