import type { Rulings } from '@/basics/rulings';
// An Effect that takes more than one roll.
import { judgeRoll, type Score } from '@/rule-sets/ascension/rules/d10';
import { castDifficulty, type Casting } from './difficulty';
import { paradoxOf, resultOf, type Goal } from './result';

export const DISRUPTION_DIFFICULTY = 8;

export interface Step extends Score {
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

/** How the Effect turns out if it ends here. */
export function endingOf({ stored, rolls, botched }: Progress, effect: Casting & Goal) {
  const result = botched ? { successes: 0, degree: 'botch' as const } : resultOf(stored, effect);
  return { ...result, ...paradoxOf({ ...effect, botch: botched, rolls }) };
}

interface WholeEffect extends Casting, Goal {
  planned?: boolean;
  rolls: readonly { dice: readonly number[]; willpower?: boolean; saved?: boolean }[];
}

/** Plays a whole Effect with nothing overridden. For the rule cases: the panel calls the same steps, a roll at a time. */
export function playEffect(effect: WholeEffect, rulings: Rulings) {
  let progress = UNBEGUN;
  const difficulties: number[] = [];
  for (const { dice, willpower = false, saved = false } of effect.rolls) {
    if (progress.botched) break;
    const harder = nextIsHarder(progress, effect.planned ?? false);
    const { difficulty, threshold } = castDifficulty(
      { ...effect, penalty: progress.penalty + Number(harder) },
      rulings,
    );
    progress = advanced(progress, { ...judgeRoll({ dice, willpower, difficulty, threshold }, rulings), harder, saved });
    difficulties.push(difficulty);
  }
  return { ...endingOf(progress, effect), difficulties };
}
