// What the ST has changed of an action's consequences, before it is recorded.
import * as v from 'valibot';
import { choice, whole, type Field } from '@/basics/fields';
import { joinReceipts, type Receipt } from '@/basics/receipt';
import { capitalised } from '@/basics/words';
import { setsInUse } from '@/chronicle/engine';
import {
  consequencesInWords,
  MOST_CHANGE,
  overspent,
  totalled,
  whatOf,
  type Consequence,
  type Consequential,
} from '@/chronicle/pools/consequences';
import { poolsOf, type Pool } from '@/chronicle/pools/pool';
import { WOUNDS } from '@/chronicle/pools/wounds';
import { personRef } from '@/chronicle/references';
import { useChronicle, useEngine } from '@/store/store';
import type { Binding } from '@/ui/forms/binding';
import { idOrStandIn, nameOrStandIn } from '@/ui/forms/field-text';
import { listOf } from '@/ui/forms/lists';
import { useForm } from '@/ui/forms/use-form';

type Change = { pool: string; change: 1 | -1 } | { wound: (typeof WOUNDS)[number]; change: 1 | -1 };

/** Amounts are typed without a sign, so that "2" can never turn a cost into a gain. */
const changesTo = (pools: readonly Pool[]): [label: string, Change][] => [
  ...WOUNDS.toReversed().map((wound): [string, Change] => [`${capitalised(wound)} damage`, { wound, change: 1 }]),
  ...pools.flatMap(({ id: pool, label, kind }): [string, Change][] => [
    [`${label} ${kind === 'gathers' ? 'lost' : 'spent'}`, { pool, change: -1 }],
    [`${label} gained`, { pool, change: 1 }],
  ]),
  ...WOUNDS.toReversed().map((wound): [string, Change] => [`${capitalised(wound)} healed`, { wound, change: -1 }]),
];
const idOf = (each: Consequence): string => `${each.change < 0 ? '-' : '+'}${whatOf(each)}`;

/**
 * `computed` is what the action's `resolve` gives. A change is tied to the very consequence that it was made to, so
 * it falls away if the person or the amount comes out otherwise. Keep `key` under the form's own. `usual` is what an
 * added row starts as, such as `{ person: mage, what: '+paradox' }`.
 */
export function useConsequences(
  key: string,
  computed: readonly Consequence[] = [],
  usual: { person?: string; what?: string } = {},
) {
  const state = useChronicle();
  const engine = useEngine();
  const changes = changesTo(poolsOf(setsInUse(engine, state)));
  const byId = new Map(changes.map(([, change]) => [idOf(change), change]));
  const row = {
    person: v.optional(personRef('On')),
    amount: whole('Amount', 0, MOST_CHANGE),
    what: choice('What', [...byId.keys()], Object.fromEntries(changes.map(([label, change]) => [idOf(change), label]))),
  };
  type Part = keyof typeof row;
  const listed = (person = '') => state.people[person]?.id;
  const nameOf = (each: Consequence) => `${each.person ?? ''} ${idOf(each)} ${each.change}`;
  // A hidden rule set's panel can still be opened, and its pools are then not on the menu.
  const own = totalled(computed).filter((each) => byId.has(idOf(each)));
  const cells = own.flatMap((each) =>
    Object.entries({ person: listed(each.person), amount: Math.abs(each.change), what: idOf(each) }).map(
      ([part, value]) => [`${nameOf(each)}/${part}`, row[part as Part], value] as const,
    ),
  );
  const fields: Record<string, Field> = Object.fromEntries(cells.map(([name, schema]) => [name, schema]));
  const form = useForm(key, fields, { defaults: Object.fromEntries(cells.map(([name, , value]) => [name, value])) });
  const added = useForm(`${key}-added`, { rows: listOf(row, { defaults: { what: usual.what ?? '+lethal' } }) });
  const list = added.list('rows');

  /** Pairs each consequence with the row that the ST saw for it. Someone who joins with this entry had no id then. */
  function asSeen(consequences: readonly Consequence[]): [Consequence, Consequence | undefined][] {
    const left = [...own];
    return totalled(consequences).map((each) => {
      const alike = (seen: Consequence) => idOf(seen) === idOf(each) && seen.change === each.change;
      const place = left.findIndex((seen) => alike(seen) && listed(seen.person) === listed(each.person));
      return [each, place < 0 ? undefined : left.splice(place, 1)[0]];
    });
  }
  const typed = ({ person, amount = 0, what = '' }: { person?: string; amount?: number; what?: string }) => {
    const change = byId.get(what);
    return change ? [{ ...change, person, change: change.change * amount }] : [];
  };
  function asChanged(consequences: readonly Consequence[]): Consequence[] {
    const changed = asSeen(consequences).flatMap(([each, seen]) => {
      const [person, amount, what] = Object.keys(row).map((part) => seen && form.values[`${nameOf(seen)}/${part}`]);
      if (typeof amount !== 'number' || typeof what !== 'string') return each;
      const joining = listed(each.person) ? undefined : each.person;
      return typed({ person: typeof person === 'string' ? person : joining, amount, what });
    });
    return totalled([...changed, ...(added.values.rows ?? []).flatMap(typed)]);
  }
  const inWords = (consequences: readonly Consequence[]) =>
    consequencesInWords(consequences, (id) => nameOrStandIn(state, id) ?? '', engine.sets);
  function overridesOf(consequences: readonly Consequence[]) {
    const [before = '', used = ''] = [totalled(consequences), asChanged(consequences)].map(inWords);
    return before === used ? [] : [{ label: 'Consequences', computed: before || 'none', used: used || 'none' }];
  }
  /** These boxes add nobody to the roster, so a new name is a mistake in them. */
  function checked(part: Part, binding: Binding): Binding {
    const id = part === 'person' ? idOrStandIn(state, binding) : undefined;
    return id && !listed(id) ? { ...binding, error: `${nameOrStandIn(state, id)} is not on the roster.` } : binding;
  }
  const settle = (consequences: readonly Consequence[] = []): Consequence[] | undefined =>
    [form.insist(), added.insist()].every(Boolean) ? asChanged(consequences) : undefined;
  const shown = asChanged(computed);

  return {
    shown,
    words: inWords(shown),
    warnings: overspent(state, engine.sets, shown),
    faulty: !form.complete || !added.complete,
    changed: overridesOf(computed).length > 0,
    rows: own.map((each) => ({
      key: nameOf(each),
      joining: listed(each.person) ? undefined : nameOrStandIn(state, each.person),
      field: (part: Part) => checked(part, form.field(`${nameOf(each)}/${part}`)),
    })),
    added: list.rows.map((each) => ({ ...each, field: (part: Part) => checked(part, each.field(part)) })),
    add: () => list.add(listed(usual.person) ? { person: usual.person } : {}),
    /** The consequences to record: those of the final `resolve`, as the ST changed them. None while one cannot be read. */
    settle,
    /** As `settle`, for an entry's whole data, whose receipt then notes the ST's changes. */
    onto<Data extends Consequential & { receipt?: Receipt }>(data: Data | undefined): Data | undefined {
      const consequences = settle(data?.consequences);
      if (!data || !consequences) return undefined;
      const overrides = overridesOf(data.consequences ?? []);
      return { ...data, consequences, receipt: joinReceipts(data.receipt ?? {}, { overrides }) };
    },
    reset() {
      form.reset();
      added.reset();
    },
  };
}

export type ConsequencesState = ReturnType<typeof useConsequences>;
