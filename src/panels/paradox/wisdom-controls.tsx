import { useState } from 'react';
import type { DueItem } from '@/chronicle/agenda';
import { settleContagion, type Contagion as Result } from '@/chronicle/paradox/bedlam-entries';
import { settleReversal } from '@/chronicle/paradox/havoc-entries';
import { wisdom } from '@/chronicle/paradox/traits';
import { traitOf } from '@/chronicle/traits';
import { act } from '@/chronicle/write';
import { perform } from '@/store/actions';
import { clearDrafts } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/button';
import { Form } from '@/ui/form';
import { Warning } from '@/ui/layout';
import { RecordButton } from '@/ui/submit';
import { allRead } from './cast';
import { Contagion, useContagion } from './contagion';

/** Settles the Wisdom test of a Havoc or Bedlam that was recorded without one. */
export function WisdomControls({ item: { about } }: { item: DueItem }) {
  const state = useChronicle();
  const { effect = '' } = about;
  const { bearer, facts } = state.effects[effect] ?? {};
  const isHavoc = facts?.paradox === 'havoc';
  const caster = state.people[bearer?.id ?? ''];
  const key = `due/${effect}`;
  const contagion = useContagion(key, caster, caster?.scene ?? '', traitOf(caster, wisdom), !isHavoc);
  const { test, result, parts, verdict, warning } = contagion;
  const [open, setOpen] = useState<'failed' | 'card' | undefined>(result && 'card');
  const settle = (taken: Result) =>
    isHavoc
      ? act(settleReversal, { ...taken, effect, reversed: taken.wisdomTest.successes === 0 })
      : act(settleContagion, { effect, contagion: taken });
  const enter = (successes: number) => void perform(settle({ wisdomTest: { successes } })).then(() => clearDrafts(key));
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
