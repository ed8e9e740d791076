import * as v from 'valibot';
import { defineEntry } from '@/chronicle/log/entry';
import { NO_PERSON } from '@/chronicle/references';
import type { RuleSetRecord } from '@/chronicle/rule-set-record';
import { withConsequences, type Consequential } from './consequences';
import { willpowerPool } from './pool';

/** Points spent or restored, and wounds marked or healed, by hand. */
export const adjustPools = withConsequences(
  defineEntry<Consequential>({
    type: 'pools.adjust',
    schema: v.object({}),
    apply: (state, { consequences = [] }) =>
      consequences.some(({ person }) => state.people[person ?? '']) ? undefined : NO_PERSON,
    describe: () => '',
  }),
);

export const poolsAndWounds: RuleSetRecord = {
  id: 'pools',
  title: 'Pools and wounds',
  entries: [adjustPools],
  initial: () => ({ pools: {}, wounds: {} }),
  pools: [willpowerPool],
  rulings: [willpowerPool.counted],
  personChanged(state, before, after) {
    if (!before || after) return;
    delete state.sets.pools[before.id];
    delete state.sets.wounds[before.id];
  },
};
