import { setsInUse, type Engine } from '@/chronicle/engine';
import type { Chronicle } from '@/chronicle/state';
import { levelOf, poolsOf, type Level, type Pool } from './pool';
import { healthOf, type Health } from './wounds';

export interface Condition {
  health: Health;
  /** The pools that are counted for this person. One that gathers is left out until it has something to show. */
  pools: { pool: Pool; level: Level }[];
}

/** What a person has left, under the rule sets that the chronicle uses. */
export const conditionOf = (engine: Engine, state: Chronicle, person: string): Condition => ({
  health: healthOf(state, person),
  pools: poolsOf(setsInUse(engine, state)).flatMap((pool) => {
    const level = levelOf(state, person, pool);
    const own = state.people[person];
    const unused = pool.kind === 'gathers' && level?.left === 0 && !(own && pool.suits?.(own));
    return level && !unused ? { pool, level } : [];
  }),
});

/** The pools that play has emptied. */
export const emptied = ({ pools }: Condition): Pool[] =>
  pools.flatMap(({ pool, level }) => (level.left === 0 && level.full ? pool : []));

/** Whether someone is wounded, or out of a pool. */
export const isInNeed = (engine: Engine, state: Chronicle, person: string): boolean =>
  person in state.sets.wounds || (person in state.sets.pools && emptied(conditionOf(engine, state, person)).length > 0);
