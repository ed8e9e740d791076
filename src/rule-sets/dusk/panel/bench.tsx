import { useRef } from 'react';
import { joinReceipts } from '@/basics/receipt';
import { capitalised } from '@/basics/words';
import { DiceRoll } from '@/rule-sets/ascension/panel/dice-roll';
import type { Step } from '@/rule-sets/dusk/record/resolve-cast';
import type { Ritual } from '@/rule-sets/dusk/record/rituals';
import { paradoxOf } from '@/rule-sets/dusk/rules/result';
import { clearDrafts, setDraft } from '@/store/drafts';
import { useSkein } from '@/store/store';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { Receipt } from '@/ui/forms/receipt';
import { useBackToTop } from '@/ui/forms/scrolling';
import { useForm } from '@/ui/forms/use-form';
import { goTo } from '@/ui/page/route';
import { Disruption } from './disruption';
import { OddsBar } from './odds-bar';
import { Outcome } from './outcome';
import { PlanCard } from './plan-card';
import { StepButtons } from './step-buttons';
import { castFields, keyOfRitual, NEW_CAST, useCast, type Cast } from './use-cast';

const FIGURE = { className: 'max-w-24 py-0 text-center font-serif text-2xl' };

function NextRoll({ cast }: { cast: Cast }) {
  const { results, choices, dice, ritual, resolved } = cast;
  const { roll, casting, receipt } = resolved.next;
  return (
    <>
      <div className="grid grid-cols-3 gap-3">
        {(['difficulty', 'threshold', 'required'] as const).map((name) => (
          <Field key={name} {...results.field(name)} input={FIGURE} insist={casting !== undefined} />
        ))}
      </div>
      <Receipt receipt={receipt} />
      <div className="flex flex-wrap items-center gap-x-2">
        <span aria-hidden>Quintessence</span>
        <Field {...choices.field('quintessence')} segmented hideLabel className="mr-auto" />
        <Field {...choices.field('willpower')} />
      </div>
      <DiceRoll roll={dice} hideReceipt />
      {!roll && <OddsBar odds={resolved.odds} />}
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
  const toTop = useBackToTop();
  const chosen = useRef<Step>('record');
  const { form, dice, resolved } = cast;
  const { before, roll } = resolved.next;
  const disruption = useRef<HTMLDivElement>(null);
  const open = ritual && !before.botched;

  function recorded(id: string) {
    // What was ticked ahead of a ritual's first roll is still meant for it.
    if (!ritual && !roll) setDraft(`${keyOfRitual(id)}/choices`, useSkein.getState().drafts[`${cast.key}/choices`]);
    clearDrafts(cast.key);
    if (chosen.current === 'give-up') {
      clearDrafts(NEW_CAST);
      afresh.reset();
      afresh.set({ ...form.values, ...resolved.plan });
    }
    if (chosen.current === 'go-on' || chosen.current === 'save') goTo('dusk', { ritual: ritual?.id ?? id });
    else {
      goTo('dusk');
      toTop();
    }
  }

  return (
    <>
      <Form
        form={form}
        label={ritual?.name ?? 'Cast an Effect'}
        className="one-hand split @2xl:grid-cols-2 @3xl:grid-cols-[9fr_10fr]"
        action={(values) => cast.action(chosen.current, values)}
        onRecorded={recorded}
      >
        <PlanCard cast={cast} />
        <section aria-label="The roll" className="holds-foot card top-2 flex flex-col gap-1.5 py-2.5 @3xl:sticky">
          <div className="flex items-baseline justify-between">
            <h2 className="text-xl">
              {before.botched ? 'It has botched' : ritual ? `Roll ${before.rolls + 1}` : 'The roll'}
            </h2>
            {/* A long warning above Record can cover the Result box. */}
            {roll && resolved.ending && (
              <p className="mr-auto ml-3 font-semibold text-thread">{capitalised(resolved.ending.degree)}</p>
            )}
            {open && (
              <button
                type="button"
                className="link target"
                onClick={() => disruption.current?.querySelector('input')?.focus()}
              >
                Disrupted?
              </button>
            )}
          </div>
          {!before.botched && <NextRoll cast={cast} />}
          <Outcome cast={cast} />
          <StepButtons cast={cast} onChoose={(step) => (chosen.current = step)} />
          <Receipt receipt={joinReceipts(dice.receipt ?? {}, resolved.ending?.receipt ?? {})} />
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
