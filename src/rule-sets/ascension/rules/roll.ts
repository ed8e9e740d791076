// From what the ST gives of a d10 roll to the roll that an entry keeps.
import { joinReceipts, type Receipt } from '@/basics/receipt';
import { lastWord } from '@/basics/resolution';
import type { Rulings } from '@/basics/rulings';
import { counted } from '@/basics/words';
import { judgeRoll, rolledSchema, type Rolled, type RollTerms } from './d10';

/** The faces, or a bare count, or a botch. A count or botch beside faces overrides what they show. */
export type GivenRoll = Partial<Rolled>;

/** Faces cannot be read until there is a difficulty. */
export type PoolTerms = Partial<RollTerms> & { pool?: number };

export const scoreFields = { successes: rolledSchema.entries.successes, botch: rolledSchema.entries.botch };

export function readRoll({ dice, ...called }: GivenRoll = {}, terms: PoolTerms, rulings: Rulings) {
  const { pool, difficulty } = terms;
  const judged = dice && difficulty !== undefined ? judgeRoll({ ...terms, difficulty, dice }, rulings) : undefined;
  const word = lastWord(scoreFields, called);
  const [successes, botch] = [word.on('successes', judged?.successes), word.on('botch', judged?.botch)];
  const decided = botch ? { successes: 0, botch } : successes === undefined ? undefined : { successes, botch: false };
  const rolled: Rolled | undefined = decided && { ...(dice && { dice }), ...decided };
  const receipt: Receipt = joinReceipts(judged?.receipt ?? {}, { overrides: word.overridden() });
  const miscounted = dice !== undefined && pool !== undefined && dice.length !== pool;
  return {
    rolled,
    judged,
    receipt,
    warning: miscounted ? `${counted(dice.length, 'die', 'dice')} given, but the pool is ${pool}.` : undefined,
  };
}
