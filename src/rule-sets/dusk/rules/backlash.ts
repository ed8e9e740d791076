import { atLeastNone } from '@/basics/numbers';
import { sum, workings, type Receipt } from '@/basics/receipt';

/** For the pool's dice and for the soak alike. */
export const BACKLASH_ROLL = { difficulty: 6, plain: true };

export function backlash(pool: number, successes: number, soaked: number) {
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
  const receipt: Receipt = { sums: workings(damage, left) };
  return { bashing: damage.result.value, poolLeft: left.result.value, receipt };
}
