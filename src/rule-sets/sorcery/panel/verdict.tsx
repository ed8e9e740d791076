import { Dices, PenLine, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { capitalised, counted } from '@/basics/words';
import { HARMS, rollBacklash } from '@/rule-sets/sorcery/rules/backlash';
import { BONUSES, countOf, type Bonus } from '@/rule-sets/sorcery/rules/cast';
import { dice } from '@/store/dice';
import { Button } from '@/ui/controls/button';
import { Field } from '@/ui/forms/field';
import { Foot } from '@/ui/forms/foot';
import { Receipt } from '@/ui/forms/receipt';
import { Warnings } from '@/ui/page/layout';
import { Consequences } from '@/ui/pools/consequences';
import type { CastState } from './use-cast';

interface Props {
  cast: CastState;
}

const BONUS_LABELS: Record<Bonus, string> = {
  duration: 'Double duration',
  target: 'Add a target',
  raise: 'Add a raise',
};

function Bonuses({ cast: { earned, bonuses, spendBonuses, results } }: Props) {
  const left = earned - bonuses.length;
  const { duration } = results.values;
  const doubled =
    typeof duration?.ends === 'number' && duration.ends > 0 ? `It lasts ${duration.words}.` : 'No clock to double.';
  return (
    <div role="group" aria-label="Bonuses" className="flex flex-wrap items-center gap-1">
      <p className="flex min-h-7 w-full items-center justify-between">
        {left > 0 ? `${counted(left, 'bonus', 'bonuses')} to spend now.` : 'Every bonus is spent.'}{' '}
        {bonuses.includes('duration') && doubled}
        {bonuses.length > 0 && (
          <Button
            look="quiet"
            icon={RotateCcw}
            className="min-h-7"
            aria-label="Take the bonuses back"
            onClick={() => spendBonuses([])}
          />
        )}
      </p>
      {BONUSES.map((bonus) => (
        <Button
          key={bonus}
          className={`grow px-1.5 ${bonuses.includes(bonus) ? 'border-thread bg-chosen opacity-100!' : ''}`}
          disabled={left === 0}
          onClick={() => spendBonuses([...bonuses, bonus])}
        >
          {BONUS_LABELS[bonus]}
          {bonuses.includes(bonus) && ` (${countOf(bonuses, bonus)})`}
        </Button>
      ))}
    </div>
  );
}

function Backlash({ cast: { form, casting, backlash = 'none' } }: Props) {
  const harm = backlash === 'none' ? undefined : HARMS[backlash];
  // Dice that cannot be read stop the recording, so they stay in view even when no roll is due.
  const asked = casting?.backlash || form.field('dice').error !== undefined;
  if (!asked && !harm) return <p className="text-good">No backlash.</p>;
  return (
    <div
      role="group"
      aria-label="Backlash"
      className="flex flex-wrap items-end gap-x-3 gap-y-1 [&_:is(input,button)]:scroll-mb-32"
    >
      {asked && (
        <Field
          {...form.field('dice')}
          several
          className="w-36"
          placeholder="3 4"
          beside={
            <Button icon={Dices} className="px-2" onClick={() => form.set({ dice: rollBacklash(dice) })}>
              Roll
            </Button>
          }
        />
      )}
      {harm && (
        <p className="min-w-40 flex-1 self-center">
          <strong className="text-bad">{capitalised(backlash)}.</strong> {harm.effect}
        </p>
      )}
      {harm?.transforms && (
        <Field
          {...form.field('shape')}
          hideLabel
          className="w-full"
          placeholder="The transformation: horns, no shadow…"
        />
      )}
    </div>
  );
}

function Overrides({ cast: { results } }: Props) {
  return (
    <div role="group" aria-label="Overrides" className="grid grid-cols-2 items-start gap-2 rounded-xl bg-page p-2">
      <Field {...results.field('hand')} />
      <Field {...results.field('pays')} />
      <Field {...results.field('unspent')} />
      <Field {...results.field('bonuses')} />
      <Field {...results.field('duration')} label="Lasts in all" />
      <Field {...results.field('backlash')} label="Backlash result" />
    </div>
  );
}

/** From the hand to the record: the roll, bonuses, targets and backlash. */
export function Verdict({ cast, gist }: Props & { gist: string }) {
  const { form, casting, earned, awaitsDice, receipt, warnings, consequences } = cast;
  const pays = casting?.pays;
  const [overruling, setOverruling] = useState(false);
  // An override that could be put out of sight would be forgotten, and still count.
  const open = overruling || cast.overriding;
  return (
    <>
      {pays === 'roll' && (
        <div className="flex items-center gap-x-3 touch:flex-wrap">
          <span aria-hidden className="w-36 text-soft">
            Spellcasting roll
          </span>
          <Field {...form.field('roll')} segmented hideLabel className="phone:w-full" />
        </div>
      )}
      {pays === 'short' && <p className="font-semibold">Nothing is cast.</p>}
      {earned > 0 && <Bonuses cast={cast} />}
      <Backlash cast={cast} />
      <Foot
        gist={gist}
        broken={warnings}
        above={<Warnings of={warnings} />}
        beside={
          <Button icon={PenLine} aria-expanded={open} onClick={() => setOverruling(!open)}>
            Override
          </Button>
        }
      >
        {awaitsDice ? 'Roll backlash and record' : 'Record the cast'}
      </Foot>
      {open && <Overrides cast={cast} />}
      {(open || consequences.faulty || consequences.shown.length > 0) && <Consequences of={consequences} />}
      <Receipt receipt={receipt} />
    </>
  );
}
