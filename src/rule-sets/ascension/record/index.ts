import { remembered } from '@/basics/remembered';
import type { RuleSetRecord } from '@/chronicle/rule-set-record';
import { onPerson } from '@/chronicle/state';
import { poolFlag } from '@/rule-sets/ascension/rules/paradox';
import { adjustParadox, paradoxCarried } from './paradox-pool';
import { paradoxPool } from './pools';

const poolsRunning = remembered((carried: ReturnType<typeof paradoxCarried>, route: string | undefined) =>
  carried.map(({ mage, pool, isPlayed }) => ({
    id: `${mage}.paradox-pool`,
    label: `Paradox pool ${pool}`,
    bearer: onPerson(mage),
    ends: 'until it backlashes',
    note: poolFlag(pool),
    warning: poolFlag(pool) !== undefined,
    // The Board says nothing of a harmless figure that only came with the sheet.
    quiet: poolFlag(pool) === undefined && !isPlayed,
    route,
    known: true,
  })),
);

/** What the three Ascension rule sets keep in common. */
export const ascension: RuleSetRecord = {
  id: 'paradox-pool',
  title: 'Paradox pools',
  entries: [adjustParadox],
  initial: () => ({ lastCoincidence: {} }),
  personChanged(state, before, after) {
    if (before && !after) delete state.sets.lastCoincidence[before.id];
  },
  agenda: (state, sets) => ({
    running: poolsRunning(
      paradoxCarried(state),
      sets.map(({ poolRoutes }) => poolRoutes?.[paradoxPool.id]).find(Boolean),
    ),
  }),
};
