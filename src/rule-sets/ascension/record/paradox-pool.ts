// The three Ascension rule sets share one Paradox pool a mage.
import * as v from 'valibot';
import { whole } from '@/basics/fields';
import { remembered } from '@/basics/remembered';
import type { Rulings } from '@/basics/rulings';
import { signed } from '@/basics/words';
import { defineEntry } from '@/chronicle/log/entry';
import { valuesOf } from '@/chronicle/plain';
import { changePool, leftIn, type Pooled } from '@/chronicle/pools/pool';
import { NO_PERSON, personRef } from '@/chronicle/references';
import type { Chronicle } from '@/chronicle/state';
import { paradoxPool } from './pools';

export const paradoxPoolOf = (state: Pooled, mage: string): number => leftIn(state, mage, paradoxPool) ?? 0;

const carriedAmong = remembered((people: Chronicle['people'], pools: Pooled['sets']['pools'], rulings: Rulings) =>
  Object.freeze(
    valuesOf(people)
      .filter(({ id, traits }) => id in pools || paradoxPool.figure.id in traits)
      .map(({ id }) => ({
        mage: id,
        pool: paradoxPoolOf({ people, rulings, sets: { pools } }, id),
        isPlayed: pools[id]?.[paradoxPool.id] !== undefined,
      }))
      .filter(({ pool }) => pool > 0),
  ),
);

/** Everyone who has any Paradox, and whether play has changed it from their sheet's. */
export const paradoxCarried = ({ people, sets, rulings }: Pooled) => carriedAmong(people, sets.pools, rulings);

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
