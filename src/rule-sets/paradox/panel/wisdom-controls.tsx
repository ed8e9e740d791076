import { useState } from 'react';
import { actionOf } from '@/chronicle/log/write';
import { traitOf } from '@/chronicle/people/traits';
import type { DueItem } from '@/chronicle/time/agenda';
import { settleContagion, type Contagion as Result } from '@/rule-sets/paradox/record/bedlam-entries';
import { settleReversal } from '@/rule-sets/paradox/record/havoc-entries';
import { wisdom } from '@/rule-sets/paradox/record/traits';
import { runAction } from '@/store/actions';
import { clearDrafts } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Form } from '@/ui/forms/form';
import { RecordButton } from '@/ui/forms/submit';
import { Warning } from '@/ui/page/layout';
import { allRead } from './cast';
import { Contagion, useContagion } from './contagion';

/** Settles the Wisdom test of a Havoc or Bedlam that was recorded without one. */
export function WisdomControls({ item: { about } }: { item: DueItem<'wisdom-test'> }) {
  const state = useChronicle();
  const { effect } = about;
  const { bearer, facts } = state.effects[effect] ?? {};
  const isHavoc = facts?.paradox === 'havoc';
  const caster = state.people[bearer?.id ?? ''];
  const key = `due/${effect}`;
  const contagion = useContagion(key, caster, caster?.scene ?? '', traitOf(caster, wisdom), !isHavoc);
  const { test, result, parts, verdict, warning } = contagion;
  const [open, setOpen] = useState<'failed' | 'card' | undefined>(result && 'card');
  const settle = (taken: Result) =>
    isHavoc
      ? actionOf(settleReversal, { ...taken, effect, reversed: taken.wisdomTest.successes === 0 })
      : actionOf(settleContagion, { effect, contagion: taken });
  const enter = (successes: number) =>
    void runAction(settle({ wisdomTest: { successes } })).then(() => clearDrafts(key));
  const askForVictim = () => {
    test.reset();
    test.result.set({ successes: 0 });
    setOpen('failed');
  };
  return (
    <>
      <div className="flex gap-1 *:flex-1 *:px-2">
        <Button onClick={() => enter(1)}>Passed</Button>
        <Button
          aria-expanded={isHavoc ? undefined : open === 'failed'}
          onClick={isHavoc ? () => enter(0) : askForVictim}
        >
          Failed
        </Button>
        <Button aria-expanded={open === 'card'} onClick={() => setOpen(open === 'card' ? undefined : 'card')}>
          Card…
        </Button>
      </div>
      {open && (
        <Form
          form={test.result}
          label="Wisdom test"
          className="flex flex-col gap-2"
          action={() => (allRead(parts) && result ? settle(result) : undefined)}
          onRecorded={() => clearDrafts(key)}
        >
          <Contagion contagion={contagion} hideTest={open === 'failed'} />
          {warning ? <Warning>{warning}</Warning> : result && !isHavoc && <p>{verdict}</p>}
          <RecordButton warned={warning}>Enter the result</RecordButton>
        </Form>
      )}
    </>
  );
}
