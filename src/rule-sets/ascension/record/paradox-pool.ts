// The three Ascension rule sets share one Paradox pool a mage.
import * as v from 'valibot';
import { whole } from '@/basics/fields';
import { signed } from '@/basics/words';
import { defineEntry } from '@/chronicle/log/entry';
import { changePool, leftIn } from '@/chronicle/pools/pool';
import { NO_PERSON, personRef } from '@/chronicle/references';
import type { Chronicle } from '@/chronicle/state';
import { paradoxPool } from './pools';

export const paradoxPoolOf = (state: Chronicle, mage: string): number => leftIn(state, mage, paradoxPool) ?? 0;

/** Everyone who has any Paradox. */
export const paradoxCarried = (state: Chronicle): { mage: string; pool: number }[] =>
  Object.values(state.people).flatMap(({ id, traits }) => {
    const pool = id in state.sets.pools || paradoxPool.figure.id in traits ? paradoxPoolOf(state, id) : 0;
    return pool > 0 ? { mage: id, pool } : [];
  });

/** For an entry's `apply`. A pool never goes below zero. */
export const addParadox = (state: Chronicle, mage: string, change: number): void =>
  changePool(state, mage, paradoxPool, change);

/** A figure that a format 1 entry holds itself, where later ones have a consequence. */
export const format1Figure = (label: string) => v.optional(whole(label, 0, 999));

/** Format 1 only. A change by hand is a `pools.adjust` entry. */
export const adjustParadox = defineEntry({
  type: 'paradox-pool.adjust',
  schema: v.object({ mage: personRef('Mage'), change: whole('Change', -999, 999) }),
  apply: (state, { mage, change }) => (state.people[mage] ? addParadox(state, mage, change) : NO_PERSON),
  describe: ({ mage, change }, name) => `${name(mage)}: ${signed(change)} Paradox`,
});
