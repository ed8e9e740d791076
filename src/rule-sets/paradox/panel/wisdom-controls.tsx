import { useState, type ReactNode } from 'react';
import { secondsLeft } from '@/chronicle/effects/effects';
import { actionOf, type Action } from '@/chronicle/log/write';
import type { DueItem } from '@/chronicle/time/agenda';
import { TitledTest, useCardTest, type CardTestState } from '@/rule-sets/awakening/panel/card-test';
import { allRead, testParts } from '@/rule-sets/awakening/panel/sub-forms';
import type { TakenTest } from '@/rule-sets/awakening/record/card-test';
import { wisdomTester } from '@/rule-sets/paradox/record/bad-cast';
import { settleContagion } from '@/rule-sets/paradox/record/bedlam-entries';
import { settleReversal } from '@/rule-sets/paradox/record/havoc-entries';
import { castOwing, owedTest, type OwedTest } from '@/rule-sets/paradox/record/owed-tests';
import { resolveContagion, type ResolvedContagion } from '@/rule-sets/paradox/record/resolve-contagion';
import { resolveReversal } from '@/rule-sets/paradox/record/resolve-havoc';
import { runAction } from '@/store/actions';
import { clearDrafts } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Form } from '@/ui/forms/form';
import { Submit } from '@/ui/forms/submit';
import { Contagion, useContagion } from './contagion';

const [PASSED, FAILED] = [{ successes: 1 }, { successes: 0 }];

const keyOf = ({ effect }: OwedTest): string => `due/${effect}`;

function enter(owed: OwedTest, action: Action | undefined): void {
  if (action) void runAction(action).then((id) => id && clearDrafts(keyOf(owed)));
}

const Row = ({ children }: { children: ReactNode }) => <div className="flex gap-1 *:flex-1 *:px-2">{children}</div>;

interface TestFormProps {
  owed: OwedTest;
  test: CardTestState;
  action: () => Action | undefined;
  children: ReactNode;
}

const TestForm = ({ owed, test, ...form }: TestFormProps) => (
  <Form
    {...form}
    form={test.result}
    label="Wisdom test"
    className="flex flex-col gap-2"
    onRecorded={() => clearDrafts(keyOf(owed))}
  />
);

function HavocTest({ owed }: { owed: OwedTest }) {
  const test = useCardTest(`${keyOf(owed)}/wisdom`, wisdomTester(castOwing(useChronicle(), owed)));
  const [open, setOpen] = useState(test.taken !== undefined);
  function settle(wisdomTest: TakenTest | undefined) {
    const { data } = resolveReversal({ effect: owed.effect, wisdomTest });
    return data && actionOf(settleReversal, data);
  }
  return (
    <>
      <Row>
        <Button onClick={() => enter(owed, settle(PASSED))}>Passed</Button>
        <Button onClick={() => enter(owed, settle(FAILED))}>Failed</Button>
        <Button aria-expanded={open} onClick={() => setOpen(!open)}>
          Card…
        </Button>
      </Row>
      {open && (
        <TestForm {...{ owed, test }} action={() => (allRead(testParts(test)) ? settle(test.taken) : undefined)}>
          <TitledTest title="Wisdom test" test={test} />
          <Submit>Enter the result</Submit>
        </TestForm>
      )}
    </>
  );
}

function BedlamTest({ owed }: { owed: OwedTest }) {
  const state = useChronicle();
  const cast = castOwing(state, owed);
  const contagion = useContagion(keyOf(owed), cast);
  const { test, resolved, parts, verdict } = contagion;
  const [open, setOpen] = useState<'failed' | 'card' | undefined>(test.taken && 'card');
  const bedlam = state.effects[owed.effect];
  const over = !bedlam || secondsLeft(state, bedlam) <= 0;
  const settle = ({ data }: ResolvedContagion) =>
    data && actionOf(settleContagion, { effect: owed.effect, contagion: data });
  const pass = () => enter(owed, settle(resolveContagion({ ...cast, wisdomTest: PASSED, seed: 0 }, {}, state)));
  function askForVictim() {
    test.reset();
    test.result.set(FAILED);
    setOpen('failed');
  }
  return (
    <>
      <Row>
        <Button onClick={pass}>Passed</Button>
        <Button aria-expanded={open === 'failed'} onClick={askForVictim}>
          Failed
        </Button>
        <Button aria-expanded={open === 'card'} onClick={() => setOpen(open === 'card' ? undefined : 'card')}>
          Card…
        </Button>
      </Row>
      {open && (
        <TestForm {...{ owed, test }} action={() => (allRead(parts) ? settle(resolved) : undefined)}>
          <Contagion contagion={contagion} hideTest={open === 'failed'} />
          {test.taken && <p>{verdict}</p>}
          {over && resolved.outcome === 'caught' && <p className="text-soft">The Bedlam is over, so theirs is too.</p>}
          <Submit warnings={resolved.warnings}>Enter the result</Submit>
        </TestForm>
      )}
    </>
  );
}

/** Settles the Wisdom test of a Havoc or Bedlam that was recorded without one. */
export function WisdomControls({ item: { about } }: { item: DueItem<'wisdom-test'> }) {
  const owed = owedTest(useChronicle(), about.effect);
  if (!owed) return null;
  return owed.type === 'havoc' ? <HavocTest owed={owed} /> : <BedlamTest owed={owed} />;
}
