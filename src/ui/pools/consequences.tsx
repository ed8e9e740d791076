import { Plus, Undo2, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { poolWithId } from '@/chronicle/pools/consequences';
import { levelAfter, levelOf } from '@/chronicle/pools/pool';
import { useChronicle, useEngine } from '@/store/store';
import { Button } from '@/ui/controls/button';
import type { Binding } from '@/ui/forms/binding';
import { Field } from '@/ui/forms/field';
import { reveal } from '@/ui/forms/scrolling';
import { Warnings } from '@/ui/page/layout';
import type { ConsequencesState } from './use-consequences';

interface RowProps {
  field: (part: 'person' | 'amount' | 'what') => Binding;
  /** The name of someone who joins the roster with this entry. */
  joining?: string;
  children?: ReactNode;
}

function Row({ field, joining, children }: RowProps) {
  return (
    <li className="grid grid-cols-[minmax(0,1fr)_3.25rem_minmax(0,1.3fr)_auto] items-start gap-1 compact:grid-cols-[3.25rem_minmax(0,1fr)_auto] compact:pb-1.5 compact:*:first:col-span-full">
      <Field {...field('person')} hideLabel placeholder={joining ?? 'Nobody'} />
      <Field {...field('amount')} hideLabel className="[&_p]:w-max [&_p]:max-w-56" />
      <Field {...field('what')} hideLabel />
      {children}
    </li>
  );
}

interface Props {
  of: ConsequencesState;
  /** Where they hang on which button is pressed: "If it ends now". */
  when?: string;
}

/** What an action will spend and deal, and on whom, with a way to change any of it. Overspending is warned of here. */
export function Consequences({ of: consequences, when }: Props) {
  const { shown, words, warnings, faulty, changed, rows, added } = consequences;
  const state = useChronicle();
  const { sets } = useEngine();
  const [opened, setOpened] = useState(false);
  const open = opened || faulty;
  const gainers = new Set(shown.flatMap((each) => ('pool' in each && each.change > 0 ? [each.person] : [])));
  const flags = shown.flatMap((each) => {
    const pool = 'pool' in each && each.change > 0 ? poolWithId(sets, each.pool) : undefined;
    const level = pool && levelOf(state, each.person ?? '', pool);
    const after = pool && level ? levelAfter(pool, level, each.change) : 0;
    const flag = pool?.flag?.(after, each.change);
    const whose = gainers.size > 1 ? `${state.people[each.person ?? '']?.name}’s` : 'The';
    return flag ? [level && `${whose} pool goes to ${after}.`, flag].filter(Boolean).join(' ') : [];
  });
  return (
    <div role="group" aria-label="Consequences" className="flex flex-col gap-1.5">
      <div className="flex items-start gap-2 rounded-lg bg-well py-0.5 pr-0.5 pl-2.5">
        <p className={`min-w-0 grow py-1 touch:self-center ${words ? '' : 'text-soft'}`}>
          {when && words && <span className="text-soft">{when}: </span>}
          <span>{words || 'Nothing is spent or dealt.'}</span>
        </p>
        <Button look="quiet" className="min-h-7.5 shrink-0" aria-expanded={open} onClick={() => setOpened(!open)}>
          Change
        </Button>
      </div>
      {open && (
        <div ref={reveal} className="flex scroll-mb-14 flex-col gap-1.5">
          <ul className="flex flex-col gap-1">
            {rows.map(({ key, ...row }) => (
              <Row key={key} {...row} />
            ))}
            {added.map((row, place) => (
              <Row key={place} field={row.field}>
                <Button look="quiet" icon={X} aria-label="Remove this consequence" onClick={() => row.remove()} />
              </Row>
            ))}
          </ul>
          <div className="flex flex-wrap justify-between">
            <Button look="quiet" icon={Plus} className="min-h-7" onClick={consequences.add}>
              Add a cost or wound
            </Button>
            {changed && (
              <Button look="quiet" icon={Undo2} className="min-h-7" onClick={() => consequences.reset()}>
                Put back
              </Button>
            )}
          </div>
        </div>
      )}
      <Warnings of={[...warnings, ...flags]} />
    </div>
  );
}
