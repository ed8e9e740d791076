// What the start of a night gives back, where the ST asks for it.
import * as v from 'valibot';
import { listed } from '@/basics/words';
import type { Namer } from '@/chronicle/log/entry';
import { idSchema } from '@/chronicle/references';
import type { RuleSet } from '@/chronicle/rule-set';
import type { Chronicle } from '@/chronicle/state';
import { poolsOf, refillPool } from './pool';
import { changeWounds, WOUNDS } from './wounds';

/** With no `people`, it is for everyone. */
export const refillSchema = v.object({
  pools: v.array(idSchema),
  wounds: v.array(v.picklist(WOUNDS)),
  people: v.optional(v.array(idSchema)),
});
export type Refill = v.InferOutput<typeof refillSchema>;

const poolsIn = (sets: readonly RuleSet[], { pools }: Refill) => poolsOf(sets).filter(({ id }) => pools.includes(id));

export function applyRefill(state: Chronicle, sets: readonly RuleSet[], refill: Refill): void {
  const pools = poolsIn(sets, refill);
  for (const person of refill.people ?? Object.keys({ ...state.sets.pools, ...state.sets.wounds })) {
    for (const pool of pools) refillPool(state, person, pool);
    for (const wound of refill.wounds) changeWounds(state, person, wound, -Infinity);
  }
}

/** "Refilled Willpower and healed bashing, for Ida and Bo", or nothing if it gives nothing back. */
export function refillInWords(refill: Refill, name: Namer, sets: readonly RuleSet[]): string {
  const parts = Object.entries({ refilled: poolsIn(sets, refill).map(({ label }) => label), healed: refill.wounds });
  const done = parts.flatMap(([verb, what]) => (what.length > 0 ? `${verb} ${listed(what)}` : [])).join('; ');
  if (!done || refill.people?.length === 0) return '';
  return `${done}, for ${refill.people ? listed(refill.people.map(name), 4) : 'everyone'}`;
}
