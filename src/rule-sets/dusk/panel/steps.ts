// What the ST can do with the casting on the bench, and the entry that each makes.
import * as v from 'valibot';
import type { Values } from '@/basics/fields';
import { joinReceipts, workings } from '@/basics/receipt';
import { actionOf, type Action } from '@/chronicle/log/write';
import { spheresInWords } from '@/rule-sets/ascension/rules/spheres';
import { beginRitual, castEffect, continueRitual } from '@/rule-sets/dusk/record/entries';
import { planSchema } from '@/rule-sets/dusk/rules/plan';
import type { Cast, castFields } from './use-cast';

export type Step = 'record' | 'go-on' | 'save' | 'give-up';

/** The steps that make sense now, with their buttons' words. The first is the likeliest, and Enter takes it. */
export function stepsFor({ ritual, form, before, roll, ending }: Cast): [Step, string][] {
  const record: [Step, string] = ['record', ritual ? 'End and record' : 'Record'];
  if (before.botched || roll?.botch) {
    const botch: [Step, string] = ['record', 'Record the botch'];
    return before.botched || before.saveUsed ? [botch] : [botch, ['save', 'Save the botch']];
  }
  const goOn: [Step, string] = ['go-on', roll || ritual ? 'Keep going' : 'Begin the ritual'];
  const done = ending?.degree === 'success' || ending?.degree === 'extraordinary';
  const giveUp: [Step, string][] = ritual ? [['give-up', 'Give up']] : [];
  if (!ritual && !form.values.planned) return roll ? [record, goOn] : [record];
  if (done) return [record, goOn, ...giveUp];
  return roll || ritual ? [goOn, record, ...giveUp] : [goOn];
}

export function actionFor(step: Step, cast: Cast, values: Values<typeof castFields>): Action | undefined {
  const { ritual, terms, dice, roll, ending, verdict, outcome, on } = cast;
  const needsRoll = ritual ? step === 'go-on' : step === 'record';
  if ((needsRoll || dice.begun) && !cast.before.botched && !dice.demand()) return undefined;
  if (!terms.complete) return undefined;

  const { mage, name = spheresInWords(values.spheres) } = values;
  const receipt = joinReceipts({ sums: workings(cast.needed) }, cast.rollReceipt, dice.receipt ?? {});
  const casting = { name, on, plan: v.parse(planSchema, values), required: terms.complete.required, receipt };
  if (step === 'go-on' || step === 'save') {
    const made = roll && { ...roll, saved: step === 'save' };
    if (!ritual) return actionOf(beginRitual, { ...casting, mage, roll: made });
    return made && actionOf(continueRitual, { ...casting, ritual: ritual.id, roll: made });
  }

  const due = step === 'give-up' ? cast.follows('failure') : cast.due;
  if (!due || !ending || !verdict.complete || !outcome.complete) return undefined;
  const ended = { ...casting, mage, ritual: ritual?.id, roll, damageType: due.damageType };
  if (step === 'give-up') {
    const { paradox } = outcome.complete;
    return actionOf(castEffect, { ...ended, ...due, paradox, degree: 'failure', successes: 0, gaveUp: true });
  }
  return actionOf(castEffect, {
    ...ended,
    ...verdict.complete,
    ...outcome.complete,
    successes: ending.successes,
    receipt: joinReceipts(receipt, cast.outcomeReceipt),
  });
}
