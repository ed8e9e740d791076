import { Shuffle } from 'lucide-react';
import * as v from 'valibot';
import { TitledTest, useCardTest } from '@/rule-sets/awakening/panel/card-test';
import { testParts } from '@/rule-sets/awakening/panel/sub-forms';
import { resisting } from '@/rule-sets/awakening/record/card-test';
import { wisdomTester, type CastInputs } from '@/rule-sets/paradox/record/bad-cast';
import {
  contagionResults,
  resolveContagion,
  type ResolvedContagion,
} from '@/rule-sets/paradox/record/resolve-contagion';
import { useDraft } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Field } from '@/ui/forms/field';
import { useOverrides } from '@/ui/forms/use-overrides';
import { useChance } from './cast';
import { Chips } from './chips';

const rangeSchema = v.record(v.string(), v.boolean());

const verdictOf = ({ outcome, victim }: ResolvedContagion): string =>
  ({
    untested: 'The Wisdom test will wait under Due.',
    passed: 'It does not spread.',
    'nobody in range': 'No other mage is in range to catch it.',
    'to be resisted': `${victim?.name} must resist it.`,
    resisted: `${victim?.name} resists it.`,
    caught: `It spreads to ${victim?.name}.`,
  })[outcome];

/** What is typed of a Bedlam's Wisdom test, its victim and their resistance. */
export function useContagion(key: string, cast: CastInputs) {
  const state = useChronicle();
  const test = useCardTest(`${key}/wisdom`, wisdomTester(cast));
  const [range, setRange] = useDraft(`${key}/range`, rangeSchema, {});
  const [seed, shuffle] = useChance(`${key}/victim-chance`);
  const calls = useOverrides(`${key}/victim`, contagionResults);
  const inputs = { ...cast, wisdomTest: test.taken, range, seed };
  // Each victim has a test of their own, so who it is must be known first.
  const { computed, victim: reached } = resolveContagion(inputs, calls.typed, state);
  const pick = calls.over(computed);
  const failed = 'victim' in computed;
  const victim = pick.complete && reached;
  const resistance = useCardTest(`${key}/resistance/${victim?.id}`, resisting(state, victim?.id));
  const resolved = resolveContagion({ ...inputs, resistance: resistance.taken }, calls.typed, state);
  return {
    test,
    failed,
    pick,
    victim,
    resistance,
    resolved,
    verdict: failed && !pick.complete ? 'Add the victim to the roster.' : verdictOf(resolved),
    parts: [...testParts(test), ...(failed ? [pick] : []), ...(victim ? [resistance.form, resistance.result] : [])],
    mark: (person: string, inRange: boolean) => setRange({ ...range, [person]: inRange }),
    pickAgain() {
      shuffle();
      pick.reset();
    },
  };
}

export function Contagion({ contagion, hideTest }: { contagion: ReturnType<typeof useContagion>; hideTest?: boolean }) {
  const { test, failed, resolved, mark, pick, victim, resistance } = contagion;
  return (
    <>
      {!hideTest && <TitledTest title="Wisdom test" test={test} />}
      {failed && (
        <>
          <Chips
            label="In range, or a sympathetic target"
            items={resolved.mages}
            words={({ person }) => person.name}
            isOn={({ inRange }) => inRange}
            onPick={({ person, inRange }) => mark(person.id, !inRange)}
          />
          <div className="flex items-start gap-1">
            <Field {...pick.field('victim')} suggestion={undefined} className="flex-1" placeholder="Nobody" />
            <Button
              icon={Shuffle}
              className="below-labels"
              aria-label="Pick another victim"
              title="Pick again"
              onClick={() => contagion.pickAgain()}
            />
          </div>
        </>
      )}
      {victim && <TitledTest title={`${victim.name} resists with Resolve + Composure`} test={resistance} />}
    </>
  );
}
