// A roll of ten-sided dice, as Dusk and hung spells make it.
import * as v from 'valibot';
import { choice, field, flag, inBounds, whole } from '@/basics/fields';
import { range } from '@/basics/numbers';
import { ok, refuse, type Result } from '@/basics/problem';
import type { Random } from '@/basics/random';
import { sum, workings, type Receipt } from '@/basics/receipt';
import { defineRuling, ruled, rulingsThatChanged, type Rulings } from '@/basics/rulings';
import { plainDigits, successesInWords } from '@/basics/words';

export const MOST_DICE = 100;

export const botchRuling = defineRuling({
  id: 'botch',
  title: 'What botches a d10 roll',
  reason: 'Editions differ. In the later one, any die that succeeds rules out a botch, even if a 1 then cancels it.',
  schema: choice('A botch is', ['no-successes', 'more-ones'], {
    'no-successes': 'A 1, and no die that succeeds',
    'more-ones': 'More 1s than dice that succeed',
  }),
  standard: 'no-successes',
});

/** What the dice are read against. */
export interface RollTerms {
  difficulty: number;
  willpower?: boolean;
  threshold?: number;
  /** 1s cancel nothing and cannot botch, as in a backlash. */
  plain?: boolean;
  /** Any die below this counts as showing it, as against anti-magic. */
  lift?: number;
}

/** A `cancelled` die would have succeeded but for a `one`. */
export type Mark = 'hit' | 'miss' | 'cancelled' | 'one';

export interface Score {
  successes: number;
  botch: boolean;
}

/** The outcome of a roll in which `hits` dice reached the difficulty and `ones` showed a 1. */
export function score(hits: number, ones: number, terms: RollTerms, rulings: Rulings): Score {
  const { willpower = false, threshold = 0 } = terms;
  const botch = !willpower && ones > hits && (hits === 0 || ruled(rulings, botchRuling) === 'more-ones');
  return { botch, successes: Math.max(0, Math.max(0, hits - ones) + Number(willpower) - threshold) };
}

export function judgeRoll(
  roll: RollTerms & { dice: readonly number[] },
  rulings: Rulings,
): Score & { marks: Mark[]; receipt: Receipt } {
  const { difficulty, willpower = false, threshold = 0, plain, lift = 0 } = roll;
  const marks = roll.dice.map((die): Mark => {
    if (die === 1 && !plain) return 'one';
    return Math.max(die, lift) >= difficulty ? 'hit' : 'miss';
  });
  const count = (mark: Mark) => marks.filter((each) => each === mark).length;
  const [hits, ones] = [count('hit'), count('one')];
  const cancelled = Math.min(hits, ones);
  for (let left = cancelled; left > 0; left--) marks[marks.lastIndexOf('hit')] = 'cancelled';

  const under = (these: Rulings) => score(hits, ones, roll, these);
  const outcome = under(rulings);
  const terms = [
    { label: 'Hits', value: hits },
    { label: 'cancelled', value: -cancelled },
    { label: 'Willpower', value: Number(willpower) },
    { label: 'threshold', value: -threshold },
  ];
  const working = sum('successes', terms, () => outcome.successes);
  const receipt = {
    sums: outcome.botch ? [] : workings(working),
    notes: outcome.botch ? [hits === 0 ? 'A 1 and no hit: a botch.' : 'More 1s than hits: a botch.'] : [],
    rulings: rulingsThatChanged(rulings, [botchRuling], under),
  };
  return { ...outcome, marks, receipt };
}

export const rollDice = (pool: number, random: Random): number[] =>
  range(1, Math.min(pool, MOST_DICE)).map(() => random(1, 10));

/** Reads "8 7 1" or "8,7,1". A ten is "10", or the "0" that the die shows. */
export function parseDice(typed: string): Result<number[]> {
  const words = plainDigits(typed)
    .split(/[\s,;、،]+/)
    .filter(Boolean);
  const wrong = words.find((word) => !/^(\d|10)$/.test(word));
  if (wrong !== undefined) {
    const advice = /^\d{3,}$/.test(wrong) ? 'Put a space between dice.' : 'Type 1 to 10, or 0 for ten.';
    return refuse('unknown-die', `“${wrong}” is not a face of a d10. ${advice}`);
  }
  if (words.length === 0) return refuse('no-dice', 'Type the faces, such as “8 7 1”.');
  if (words.length > MOST_DICE) return refuse('too-many-dice', `A roll has ${MOST_DICE} dice at most.`);
  return ok(words.map((word) => Number(word) || 10));
}

const faces = v.pipe(v.array(inBounds(1, 10)), v.maxLength(MOST_DICE));

export const difficultyField = whole('Difficulty', 2, 10);
export const successesField = whole('Successes', 0, 999);

export const diceField = (label: string) =>
  field<number[]>(faces, { label, control: 'text', format: (dice) => dice.join(' '), parse: parseDice });

/** A roll as an entry keeps it. The Log can correct its outcome; the faces, if any were given, are only evidence. */
export const rolledSchema = v.object({
  dice: v.optional(faces),
  successes: successesField,
  botch: flag('Botch'),
});
export type Rolled = v.InferOutput<typeof rolledSchema>;

/** "2 successes (8 7 3)", "botch". */
export const rolledInWords = ({ dice, successes, botch }: Rolled): string =>
  `${botch ? 'botch' : successesInWords(successes)}${dice?.length ? ` (${dice.join(' ')})` : ''}`;
