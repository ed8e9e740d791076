import type { ReactNode } from 'react';
import * as v from 'valibot';
import { listed, signed } from '@/basics/words';
import { traitOf } from '@/chronicle/people/traits';
import { traitPools } from '@/rule-sets/challenges/record/pools';
import { INFLUENCES } from '@/rule-sets/challenges/rules/influences';
import { setDraft, useDraft } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Tabs } from '@/ui/controls/tabs';
import { Field } from '@/ui/forms/field';
import { offerToSave } from '@/ui/forms/sheet-fills';
import { TallyList } from './tally-list';
import type { Test } from './use-test';

const partSchema = v.picklist(['test', 'influences', 'effect']);

/** Turns to the tab where something needs mending. */
export function showPart(key: string, part: v.InferOutput<typeof partSchema>): undefined {
  setDraft(`${key}/part`, part);
}

/** The target's Traits that are left. A figure for a sheet that has none can be saved to it. */
function TraitsField({ test: { form, results } }: { test: Test }) {
  const { bid = 'mental', target = '' } = form.values;
  const [person, trait] = [useChronicle().people[target], traitPools[bid].figure];
  const offer =
    person && traitOf(person, trait) === undefined
      ? offerToSave({ person, trait, value: undefined }, results.values.traits, () =>
          results.set({ traits: undefined }),
        )
      : undefined;
  const field = results.field('traits');
  return <Field {...field} suggestion={field.suggestion ?? offer} label={traitPools[bid].label} className="w-28" />;
}

function Influences({ test: { influences, count } }: { test: Test }) {
  const { counts, running, helps, hindrances } = influences;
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
  test: Test;
  /** Who casts what. */
  children: ReactNode;
  effect?: ReactNode;
  /** Whom else it falls on, and how. */
  victims?: ReactNode;
}

/** All that is declared before the throw. */
export function TestInputs({ test, children, effect, victims }: Props) {
  const { key, form, influences, results } = test;
  const [part, setPart] = useDraft(`${key}/part`, partSchema, 'test');
  // A figure typed for one target and kind of Trait is not another's.
  const forgetTraits = () => results.set({ traits: undefined });
  const ticked = INFLUENCES.flatMap(({ id, label, helps }) => {
    const count = influences.counts[id];
    return count ? `${label} ${signed(helps ? count : -count)}` : [];
  });
  const parts = { test: 'Test', influences: 'Influences', ...(effect !== undefined && { effect: 'Effect and reach' }) };

  return (
    <div className="card-tight">
      <Tabs label="Declare" tabs={parts} value={part} onChange={setPart} />
      {part === 'influences' && <Influences test={test} />}
      {part === 'effect' && effect}
      {part === 'test' && (
        <>
          {children}
          <Field {...form.field('bid')} segmented onTyped={forgetTraits} />
          <div className="flex flex-wrap gap-x-6">
            <Field {...form.field('willpower')} />
            <Field
              {...form.field('resisted')}
              onTyped={() => {
                form.set({ target: undefined });
                forgetTraits();
              }}
            />
          </div>
          {form.values.resisted && (
            <div className="field-row">
              <Field
                {...form.field('target')}
                className="flex-1"
                onTyped={() => form.values.target && forgetTraits()}
              />
              <TraitsField test={test} />
            </div>
          )}
          {victims}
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
