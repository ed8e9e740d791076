import { remembered } from '@/basics/remembered';
import type { Entry, EntryType } from '@/chronicle/log/entry';
import type { RuleSet } from './rule-set';
import type { Chronicle } from './state';

/** The rule sets that a log is read under. `engineOf` makes one. */
export interface Engine {
  readonly sets: readonly RuleSet[];
  /** Those of them that a chronicle may hide. */
  readonly optional: readonly RuleSet[];
  /** Every type of entry, by name, with the set that it belongs to. */
  readonly types: ReadonlyMap<string, { type: EntryType; set: RuleSet }>;
  /** The state before the first entry. */
  readonly empty: Chronicle;
}

export function typeOf({ types }: Engine, entry: Entry): EntryType {
  const known = types.get(entry.type);
  if (!known) throw new Error(`No rule set lists the entry type ${entry.type}.`);
  return known.type;
}

const unhidden = remembered((hidden: readonly string[], sets: readonly RuleSet[]) =>
  Object.freeze(sets.filter(({ id }) => !hidden.includes(id))),
);

export const setsInUse = ({ sets }: Engine, { hidden }: Pick<Chronicle, 'hidden'>): readonly RuleSet[] =>
  unhidden(hidden, sets);
