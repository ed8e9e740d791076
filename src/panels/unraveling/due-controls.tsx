import { useState } from 'react';
import type { DueItem } from '@/chronicle/agenda';
import { modifierInWords } from '@/chronicle/effects';
import { disbeliefModifiers } from '@/chronicle/unraveling/draw';
import { enterResults, tellUnravelled, type TestResult } from '@/chronicle/unraveling/entries';
import { resolveAndComposure } from '@/chronicle/unraveling/traits';
import { act } from '@/chronicle/write';
import { range } from '@/rules/numbers';
import { successesInWords } from '@/rules/words';
import { record } from '@/store/actions';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/button';
import { CardTest, useCardTest } from '@/ui/card-test';
import { Form } from '@/ui/form';
import { RecordButton } from '@/ui/submit';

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
        act(enterResults, { results: [{ ...test, successes, cards: card.cards, receipt: card.receipt }] })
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
export function TestControls({ item: { about } }: { item: DueItem }) {
  const test = { spell: about.spell ?? '', sleeper: about.sleeper ?? '', ordinal: Number(about.ordinal) };
  const [byCard, setByCard] = useState(false);
  const modifiers = disbeliefModifiers(useChronicle(), test.sleeper);
  const enter = (successes: number) => void record(enterResults, { results: [{ ...test, successes }] });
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
  return <Button onClick={() => void record(tellUnravelled, { spell: id })}>Told the table</Button>;
}
