// An Effect that takes more than one roll.
import type { Score } from '@/rule-sets/ascension/rules/d10';

export const DISRUPTION_DIFFICULTY = 8;

interface Step extends Score {
  /** The continuation penalty rose by one for this roll. */
  harder: boolean;
  /** The mage paid to save a botch. */
  saved: boolean;
}

export interface Progress {
  stored: number;
  penalty: number;
  /** How many Arete rolls have counted. */
  rolls: number;
  saveUsed: boolean;
  botched: boolean;
  lastScored: boolean;
}

export const UNBEGUN: Progress = {
  stored: 0,
  penalty: 0,
  rolls: 0,
  saveUsed: false,
  botched: false,
  lastScored: false,
};

/** No roll counts once the Effect has botched. */
export function advanced(before: Progress, { successes, botch, harder, saved }: Step): Progress {
  if (before.botched) return before;
  const after = { ...before, penalty: before.penalty + Number(harder), rolls: before.rolls + 1, lastScored: false };
  if (!botch) return { ...after, stored: before.stored + successes, lastScored: successes > 0 };
  if (saved && !before.saveUsed) return { ...after, stored: Math.max(0, before.stored - 1), saveUsed: true };
  return disrupted(after);
}

export const disrupted = (before: Progress): Progress => ({ ...before, stored: 0, botched: true });

/** Whether the next roll takes the penalty. A saved botch scored nothing, so this is its +1 too. */
export const nextIsHarder = ({ rolls, lastScored }: Progress, planned: boolean): boolean =>
  rolls > 0 && !(planned && lastScored);
