// The three Ascension rule sets share one Paradox pool a mage.
import * as v from 'valibot';
import { whole } from '@/basics/fields';
import { signed } from '@/basics/words';
import { defineEntry } from '@/chronicle/log/entry';
import { NO_PERSON, personRef } from '@/chronicle/references';
import type { Chronicle } from '@/chronicle/state';

declare module '@/chronicle/state' {
  interface RuleSetStates {
    paradoxPools: Record<string, number>;
  }
}

export const paradoxPoolOf = (state: Chronicle, mage: string): number => state.sets.paradoxPools[mage] ?? 0;

/** For an entry's `apply`. A pool never goes below zero. */
export function addParadox(state: Chronicle, mage: string, change: number): void {
  const pool = paradoxPoolOf(state, mage) + change;
  if (pool > 0 && state.people[mage]) state.sets.paradoxPools[mage] = pool;
  else delete state.sets.paradoxPools[mage];
}

export const adjustParadox = defineEntry({
  type: 'paradox-pool.adjust',
  schema: v.object({ mage: personRef('Mage'), change: whole('Change', -999, 999) }),
  apply: (state, { mage, change }) => (state.people[mage] ? addParadox(state, mage, change) : NO_PERSON),
  describe: ({ mage, change }, name) => `${name(mage)}: ${signed(change)} Paradox`,
});
