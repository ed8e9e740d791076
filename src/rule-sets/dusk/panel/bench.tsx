import { useRef } from 'react';
import { joinReceipts } from '@/basics/receipt';
import { DiceRoll } from '@/rule-sets/ascension/panel/dice-roll';
import type { Ritual } from '@/rule-sets/dusk/record/rituals';
import { paradoxOf } from '@/rule-sets/dusk/rules/result';
import { clearDrafts } from '@/store/drafts';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { Receipt } from '@/ui/forms/receipt';
import { RecordButton } from '@/ui/forms/submit';
import { useForm } from '@/ui/forms/use-form';
import { goTo } from '@/ui/page/route';
import { Disruption } from './disruption';
import { OddsBar } from './odds-bar';
import { Outcome } from './outcome';
import { PlanCard } from './plan-card';
import { actionFor, stepsFor, type Step } from './steps';
import { castFields, NEW_CAST, useCast, type Cast } from './use-cast';

const FIGURE = { className: 'max-w-24 py-0 text-center font-serif text-2xl' };

function NextRoll({ cast }: { cast: Cast }) {
  const { terms, choices, rollReceipt, odds, dice, roll, ritual, casting } = cast;
  return (
    <>
      <div className="grid grid-cols-3 gap-3">
        {(['difficulty', 'threshold', 'required'] as const).map((name) => (
          <Field key={name} {...terms.field(name)} input={FIGURE} insist={casting !== undefined} />
        ))}
      </div>
      <Receipt receipt={rollReceipt} />
      <div className="flex flex-wrap items-center gap-x-2">
        <span aria-hidden>Quintessence</span>
        <Field {...choices.field('quintessence')} segmented hideLabel className="mr-auto" />
        <Field {...choices.field('willpower')} />
      </div>
      <DiceRoll roll={dice} hideReceipt />
      {!roll && <OddsBar odds={odds} />}
      {!roll && !ritual && (
        <p className="text-soft">
          {casting &&
            `Paradox ${paradoxOf(casting).paradox}, or ${paradoxOf({ ...casting, botch: true }).paradox} on a botch. `}
          First check their paradigm, and any Ability it takes.
        </p>
      )}
    </>
  );
}

/** The plan on the left, and on the right its next roll and what comes of it. */
export function Bench({ ritual }: { ritual?: Ritual }) {
  const cast = useCast(ritual);
  const afresh = useForm(NEW_CAST, castFields);
  const chosen = useRef<Step>('record');
  const { form, dice, before, warnings } = cast;
  const disruption = useRef<HTMLDivElement>(null);
  const open = ritual && !before.botched;
  const passing = warnings.length > 0 || dice.warning !== undefined;

  function recorded(id: string) {
    clearDrafts(cast.key);
    if (chosen.current === 'give-up') afresh.set(form.values);
    if (chosen.current === 'go-on' || chosen.current === 'save') goTo('dusk', { ritual: ritual?.id ?? id });
    else goTo('dusk');
  }

  return (
    <>
      <Form
        form={form}
        label={ritual?.name ?? 'Cast an Effect'}
        className="split @3xl:grid-cols-[9fr_10fr]"
        action={(values) => actionFor(chosen.current, cast, values)}
        onRecorded={recorded}
      >
        <PlanCard cast={cast} />
        <section aria-label="The roll" className="card top-2 flex flex-col gap-1.5 py-2.5 @3xl:sticky">
          <div className="flex items-baseline justify-between">
            <h2 className="text-xl">
              {before.botched ? 'It has botched' : ritual ? `Roll ${before.rolls + 1}` : 'The roll'}
            </h2>
            {open && (
              <button
                type="button"
                className="link"
                onClick={() => disruption.current?.querySelector('input')?.focus()}
              >
                Disrupted?
              </button>
            )}
          </div>
          {!before.botched && <NextRoll cast={cast} />}
          <Outcome cast={cast} />
          <div className="bottom-0 -my-1 flex flex-wrap gap-2 bg-card py-1 lg:sticky">
            {stepsFor(cast).map(([step, words], index) => (
              <RecordButton
                key={step}
                warned={index === 0 && passing}
                keepWords
                look={index === 0 ? 'primary' : 'plain'}
                className={index === 0 ? 'grow' : ''}
                onClick={() => (chosen.current = step)}
              >
                {words}
              </RecordButton>
            ))}
          </div>
          <Receipt receipt={joinReceipts(dice.receipt ?? {}, cast.outcomeReceipt)} />
        </section>
      </Form>
      {open && (
        <div ref={disruption}>
          <Disruption ritual={ritual} />
        </div>
      )}
    </>
  );
}
