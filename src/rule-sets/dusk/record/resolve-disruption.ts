import type { Resolution } from '@/basics/resolution';
import type { Chronicle } from '@/chronicle/state';
import type { Rolled } from '@/rule-sets/ascension/rules/d10';
import { readRoll, type GivenRoll, type PoolTerms } from '@/rule-sets/ascension/rules/roll';
import { DISRUPTION_DIFFICULTY } from '@/rule-sets/dusk/rules/going-on';

/** `pool` is the mage's Willpower rating. The ST's last word is on the roll itself. */
export function resolveDisruption(
  { ritual, pool, roll: given }: { ritual: string; pool?: number; roll?: GivenRoll },
  state: Chronicle,
): Resolution<{ ritual: string; roll: Rolled; broken: boolean }> & { terms: PoolTerms } {
  const terms = { pool, difficulty: DISRUPTION_DIFFICULTY };
  const { rolled: roll, receipt, warning } = readRoll(given, terms, state.rulings);
  const data = roll && { ritual, roll, broken: roll.successes === 0 };
  return { data, computed: {}, receipt, warnings: warning ? [warning] : [], terms };
}
