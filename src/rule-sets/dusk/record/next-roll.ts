// The first half of resolving a cast: what the next roll is made against, and how it comes out.
import { flag, whole } from '@/basics/fields';
import { atLeastNone, heldTo } from '@/basics/numbers';
import { joinReceipts, sum, workings } from '@/basics/receipt';
import { lastWord, type Overrides } from '@/basics/resolution';
import { ruled, turnSeconds, type Rulings } from '@/basics/rulings';
import { difficultyField } from '@/rule-sets/ascension/rules/d10';
import { readRoll, type GivenRoll } from '@/rule-sets/ascension/rules/roll';
import { castDifficulty } from '@/rule-sets/dusk/rules/difficulty';
import { nextIsHarder, UNBEGUN } from '@/rule-sets/dusk/rules/going-on';
import { castingOf, requiredBy, type Plan } from '@/rule-sets/dusk/rules/plan';
import { requiredField } from './entries';
import { progressOf, type AreteRoll, type Ritual } from './rituals';

export const termFields = {
  harder: flag('This roll takes +1 for going on'),
  difficulty: difficultyField,
  threshold: whole('Threshold', 0, 99),
  required: requiredField,
};

export interface RollInputs {
  quintessence?: number;
  willpower?: boolean;
  roll?: GivenRoll;
}

/** What the rules ask, moved as far as the ST moved it at earlier rolls. */
function asAgreed(worked: ReturnType<typeof castDifficulty>, calls: Ritual['calls']) {
  const moved = (label: string, own: number, by = 0, more = 0, limit = atLeastNone) =>
    sum(
      label.toLowerCase(),
      [
        { label, value: own },
        { label: 'your earlier call', value: by },
        { label: 'points past 10:', value: more },
      ],
      limit,
    );
  const past = atLeastNone(worked.difficulty + (calls?.difficulty ?? 0) - 10);
  const difficulty = moved('Difficulty', worked.difficulty, calls?.difficulty, 0, (total) => heldTo(total, 2, 10));
  const threshold = moved('Threshold', worked.threshold, calls?.threshold, past);
  return {
    difficulty: difficulty.result.value,
    threshold: threshold.result.value,
    receipt: joinReceipts(worked.receipt, { sums: workings(difficulty, threshold) }),
  };
}

export function nextRoll(
  {
    plan,
    ritual,
    quintessence = 0,
    willpower = false,
    roll: given,
  }: RollInputs & { plan: Partial<Plan>; ritual?: Ritual },
  overrides: Overrides<typeof termFields>,
  rulings: Rulings,
) {
  const word = lastWord(termFields, overrides);
  const before = ritual ? progressOf(ritual) : UNBEGUN;
  const harder = word.on('harder', nextIsHarder(before, plan.planned ?? false));
  const casting = castingOf(plan, quintessence);
  const penalty = before.penalty + Number(harder);
  const worked = casting && asAgreed(castDifficulty({ ...casting, penalty }, rulings), ritual?.calls);
  const difficulty = word.on('difficulty', worked?.difficulty);
  const threshold = word.on('threshold', worked?.threshold ?? 0);
  const needed = requiredBy(plan);
  // A figure that the ST set at an earlier roll holds, and moves with any change to the plan.
  const agreed = ritual ? ritual.required - requiredBy(ritual.plan).result.value : 0;
  const required = word.on('required', heldTo(needed.result.value + agreed, 1, 999));

  const terms = { pool: plan.arete, difficulty, threshold, willpower };
  const read = readRoll(before.botched ? {} : given, terms, rulings);
  const turn = ruled(rulings, turnSeconds);
  const roll: AreteRoll | undefined =
    read.rolled && difficulty !== undefined
      ? { ...read.rolled, difficulty, threshold, willpower, quintessence, harder, saved: false, turn }
      : undefined;
  const shift = (name: 'difficulty' | 'threshold', used: number | undefined) =>
    (ritual?.calls?.[name] ?? 0) + (worked && used !== undefined ? used - worked[name] : 0);

  return {
    before,
    casting,
    needed,
    required,
    terms,
    roll,
    read,
    /** How far the ST has moved the terms in all, for the rolls to come. */
    calls: { difficulty: shift('difficulty', difficulty), threshold: shift('threshold', threshold) },
    computed: word.computed,
    receipt: joinReceipts(worked?.receipt ?? {}, { overrides: word.overridden() }),
  };
}
