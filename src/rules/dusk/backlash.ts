import { judgeRoll } from '@/rules/ascension/d10';
import { sum, type Receipt } from '@/rules/receipt';

/** For the pool's dice and for the soak alike. */
export const BACKLASH_ROLL = { difficulty: 6, plain: true };

export function backlash(pool: number, successes: number, soaked: number) {
  const atLeastNone = (total: number) => Math.max(0, total);
  const struck = { label: 'Backlash', value: successes };
  const damage = sum('bashing', [struck, { label: 'soak', value: -soaked }], atLeastNone);
  const left = sum(
    'pool',
    [
      { label: 'Pool', value: pool },
      { label: 'backlash', value: -successes },
    ],
    atLeastNone,
  );
  const receipt: Receipt = { sums: [damage, left].filter(({ terms }) => terms.length > 1) };
  return { bashing: damage.result.value, poolLeft: left.result.value, receipt };
}

/** A backlash from its faces: one die for each point in the pool. */
export function rolledBacklash({ dice, soak = [] }: { dice: readonly number[]; soak?: readonly number[] }) {
  const hits = (faces: readonly number[]) => judgeRoll({ ...BACKLASH_ROLL, dice: faces }, {}).successes;
  return backlash(dice.length, hits(dice), hits(soak));
}
