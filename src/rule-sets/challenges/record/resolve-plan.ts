import { MINUTE, secondsInWords } from '@/basics/duration';
import { lastWord, type Overrides } from '@/basics/resolution';
import { counted } from '@/basics/words';
import type { Chronicle } from '@/chronicle/state';
import { spheresInWords } from '@/rule-sets/ascension/rules/spheres';
import { ritualMinutes } from '@/rule-sets/challenges/rules/concert';
import { ritualTime } from './entries';
import type { Plan } from './fields';
import { lacking } from './lacking';

export const planResults = { seconds: ritualTime };

/** A concert's `plan`, and the `data` that begins its ritual, which also needs a leader whose clock it can run on. */
export function resolvePlan(inputs: Partial<Plan>, overrides: Overrides<typeof planResults>, state: Chronicle) {
  const { spheres, vulgarity = 'coincidental', kind = 'peers', leader, others = [], acolytes = 0 } = inputs;
  const word = lastWord(planResults, overrides);
  const usual = ritualMinutes(others.length + 1, acolytes) * MINUTE;
  const seconds = word.on('seconds', usual);
  const receipt = {
    sums: [],
    notes: [`${counted(others.length + acolytes, 'helper')} × 10 minutes = ${secondsInWords(usual)}`],
    overrides: word.overridden(),
  };
  const mages = [leader, ...others.map(({ mage }) => mage)];
  const repeated = mages.map((mage, place) => mage !== undefined && mages.indexOf(mage) < place).slice(1);
  const plan: Plan | undefined =
    spheres && !repeated.includes(true)
      ? { spheres, vulgarity, kind, leader, others, acolytes, label: inputs.label ?? spheresInWords(spheres) }
      : undefined;
  return {
    data: plan && leader !== undefined ? { ...plan, leader, seconds, receipt } : undefined,
    computed: word.computed,
    receipt,
    warnings: mages.flatMap((mage, place) =>
      lacking(state.people[mage ?? ''], spheres, place > 0 && kind === 'lackeys'),
    ),
    plan,
    /** For each of the others, whether they take part already. */
    repeated,
  };
}
