import { joinReceipts } from '@/basics/receipt';
import { lastWord, type Overrides } from '@/basics/resolution';
import { gains, spends, totalled } from '@/chronicle/pools/consequences';
import { willpowerPool } from '@/chronicle/pools/pool';
import type { Chronicle } from '@/chronicle/state';
import { paradoxPool } from '@/rule-sets/ascension/record/pools';
import { VULGARITIES } from '@/rule-sets/ascension/rules/paradox';
import { sphereLevels } from '@/rule-sets/ascension/rules/spheres';
import { concert, type ConcertMage } from '@/rule-sets/challenges/rules/concert';
import { botchParadox } from '@/rule-sets/challenges/rules/paradox';
import { standing } from '@/rule-sets/challenges/rules/test';
import { effectOf, effectResults, type EffectInputs } from './effect';
import { traumaField } from './entries';
import { outcomeField, type Part, type Plan } from './fields';
import { costsOf } from './resolve-test';
import { isRitualDone } from './rituals';

const verdictFields = { outcome: outcomeField, trauma: traumaField };
export const concertResults = { ...verdictFields, ...effectResults };

interface ConcertInputs {
  plan: Plan;
  /** The id of its ritual, if Skein timed one. */
  ritual?: string;
  /** Each mage's test, the leader's first. `escapes` is a Willpower offered against a botch. */
  mages: readonly { mage?: string; part: Part; escapes?: boolean }[];
  effect: EffectInputs;
}

export function resolveConcert(inputs: ConcertInputs, overrides: Overrides<typeof concertResults>, state: Chronicle) {
  const { plan, mages } = inputs;
  const word = lastWord(verdictFields, overrides);
  // It is as vulgar as any one mage made it.
  const vulgarity =
    VULGARITIES.findLast((each) => each === plan.vulgarity || mages.some(({ part }) => part.vulgarity === each)) ??
    plan.vulgarity;
  const tested = mages.map(({ part: { outcome, rating, paradox }, escapes }): ConcertMage => ({
    rating,
    escapes,
    ...(outcome === 'botch' ? { botched: true, botchParadox: paradox } : { ownParadox: paradox }),
  }));
  const among = (these: readonly ConcertMage[], leader: Partial<ConcertMage> = {}) =>
    concert({ ...plan, mages: these.map((each, place) => (place === 0 ? { ...each, ...leader } : each)) });
  const thrown = among(tested);
  const outcome = word.on('outcome', thrown.outcome);

  // Where the ST calls it otherwise, all that follows is worked out as though the tests had gone that way.
  const [leader] = mages;
  const unbotched = tested.map(({ rating, ownParadox }) => ({ rating, ownParadox }));
  const carried = among(unbotched).outcome === 'cast';
  const cast = among(unbotched, carried || !leader ? {} : { rating: standing(leader.part.test).rating });
  const botch = botchParadox(sphereLevels(plan.spheres)[0]?.level ?? 0, vulgarity, state.rulings);
  const called = {
    cast,
    failed: { ...cast, receipt: {} },
    botch: among(tested, { botched: true, botchParadox: botch.paradox }),
  };
  const result = outcome === thrown.outcome ? thrown : called[outcome];
  const trauma = plan.acolytes > 0 && word.on('trauma', result.acolyteTrauma);

  const failed = outcome !== 'cast';
  const resisting = mages.flatMap(({ part }) => part.test.resisted?.target ?? []);
  const effect = effectOf(
    {
      ...inputs.effect,
      label: inputs.effect.label ?? plan.label,
      targets: [...resisting, ...(inputs.effect.targets ?? [])],
    },
    { rating: cast.rating, failed, spheres: plan.spheres, vulgarity, mage: leader?.mage },
    overrides,
    state,
  );
  const parts = mages.map(({ mage, part, escapes = false }) => ({
    mage,
    part,
    escapes: escapes && outcome === 'botch',
  }));
  const consequences = totalled([
    ...parts.flatMap(({ mage, part, escapes }, place) => [
      ...costsOf(mage, part.test, part.outcome),
      ...spends(mage, willpowerPool, Number(escapes)),
      ...gains(mage, paradoxPool, result.paradox[place] ?? 0),
    ]),
    ...effect.consequences,
  ]);
  const receipt = joinReceipts(
    result === called.botch ? botch.receipt : {},
    result.receipt,
    { overrides: word.overridden() },
    effect.receipt,
  );
  const ritual = state.sets.concerts[inputs.ritual ?? ''];
  const early = ritual && !isRitualDone(state, ritual);
  const { kind, acolytes, spheres } = plan;
  const whole = { ritual: inputs.ritual, kind, acolytes, spheres, vulgarity, outcome, trauma };
  return {
    data: { ...whole, ...effect.data, mages: parts, receipt, consequences },
    computed: { ...word.computed, ...effect.computed },
    receipt,
    warnings: [...(early ? ['The ritual has not run its time.'] : []), ...effect.warnings],
    consequences,
    effect,
  };
}
