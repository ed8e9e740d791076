import * as v from 'valibot';
import { joinReceipts, workings } from '@/basics/receipt';
import type { Overrides, Resolution } from '@/basics/resolution';
import type { EntryType } from '@/chronicle/log/entry';
import { gains, spends, suffers, totalled, type Consequence } from '@/chronicle/pools/consequences';
import { willpowerPool } from '@/chronicle/pools/pool';
import { bearerOf, type Bearer, type Chronicle } from '@/chronicle/state';
import { paradoxPool, quintessencePool } from '@/rule-sets/ascension/record/pools';
import { spheresOf } from '@/rule-sets/ascension/record/traits';
import { lackOfSpheres, spheresInWords } from '@/rule-sets/ascension/rules/spheres';
import { oddsOf } from '@/rule-sets/dusk/rules/odds';
import { planSchema, settledPlan, type Plan } from '@/rule-sets/dusk/rules/plan';
import { endingOf } from './ending';
import { beginRitual, castEffect, continueRitual, outcomeFields } from './entries';
import { nextRoll, termFields, type RollInputs } from './next-roll';
import { openRituals } from './rituals';

export type Step = 'record' | 'go-on' | 'save' | 'give-up';
export const castResults = { ...termFields, ...outcomeFields };

export interface CastInputs extends RollInputs {
  step: Step;
  /** The id of the open ritual that this goes on with, or ends. */
  ritual?: string;
  mage?: string;
  name?: string;
  plan: Partial<Plan>;
  targets?: readonly string[];
  /** Who or what carries the timer, if not the targets or the mage. */
  on?: Bearer;
}

type DataOf<Type> = Type extends EntryType<infer Data> ? Data : never;
type CastData = DataOf<typeof beginRitual | typeof continueRitual | typeof castEffect>;

/** The steps that make sense now, the likeliest first. */
function stepsFor(inputs: CastInputs, next: ReturnType<typeof nextRoll>, done: boolean): Step[] {
  const { before, roll } = next;
  if (before.botched || roll?.botch) return before.botched || before.saveUsed ? ['record'] : ['record', 'save'];
  if (!inputs.ritual && !inputs.plan.planned) return roll ? ['record', 'go-on'] : ['record'];
  const giveUp: Step[] = inputs.ritual ? ['give-up'] : [];
  if (done) return ['record', 'go-on', ...giveUp];
  return roll || inputs.ritual ? ['go-on', 'record', ...giveUp] : ['go-on'];
}

/** One step of a casting, new or open. `type` is the entry that its `data` is for. */
export function resolveCast(inputs: CastInputs, overrides: Overrides<typeof castResults>, state: Chronicle) {
  const { step, quintessence = 0, willpower = false } = inputs;
  const ritual = state.sets.duskRituals[inputs.ritual ?? ''];
  const mage = ritual?.mage ?? inputs.mage;
  const targets = [...new Set(inputs.targets)];
  const plan = settledPlan(inputs.plan, targets.filter((each) => each !== mage).length, ritual?.plan);
  const next = nextRoll({ ...inputs, plan, ritual }, overrides, state.rulings);
  const ending = endingOf({ plan, ritual, next, gaveUp: step === 'give-up' }, overrides, state.rulings);
  const { before, required, terms } = next;
  const ends = step === 'record' || step === 'give-up';
  const saved = step === 'save' && next.roll?.botch === true && !before.saveUsed;
  const roll = next.roll && { ...next.roll, saved };

  // What is ticked for a roll is shown as spent ahead of it, but not by a step that can be taken without one.
  const pays = roll !== undefined || (!ritual && ends);
  const consequences: Consequence[] = totalled([
    ...spends(mage, willpowerPool, pays ? Number(willpower) + Number(saved) : 0),
    ...spends(mage, quintessencePool, pays ? quintessence : 0),
    ...(ends && ending ? gains(mage, paradoxPool, ending.paradox) : []),
    ...(ends && ending
      ? (targets.length > 0 ? targets : [undefined]).flatMap((each) => suffers(each, ending.damageType, ending.levels))
      : []),
  ]);
  const rollReceipt = joinReceipts({ sums: workings(next.needed) }, next.receipt, next.read.receipt);
  const receipt = joinReceipts(rollReceipt, ends ? (ending?.receipt ?? {}) : {});
  const on = inputs.on && bearerOf(state, inputs.on) ? inputs.on : undefined;

  function entry(): { type: EntryType<CastData>; data: CastData } | undefined {
    const whole = v.safeParse(planSchema, plan);
    if (!whole.success || !next.casting || mage === undefined || (inputs.ritual && !ritual)) return undefined;
    const name = inputs.name ?? spheresInWords(whole.output.spheres);
    const casting = { name, on, targets, plan: whole.output, required, receipt, consequences };
    if (ends) {
      if (!ending) return undefined;
      const { degree, successes, levels, damageType, lasts } = ending;
      const outcome = { degree, successes, levels, damageType, lasts, gaveUp: step === 'give-up' || undefined };
      return { type: castEffect, data: { ...casting, ...outcome, mage, ritual: ritual?.id, roll } };
    }
    const calls = { ...next.calls, lasts: overrides.lasts ?? ritual?.calls?.lasts };
    if (!ritual) return { type: beginRitual, data: { ...casting, calls, mage, roll } };
    return roll && { type: continueRitual, data: { ...casting, calls, ritual: ritual.id, roll } };
  }
  const { type, data } = entry() ?? {};

  const person = state.people[mage ?? ''];
  const other = ritual ? undefined : openRituals(state).find((each) => each.mage === mage);
  const { pool, difficulty } = terms;
  const resolution: Resolution<CastData, typeof castResults> = {
    data,
    computed: { ...next.computed, ...ending?.computed },
    receipt,
    warnings: [
      ...lackOfSpheres(person?.name ?? '', plan.spheres ?? {}, spheresOf(person)),
      ...(other ? [`${person?.name} is still casting ${other.name}.`] : []),
    ],
  };
  return {
    ...resolution,
    type,
    consequences,
    plan,
    on,
    next,
    ending,
    steps: stepsFor(inputs, next, ending?.degree === 'success' || ending?.degree === 'extraordinary'),
    odds:
      pool && difficulty !== undefined && !roll
        ? oddsOf({ ...plan, ...terms, pool, difficulty, required, stored: before.stored }, state.rulings)
        : undefined,
  };
}

export type CastResolution = ReturnType<typeof resolveCast>;
