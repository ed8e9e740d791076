import { useState } from 'react';
import { range } from '@/basics/numbers';
import { successesInWords } from '@/basics/words';
import { modifierInWords } from '@/chronicle/effects/effects';
import { actionOf } from '@/chronicle/log/write';
import type { DueItem } from '@/chronicle/time/agenda';
import { CardTest, useCardTest } from '@/rule-sets/awakening/panel/card-test';
import { offeredModifiers, resisting } from '@/rule-sets/awakening/record/card-test';
import { enterResults, tellUnravelled } from '@/rule-sets/unraveling/record/entries';
import { resolveResult } from '@/rule-sets/unraveling/record/resolve-results';
import { recordEntry } from '@/store/actions';
import { useChronicle, useSkein } from '@/store/store';
import { useReading } from '@/store/use-reading';
import { Button } from '@/ui/controls/button';
import { digitOf } from '@/ui/controls/keys';
import { Form } from '@/ui/forms/form';
import { RecordButton } from '@/ui/forms/submit';

type Test = DueItem<'disbelief-test'>['about'];

/** Each test has a draft of its own, so that none is offered the card of another. */
const keyOf = ({ spell, sleeper, ordinal }: Test): string => `due/${spell}/${sleeper}/${ordinal}`;

function ByCard({ test, close }: { test: Test; close: () => void }) {
  const state = useChronicle();
  const card = useCardTest(keyOf(test), resisting(state, test.sleeper));
  return (
    <Form
      form={card.result}
      label="Result by card"
      className="flex flex-col gap-2"
      action={() => {
        const { data } = resolveResult({ ...test, test: card.taken }, state);
        return card.form.insist() && data && actionOf(enterResults, data);
      }}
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
  const [opened, setOpened] = useState<string>();
  const byCard = opened === keyOf(test);
  const modifiers = useReading((state) =>
    offeredModifiers(state, resisting(state, test.sleeper)).filter(({ on }) => on),
  );
  function enter(successes: number | undefined) {
    const { data } = resolveResult(
      { ...test, test: successes === undefined ? undefined : { successes } },
      useSkein.getState().present,
    );
    if (data) void recordEntry(enterResults, data);
  }
  return (
    <>
      {modifiers.length > 0 && <p className="tag self-start">{modifiers.map(modifierInWords).join(' · ')}</p>}
      <div
        role="group"
        aria-label="Successes"
        className="flex gap-1 touch:gap-0.5"
        onKeyDown={(press) => enter(digitOf(press))}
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
          className="px-2 touch:px-1"
          aria-expanded={byCard}
          title="A drawn card, or more successes"
          onClick={() => setOpened(byCard ? undefined : keyOf(test))}
        >
          Card…
        </Button>
      </div>
      {byCard && <ByCard test={test} close={() => setOpened(undefined)} />}
    </>
  );
}

export function UnravelledControls({ item: { about } }: { item: DueItem<'unravelled'> }) {
  return <Button onClick={() => void recordEntry(tellUnravelled, about)}>Told the table</Button>;
}
