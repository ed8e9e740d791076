// What is typed for one mage's test.
import * as v from 'valibot';
import { choice, flag } from '@/basics/fields';
import { personRef } from '@/chronicle/references';
import { targetsField } from '@/rule-sets/ascension/panel/target-list';
import { arete } from '@/rule-sets/ascension/record/traits';
import { countsSchema, throwsSchema, type Part, type Thrown } from '@/rule-sets/challenges/record/fields';
import {
  dominoHangsOver,
  testResults,
  withThrow,
  type TestInputs,
  type TestResolution,
} from '@/rule-sets/challenges/record/resolve-test';
import { CATEGORIES } from '@/rule-sets/challenges/rules/test';
import { useDraft } from '@/store/drafts';
import { useChronicle, useSkein, useTicking } from '@/store/store';
import { idOrStandIn } from '@/ui/forms/field-text';
import { useForm } from '@/ui/forms/use-form';
import { useOverrides } from '@/ui/forms/use-overrides';

const fields = {
  mage: v.optional(personRef('Mage')),
  arete: arete.schema,
  willpower: flag('Spends a Willpower'),
  bid: choice('Trait bid', CATEGORIES),
  resisted: flag('A player resists'),
  target: v.optional(personRef('Target')),
  others: targetsField,
};
const retestSchema = throwsSchema.item.entries.retest;

/** In a concert, `mage` is who tests, and `before` the test before theirs, whose target is likely theirs too. */
export function useTest(key: string, { mage, before }: { mage?: string; before?: Part['test'] } = {}) {
  const present = useChronicle();
  const { bid = 'mental', resisted } = before ?? {};
  const form = useForm(key, fields, {
    defaults: { mage, bid, resisted: resisted !== undefined, target: resisted?.target },
    fills: { mage: { arete } },
    personal: ['willpower', 'bid', 'resisted', 'target', 'others'],
  });
  const [ticked, setTicked] = useDraft(`${key}/influences`, countsSchema, {});
  const [throws, setThrows] = useDraft(`${key}/throws`, throwsSchema, []);
  const [retest, setRetest] = useDraft(`${key}/retest`, retestSchema, undefined);
  const calls = useOverrides(`${key}/calls`, testResults);
  // The domino wears off as the clock runs, so the test is resolved at the last tick, and again when it does.
  useTicking((ticking) => dominoHangsOver(ticking, form.values.mage));
  const state = useSkein.getState().ticking;
  const people = { mage: idOrStandIn(present, form.field('mage')), target: idOrStandIn(present, form.field('target')) };
  const inputs: TestInputs = { ...form.values, ...people, ticked, throws, retest, before };

  /** The controls for a test that has been resolved from these inputs. */
  function over(resolved: TestResolution) {
    const results = calls.over(resolved.computed);
    function rethrow(next: Thrown[], kind: Thrown['retest']): void {
      setThrows(next);
      setRetest(kind);
      results.set({ outcome: undefined, paradox: undefined });
    }
    const firstThrows = throws.filter((each) => !each.retest);
    return {
      ...resolved,
      key,
      form,
      inputs,
      results,
      count: (id: string, count: number) => setTicked({ ...ticked, [id]: count }),
      enter: (next: Omit<Thrown, 'retest'>) => rethrow(withThrow(resolved, next), resolved.retest),
      beginRetest: (kind: Thrown['retest']) => rethrow(firstThrows, kind),
      dropRetest: () => rethrow(firstThrows, undefined),
    };
  }
  return { form, inputs, overrides: calls.typed, state, over };
}

export type Test = ReturnType<ReturnType<typeof useTest>['over']>;
