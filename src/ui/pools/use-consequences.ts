// What the ST has changed of an action's consequences, before it is recorded.
import * as v from 'valibot';
import { choice, whole, type Field } from '@/basics/fields';
import { capitalised } from '@/basics/words';
import { setsInUse } from '@/chronicle/engine';
import { MOST_CHANGE, overspent, totalled, whatOf, type Consequence } from '@/chronicle/pools/consequences';
import { poolsOf, type Pool } from '@/chronicle/pools/pool';
import { WOUNDS } from '@/chronicle/pools/wounds';
import { personRef } from '@/chronicle/references';
import { useChronicle, useEngine } from '@/store/store';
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
 * it falls away if the person or the amount comes out otherwise. Keep `key` under the form's own.
 */
export function useConsequences(key: string, computed: readonly Consequence[] = []) {
  const state = useChronicle();
  const engine = useEngine();
  const changes = changesTo(poolsOf(setsInUse(engine, state)));
  const byId = new Map(changes.map(([, change]) => [idOf(change), change]));
  const row = {
    person: v.optional(personRef('On')),
    amount: whole('Amount', 0, MOST_CHANGE),
    what: choice('What', [...byId.keys()], Object.fromEntries(changes.map(([label, change]) => [idOf(change), label]))),
  };
  // Someone who joins the roster with this entry had no id while the ST was looking.
  const nameOf = (each: Consequence) => `${state.people[each.person ?? '']?.id ?? ''} ${idOf(each)} ${each.change}`;
  const own = totalled(computed);
  const cells = own.flatMap((each) =>
    Object.entries({ person: each.person, amount: Math.abs(each.change), what: idOf(each) }).map(
      ([part, value]) => [`${nameOf(each)}/${part}`, row[part as keyof typeof row], value] as const,
    ),
  );
  const fields: Record<string, Field> = Object.fromEntries(cells.map(([name, schema]) => [name, schema]));
  const form = useForm(key, fields, { defaults: Object.fromEntries(cells.map(([name, , value]) => [name, value])) });
  const added = useForm(`${key}-added`, { rows: listOf(row, { defaults: { what: '+lethal' } }) });

  const typed = ({ person, amount = 0, what = '' }: { person?: string; amount?: number; what?: string }) => {
    const change = byId.get(what);
    return change ? [{ ...change, person, change: change.change * amount }] : [];
  };
  function asChanged(consequences: readonly Consequence[]): Consequence[] {
    const changed = totalled(consequences).flatMap((each) => {
      const [person, amount, what] = ['person', 'amount', 'what'].map((part) => form.values[`${nameOf(each)}/${part}`]);
      if (typeof amount !== 'number' || typeof what !== 'string') return each;
      const joining = state.people[each.person ?? ''] ? undefined : each.person;
      return typed({ person: typeof person === 'string' ? person : joining, amount, what });
    });
    return totalled([...changed, ...(added.values.rows ?? []).flatMap(typed)]);
  }
  const shown = asChanged(own);

  return {
    shown,
    warnings: overspent(state, engine.sets, shown),
    faulty: !form.complete || !added.complete,
    rows: own.map((each) => ({
      key: nameOf(each),
      field: (part: keyof typeof row) => form.field(`${nameOf(each)}/${part}`),
    })),
    added: added.list('rows'),
    /** The consequences to record: those of the final `resolve`, as the ST changed them. None while one cannot be read. */
    settle(consequences: readonly Consequence[] = []): Consequence[] | undefined {
      return [form.insist(), added.insist()].every(Boolean) ? asChanged(consequences) : undefined;
    },
    reset() {
      form.reset();
      added.reset();
    },
  };
}

export type ConsequencesState = ReturnType<typeof useConsequences>;
