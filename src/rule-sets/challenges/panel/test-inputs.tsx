import type { ReactNode } from 'react';
import * as v from 'valibot';
import { capitalised, listed, signed } from '@/basics/words';
import { INFLUENCES } from '@/rule-sets/challenges/rules/influences';
import { useDraft } from '@/store/drafts';
import { Tabs } from '@/ui/controls/tabs';
import { Field } from '@/ui/forms/field';
import { TallyList } from './tally-list';
import type { Test } from './use-test';

const partSchema = v.picklist(['test', 'influences', 'effect']);

function Influences({ influences: { counts, count, running, helps, hindrances } }: Pick<Test, 'influences'>) {
  const names = running.map(({ label }) => label);
  const items = INFLUENCES.map((each) =>
    each.id === 'running' && names.length > 0 ? { ...each, hint: `${each.hint}: ${listed(names, 4)}` } : each,
  );
  return (
    <div className="grid grid-cols-2 gap-x-1">
      {[true, false].map((side) => (
        <TallyList
          key={String(side)}
          title={side ? `Helps ${helps}` : `Hindrances ${hindrances}`}
          items={items.filter((each) => each.helps === side)}
          counts={counts}
          onCount={count}
        />
      ))}
    </div>
  );
}

interface Props {
  draftKey: string;
  test: Test;
  /** Who casts what. */
  children: ReactNode;
  effect?: ReactNode;
}

/** All that is declared before the throw. */
export function TestInputs({ draftKey, test, children, effect }: Props) {
  const { terms, people, influences, resisted, bid } = test;
  const [part, setPart] = useDraft(`${draftKey}/part`, partSchema, 'test');
  const ticked = INFLUENCES.flatMap(({ id, label, helps }) => {
    const count = influences.counts[id];
    return count ? `${label} ${signed(helps ? count : -count)}` : [];
  });
  const parts = { test: 'Test', influences: 'Influences', ...(effect !== undefined && { effect: 'Effect and reach' }) };

  return (
    <div className="card-tight">
      <Tabs label="Declare" tabs={parts} value={part} onChange={setPart} />
      {part === 'influences' && <Influences influences={influences} />}
      {part === 'effect' && effect}
      {part === 'test' && (
        <>
          {children}
          <Field {...terms.field('bid')} segmented />
          <div className="flex flex-wrap gap-x-6">
            <Field {...terms.field('willpower')} />
            <Field {...terms.field('resisted')} onTyped={() => people.set({ target: undefined, traits: undefined })} />
          </div>
          {resisted && (
            <div className="field-row">
              <Field {...people.field('target')} className="flex-1" />
              <Field {...people.field('traits')} label={`${capitalised(bid)} Traits`} className="w-28" />
            </div>
          )}
          {ticked.length > 0 && (
            <ul aria-label="Influences ticked" className="flex flex-wrap gap-1">
              {ticked.map((words) => (
                <li key={words} className="tag">
                  {words}
                </li>
              ))}
            </ul>
          )}
        </>
      )}
    </div>
  );
}
