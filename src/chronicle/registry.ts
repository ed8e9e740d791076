import { CORE_SETS } from './core';
import type { Entry, EntryType } from './entry';
import type { RuleSet } from './rule-set';
import { RULE_SETS } from './rule-sets';
import { ELSEWHERE, type Chronicle, type RuleSetStates } from './state';

export const ALL_SETS: readonly RuleSet[] = [...CORE_SETS, ...RULE_SETS];

/** Every type of entry, by name, with the set that it belongs to. Sets that share a type list the same object. */
export const ENTRY_TYPES: ReadonlyMap<string, { type: EntryType; set: RuleSet }> = new Map(
  ALL_SETS.toReversed().flatMap((set) => set.entries.map((type) => [type.type, { type, set }] as const)),
);

export function typeOf(entry: Entry): EntryType {
  const known = ENTRY_TYPES.get(entry.type);
  if (!known) throw new Error(`No rule set lists the entry type ${entry.type}.`);
  return known.type;
}

export const setsInUse = ({ hidden }: Pick<Chronicle, 'hidden'>): RuleSet[] =>
  ALL_SETS.filter(({ id }) => !hidden.includes(id));

export const emptyChronicle = (): Chronicle => ({
  name: '',
  origin: 0,
  night: { number: 1, ended: false },
  time: { now: 0, skew: 0, played: 0, live: [] },
  ran: {},
  scenes: { [ELSEWHERE]: { id: ELSEWHERE, name: 'Elsewhere', mode: 'paused', base: 0, turns: 0 } },
  people: {},
  effects: {},
  rulings: {},
  hidden: [],
  sets: Object.assign({}, ...ALL_SETS.map((set) => set.initial?.())) as RuleSetStates,
});
