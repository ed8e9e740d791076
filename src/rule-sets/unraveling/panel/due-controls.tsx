import { useState } from 'react';
import { range } from '@/basics/numbers';
import { successesInWords } from '@/basics/words';
import { modifierInWords } from '@/chronicle/effects/effects';
import { actionOf } from '@/chronicle/log/write';
import type { DueItem } from '@/chronicle/time/agenda';
import { CardTest, useCardTest } from '@/rule-sets/awakening/panel/card-test';
import { resolveAndComposure } from '@/rule-sets/awakening/record/traits';
import { disbeliefModifiers } from '@/rule-sets/unraveling/record/draw';
import { enterResults, tellUnravelled, type TestResult } from '@/rule-sets/unraveling/record/entries';
import { recordEntry } from '@/store/actions';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Form } from '@/ui/forms/form';
import { RecordButton } from '@/ui/forms/submit';

type Test = Pick<TestResult, 'spell' | 'sleeper' | 'ordinal'>;

function ByCard({ test, close }: { test: Test; close: () => void }) {
  const pool = resolveAndComposure(useChronicle().people[test.sleeper]);
  const card = useCardTest(`due/${test.spell}/${test.sleeper}`, {
    person: test.sleeper,
    pool,
    kind: 'Resolve + Composure',
  });
  return (
    <Form
      form={card.result}
      label="Result by card"
      className="flex flex-col gap-2"
      action={({ successes }) =>
        actionOf(enterResults, { results: [{ ...test, successes, cards: card.cards, receipt: card.receipt }] })
      }
      onRecorded={() => {
        card.reset();
        close();
      }}
    >
      <CardTest test={card} />
      <RecordButton>Enter the result</RecordButton>
    </Form>
  );
}

/** Settles the oldest test that a Sleeper owes: a click for 0 to 4 successes, or a card or any number. */
export function TestControls({ item: { about: test } }: { item: DueItem<'disbelief-test'> }) {
  const [byCard, setByCard] = useState(false);
  const modifiers = disbeliefModifiers(useChronicle(), test.sleeper);
  const enter = (successes: number) => void recordEntry(enterResults, { results: [{ ...test, successes }] });
  return (
    <>
      {modifiers.length > 0 && <p className="tag self-start">{modifiers.map(modifierInWords).join(' · ')}</p>}
      <div
        role="group"
        aria-label="Successes"
        className="flex gap-1"
        onKeyDown={({ key, repeat }) => /^\d$/.test(key) && !repeat && enter(Number(key))}
      >
        {range(0, 4).map((successes) => (
          <Button
            key={successes}
            className="flex-1 px-0 font-semibold tabular-nums"
            title={successesInWords(successes)}
            onClick={() => enter(successes)}
          >
            {successes}
          </Button>
        ))}
        <Button
          className="px-2"
          aria-expanded={byCard}
          title="A drawn card, or more successes"
          onClick={() => setByCard(!byCard)}
        >
          Card…
        </Button>
      </div>
      {byCard && <ByCard test={test} close={() => setByCard(false)} />}
    </>
  );
}

export function UnravelledControls({ item: { id } }: { item: DueItem }) {
  return <Button onClick={() => void recordEntry(tellUnravelled, { spell: id })}>Told the table</Button>;
}
