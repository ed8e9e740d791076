// What an action spends or deals, and on whom. Every rule set says it in this one shape.
import * as v from 'valibot';
import { choice, whole } from '@/basics/fields';
import { grouped } from '@/basics/grouped';
import { sumOf } from '@/basics/numbers';
import { listed, signed } from '@/basics/words';
import type { EntryType, Namer } from '@/chronicle/log/entry';
import { idSchema, personRef } from '@/chronicle/references';
import type { RuleSet } from '@/chronicle/rule-set';
import type { Chronicle } from '@/chronicle/state';
import { changePool, levelOf, poolsOf, type Pool } from './pool';
import { changeWounds, WOUNDS, type Wound } from './wounds';

export const MOST_CHANGE = 999;
/** With nobody named, it is only logged. */
const person = v.optional(personRef('On'));
const poolChange = (label: string) =>
  v.object({ person, pool: idSchema, change: whole(label, -MOST_CHANGE, MOST_CHANGE) });
const woundChange = v.object({
  person,
  wound: choice('Wounds', WOUNDS),
  change: whole('Boxes', -MOST_CHANGE, MOST_CHANGE),
});
const consequencesSchema = v.array(v.union([poolChange('Change'), woundChange]));

/** A change to a pool, or in the number of wounds of one kind. */
export type Consequence = v.InferOutput<typeof consequencesSchema>[number];

export const gains = (who: string | undefined, { id }: Pool, change: number): Consequence[] =>
  change === 0 ? [] : [{ person: who, pool: id, change }];
export const spends = (who: string | undefined, pool: Pool, points: number): Consequence[] => gains(who, pool, -points);
export const suffers = (who: string | undefined, wound: Wound, boxes: number): Consequence[] =>
  boxes === 0 ? [] : [{ person: who, wound, change: boxes }];

/** The pool's id, or the kind of wound. */
export const whatOf = (consequence: Consequence): string =>
  'pool' in consequence ? consequence.pool : consequence.wound;

/** One for each person and pool or kind of wound, in the order of first mention, without those that come to nothing. */
export const totalled = (consequences: readonly Consequence[]): Consequence[] =>
  [...grouped(consequences, (each) => `${each.person} ${whatOf(each)}`).values()]
    .map((alike) => ({ ...alike[0], change: sumOf(alike.map(({ change }) => change)) }))
    .filter(({ change }) => change !== 0);

export const poolWithId = (sets: readonly RuleSet[], id: string): Pool | undefined =>
  poolsOf(sets).find((pool) => pool.id === id);

function applyConsequences(state: Chronicle, sets: readonly RuleSet[], consequences: readonly Consequence[]): void {
  for (const each of consequences) {
    if (each.person === undefined) continue;
    const pool = 'pool' in each ? poolWithId(sets, each.pool) : undefined;
    if (pool) changePool(state, each.person, pool, each.change);
    else if ('wound' in each) changeWounds(state, each.person, each.wound, each.change);
  }
}

function changeInWords(sets: readonly RuleSet[], each: Consequence): string {
  if ('pool' in each) return `${signed(each.change)} ${poolWithId(sets, each.pool)?.label ?? each.pool}`;
  return each.change < 0 ? `heals ${-each.change} ${each.wound}` : `${each.change} ${each.wound}`;
}

/** "Ida −1 Willpower, +3 Paradox; Bo 2 lethal". Three or more who fare alike are named together. */
export function consequencesInWords(
  consequences: readonly Consequence[],
  name: Namer,
  sets: readonly RuleSet[],
): string {
  const shares = [...grouped(consequences, (each) => each.person)].map(([who, own]) => ({
    who,
    changes: own.map((each) => changeInWords(sets, each)).join(', '),
  }));
  const alike = grouped(
    shares.filter(({ who }) => who !== undefined),
    ({ changes }) => changes,
  );
  const lines = shares.flatMap((share) => {
    const { who, changes } = share;
    if (who === undefined) return `${changes}, on nobody named`;
    const fellows = alike.get(changes) ?? [];
    if (fellows.length < 3) return `${name(who)} ${changes}`;
    return share === fellows[0]
      ? `${listed(
          fellows.map((each) => name(each.who ?? '')),
          4,
        )} ${changes} each`
      : [];
  });
  return [...new Set(lines)].join('; ');
}

/** A warning for each pool from which more is spent than is left. */
export const overspent = (state: Chronicle, sets: readonly RuleSet[], consequences: readonly Consequence[]): string[] =>
  totalled(consequences).flatMap((each) => {
    const [who, pool] = [state.people[each.person ?? ''], 'pool' in each ? poolWithId(sets, each.pool) : undefined];
    const level = who && pool && levelOf(state, who.id, pool);
    if (!level || level.full === undefined || level.left + each.change >= 0) return [];
    return `${who.name} has ${level.left || 'no'} ${pool.label} left, and would spend ${-each.change}.`;
  });

export interface Consequential {
  consequences?: Consequence[];
}

/** An entry type whose data may hold `consequences`. They apply if the rest of it does, and close its line in the Log. */
export const withConsequences = <T extends object>(type: EntryType<T>): EntryType<T & Consequential> => ({
  ...type,
  schema: v.intersect([type.schema, v.object({ consequences: v.optional(consequencesSchema) })]),
  apply(state, data, filing) {
    const reason = type.apply(state, data, filing);
    if (!reason) applyConsequences(state, filing.sets, data.consequences ?? []);
    return reason;
  },
  describe(data, name, sets) {
    const own = type.describe(data, name, sets);
    const more = consequencesInWords(data.consequences ?? [], name, sets);
    return own && more ? `${own.replace(/\.$/, '')}. ${more}` : own || more;
  },
  correction(data, sets) {
    const labelled = (data.consequences ?? []).map((each) =>
      'pool' in each ? poolChange(poolWithId(sets, each.pool)?.label ?? each.pool) : woundChange,
    );
    return v.intersect([
      type.correction?.(data, sets) ?? type.schema,
      v.object({ consequences: v.optional(v.tuple(labelled)) }),
    ]);
  },
});
