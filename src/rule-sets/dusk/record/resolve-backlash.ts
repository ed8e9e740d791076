import * as v from 'valibot';
import { whole } from '@/basics/fields';
import { joinReceipts } from '@/basics/receipt';
import { lastWord, type Overrides } from '@/basics/resolution';
import { gains, suffers } from '@/chronicle/pools/consequences';
import type { Chronicle } from '@/chronicle/state';
import { paradoxPoolOf } from '@/rule-sets/ascension/record/paradox-pool';
import { paradoxPool } from '@/rule-sets/ascension/record/pools';
import { readRoll, type GivenRoll } from '@/rule-sets/ascension/rules/roll';
import { backlash, BACKLASH_ROLL } from '@/rule-sets/dusk/rules/backlash';

export const backlashResults = { pool: v.optional(whole('Pool', 0, 999)) };

interface Inputs {
  mage?: string;
  stamina?: number;
  roll?: GivenRoll;
  soak?: GivenRoll;
}

export function resolveBacklash(inputs: Inputs, overrides: Overrides<typeof backlashResults>, state: Chronicle) {
  const { mage, stamina } = inputs;
  const word = lastWord(backlashResults, overrides);
  const known = word.on('pool', mage !== undefined && state.people[mage] ? paradoxPoolOf(state, mage) : undefined);
  const terms = { roll: { ...BACKLASH_ROLL, pool: known }, soak: { ...BACKLASH_ROLL, pool: stamina } };
  const blow = readRoll(inputs.roll, terms.roll, state.rulings);
  const soak = readRoll(inputs.soak, terms.soak, state.rulings);
  const roll = blow.rolled;
  const pool = known ?? roll?.dice?.length ?? roll?.successes ?? 0;
  const worked = roll && backlash(pool, roll.successes, soak.rolled?.successes ?? 0);
  const consequences = worked
    ? [...suffers(mage, 'bashing', worked.bashing), ...gains(mage, paradoxPool, worked.poolLeft - pool)]
    : [];
  const receipt = joinReceipts(worked?.receipt ?? {}, blow.receipt, soak.receipt, { overrides: word.overridden() });
  return {
    data: roll && mage !== undefined ? { mage, roll, soak: soak.rolled, receipt, consequences } : undefined,
    computed: word.computed,
    receipt,
    warnings: [blow.warning, soak.warning].flatMap((warning) => warning ?? []),
    consequences,
    terms,
    worked,
  };
}
