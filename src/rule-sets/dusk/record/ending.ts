// The second half of resolving a cast: what the Effect comes to if it ends here.
import { joinReceipts } from '@/basics/receipt';
import { lastWord, type Overrides } from '@/basics/resolution';
import { lasting, type Rulings } from '@/basics/rulings';
import { advanced } from '@/rule-sets/dusk/rules/going-on';
import { spendingOf, type Plan } from '@/rule-sets/dusk/rules/plan';
import { paradoxOf, resultOf, works } from '@/rule-sets/dusk/rules/result';
import { delivered } from '@/rule-sets/dusk/rules/spending';
import { outcomeFields } from './entries';
import type { nextRoll } from './next-roll';
import type { Ritual } from './rituals';

interface Inputs {
  plan: Partial<Plan>;
  ritual?: Ritual;
  next: ReturnType<typeof nextRoll>;
  gaveUp: boolean;
}

/** None until there is a Sphere, and a roll or a ritual. Everything after the degree follows the ST's word on it. */
export function endingOf(
  { plan, ritual, next, gaveUp }: Inputs,
  overrides: Overrides<typeof outcomeFields>,
  rulings: Rulings,
) {
  const { casting, before, roll, required } = next;
  if (!casting || !(roll ?? ritual)) return undefined;
  const word = lastWord(outcomeFields, gaveUp ? {} : overrides);
  const after = roll ? advanced(before, roll) : before;
  // What was stored is still there if the ST sets this roll's botch aside.
  const gathered = resultOf((after.botched ? before : after).stored, { ...plan, required });
  const degree = word.on('degree', after.botched ? 'botch' : gaveUp ? 'failure' : gathered.degree);
  const successes = gaveUp || degree === 'botch' ? 0 : gathered.successes;
  const { levels, damageType, lasts: planned } = delivered(degree, required - successes, spendingOf(plan));
  const agreed = works(degree) ? ritual?.calls?.lasts : undefined;
  const lasts = word.on('lasts', agreed ?? lasting(planned, rulings));
  const { paradox, working } = paradoxOf({ ...casting, botch: degree === 'botch', rolls: after.rolls });
  const receipt = joinReceipts({ sums: paradox > 0 ? [working] : [], overrides: word.overridden() });
  return { degree, successes, levels, damageType, lasts, paradox, computed: word.computed, receipt };
}
