// A pool is what a person spends or gathers in play, such as Willpower or Paradox. Skein counts it and does not judge.
import { flag } from '@/basics/fields';
import { heldTo } from '@/basics/numbers';
import { remembered } from '@/basics/remembered';
import { defineRuling, ruled, type Ruling } from '@/basics/rulings';
import { traitOf, willpower, type Trait } from '@/chronicle/people/traits';
import type { Chronicle, Person } from '@/chronicle/state';

export interface Pool {
  readonly id: string;
  readonly label: string;
  /** Where on the sheet it is full, or for one that gathers, where it starts. */
  readonly figure: Trait<number>;
  /** Whether Skein counts it. Pools without one are always counted. */
  readonly counted?: Ruling<boolean>;
  /** `overfills` may go above the sheet's figure. `gathers` has no top, and is counted with or without a figure. */
  readonly kind?: 'overfills' | 'gathers';
  /** For one that gathers: who is shown it even while it is empty. */
  suits?(person: Person): boolean;
  /** Starting a night offers its refill ticked. */
  readonly refillsNightly?: boolean;
  /** What this much of it calls for, if anything. */
  flag?(level: number, change: number): string | undefined;
}

declare module '@/chronicle/state' {
  interface RuleSetStates {
    /**
     * By person, then by pool: what has been spent, so that a new figure on the sheet keeps it. For a pool that
     * gathers, its level, which no longer follows the sheet once play has changed it.
     */
    pools: Record<string, Record<string, number>>;
  }
}

export const countedRuling = (id: string, label: string): Ruling<boolean> =>
  defineRuling({
    id: `count-${id}`,
    title: `Counting ${label}`,
    reason: `Turn it off if players keep their own ${label}. The Log still says what was spent.`,
    schema: flag(`Skein counts ${label}`),
    standard: true,
  });

export const willpowerPool = {
  id: 'willpower',
  label: 'Willpower',
  figure: willpower,
  counted: countedRuling('willpower', 'Willpower'),
  refillsNightly: true,
} satisfies Pool;

/** Every pool of these rule sets, once each. */
export const poolsOf = remembered((sets: readonly { pools?: readonly Pool[] }[]): readonly Pool[] => [
  ...new Set(sets.flatMap((set) => set.pools ?? [])),
]);

export const isCounted = ({ rulings }: Pick<Chronicle, 'rulings'>, { counted }: Pool): boolean =>
  counted === undefined || ruled(rulings, counted);

export interface Level {
  left: number;
  /** None for a pool that gathers. */
  full: number | undefined;
}

/** All that a pool's level depends on. */
export type Pooled = Pick<Chronicle, 'people' | 'rulings'> & { sets: Pick<Chronicle['sets'], 'pools'> };

/** What a person has in a pool. None if it is not counted for them. */
export function levelOf(state: Pooled, person: string, pool: Pool): Level | undefined {
  if (!state.people[person] || !isCounted(state, pool)) return undefined;
  const figure = traitOf(state.people[person], pool.figure);
  const kept = state.sets.pools[person]?.[pool.id];
  if (pool.kind === 'gathers') return { left: kept ?? figure ?? 0, full: undefined };
  return figure === undefined ? undefined : { left: Math.max(0, figure - (kept ?? 0)), full: figure };
}

export const leftIn = (state: Pooled, person: string | undefined, pool: Pool): number | undefined =>
  person === undefined ? undefined : levelOf(state, person, pool)?.left;

/** What a pool would read after a change: never under 0, nor over its top if it has one. */
export const levelAfter = (pool: Pool, { left, full }: Level, change: number): number =>
  heldTo(left + change, 0, pool.kind === undefined ? (full ?? Infinity) : Infinity);

/** For an entry's `apply`. It does nothing where the pool is not counted. */
export function changePool(state: Chronicle, person: string, pool: Pool, change: number): void {
  const level = levelOf(state, person, pool);
  const left = level && levelAfter(pool, level, change);
  if (left === undefined || left === level?.left) return;
  state.sets.pools[person] = {
    ...state.sets.pools[person],
    [pool.id]: level?.full === undefined ? left : level.full - left,
  };
}

/** Back to full. One that is above the sheet's figure stays there. */
export function refillPool(state: Chronicle, person: string, pool: Pool): void {
  const spent = state.sets.pools[person];
  if (spent && pool.kind !== 'gathers' && (spent[pool.id] ?? 0) > 0) delete spent[pool.id];
}
