import { Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { consequencesInWords, poolWithId } from '@/chronicle/pools/consequences';
import { levelAfter, levelOf } from '@/chronicle/pools/pool';
import { useChronicle, useEngine } from '@/store/store';
import { Button } from '@/ui/controls/button';
import type { Binding } from '@/ui/forms/binding';
import { Field } from '@/ui/forms/field';
import { Warnings } from '@/ui/page/layout';
import type { ConsequencesState } from './use-consequences';

function Row({ field, children }: { field: (part: 'person' | 'amount' | 'what') => Binding; children?: ReactNode }) {
  return (
    <li className="grid grid-cols-[minmax(0,1fr)_3.5rem_minmax(0,1.2fr)_auto] items-start gap-1">
      <Field {...field('person')} hideLabel placeholder="Nobody" />
      <Field {...field('amount')} hideLabel className="[&_p]:w-max [&_p]:max-w-56" />
      <Field {...field('what')} hideLabel />
      {children}
    </li>
  );
}

/** What an action will spend and deal, and on whom, with a way to change any of it. Overspending is warned of here. */
export function Consequences({ of: { shown, warnings, faulty, rows, added } }: { of: ConsequencesState }) {
  const state = useChronicle();
  const { sets } = useEngine();
  const [opened, setOpened] = useState(false);
  const open = opened || faulty;
  const flags = shown.flatMap((each) => {
    const pool = 'pool' in each && each.change > 0 ? poolWithId(sets, each.pool) : undefined;
    const level = pool && levelOf(state, each.person ?? '', pool);
    const after = pool && level ? levelAfter(pool, level, each.change) : 0;
    const flag = pool?.flag?.(after, each.change);
    return flag ? [level && `The pool goes to ${after}.`, flag].filter(Boolean).join(' ') : [];
  });
  return (
    <div role="group" aria-label="Consequences" className="flex flex-col gap-1.5">
      <div className="flex items-start gap-2 rounded-lg bg-well py-0.5 pr-0.5 pl-2.5">
        <p className={`min-w-0 grow py-1 ${shown.length > 0 ? '' : 'text-soft'}`}>
          {consequencesInWords(shown, (id) => state.people[id]?.name ?? '', sets) || 'Nothing is spent or dealt.'}
        </p>
        <Button look="quiet" className="min-h-7.5 shrink-0" aria-expanded={open} onClick={() => setOpened(!open)}>
          Change
        </Button>
      </div>
      {open && (
        <>
          <ul className="flex flex-col gap-1">
            {rows.map(({ key, field }) => (
              <Row key={key} field={field} />
            ))}
            {added.rows.map((row, place) => (
              <Row key={place} field={(part) => row.field(part)}>
                <Button look="quiet" icon={X} aria-label="Remove this consequence" onClick={() => row.remove()} />
              </Row>
            ))}
          </ul>
          <Button look="quiet" icon={Plus} className="min-h-7 self-start" onClick={() => added.add()}>
            Add a cost or wound
          </Button>
        </>
      )}
      <Warnings of={[...warnings, ...flags]} />
    </div>
  );
}
