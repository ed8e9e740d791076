import type { ReactNode } from 'react';
import { secondsInWords } from '@/basics/duration';
import { choice, length } from '@/basics/fields';
import { skipBrings, timeBrings } from '@/chronicle/log/previews';
import { actionOf } from '@/chronicle/log/write';
import type { Chronicle } from '@/chronicle/state';
import { secondsToTimeOfDay, timeOfDay } from '@/chronicle/time/calendar';
import { sceneTime } from '@/chronicle/time/clock';
import { skip } from '@/chronicle/time/time-entries';
import { preview, recordEntry } from '@/store/actions';
import { useTicking, useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Tooltip } from '@/ui/controls/tooltip';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { useForm } from '@/ui/forms/use-form';
import { Changes } from '@/ui/play/changes';

function SkipPreview({ scene, seconds }: { scene: string; seconds: number }) {
  const journal = useSkein((skein) => skein.journal);
  const ticking = useSkein((skein) => skein.ticking);
  const after = preview(actionOf(skip, { scene, seconds }), journal);
  return (
    <Changes
      lines={after.ok ? timeBrings(journal.engine, ticking, after.value.state) : []}
      none="Nothing ends or falls due."
    />
  );
}

/** One click skips. Pointing at it, or tabbing to it, shows what that would bring. */
export function SkipButton({ scene, seconds, children }: { scene: string; seconds: number; children: ReactNode }) {
  const brings = useSkein(({ agenda, ticking }) => skipBrings(ticking, agenda, scene, seconds));
  const tip = (
    <div className="w-80 max-w-full py-1">
      <p className="mb-1 font-semibold">What {secondsInWords(seconds)} would bring</p>
      <SkipPreview scene={scene} seconds={seconds} />
    </div>
  );
  return (
    <Tooltip tip={tip} atOnce>
      <Button repeats className="relative" onClick={() => void recordEntry(skip, { scene, seconds })}>
        {children}
        {brings && <span aria-hidden className="absolute top-1 right-1 size-1.5 rounded-full bg-thread" />}
      </Button>
    </Tooltip>
  );
}

const wayFields = { way: choice('Skip', ['to', 'by'], { to: 'To a time', by: 'By a length' }) };
const amountFields = { to: { amount: timeOfDay('Skip to') }, by: { amount: length('Skip by') } };

export function SkipTray({ scene, close }: { scene: string; close: () => void }) {
  const ways = useForm('skip-way', wayFields, { defaults: { way: 'to' } });
  const way = ways.values.way ?? 'to';
  const form = useForm(`skip-${way}`, amountFields[way]);
  const secondsFor = (state: Chronicle, amount: number) =>
    way === 'to' ? secondsToTimeOfDay(state, sceneTime(state, scene), amount) : amount;
  const { amount } = form.values;
  const seconds = useTicking((state) => (amount === undefined ? undefined : secondsFor(state, amount)));
  return (
    <Form
      form={form}
      label="Skip ahead"
      className="flex flex-wrap items-start gap-3"
      action={(values) => actionOf(skip, (state) => ({ scene, seconds: secondsFor(state, values.amount) }))}
      onRecorded={close}
    >
      <Field {...ways.field('way')} segmented />
      <Field
        {...form.field('amount')}
        className="w-64"
        placeholder={way === 'to' ? '23:30' : '3 hours'}
        input={{ autoFocus: true }}
        beside={
          <Button type="submit" look="primary">
            Skip
          </Button>
        }
      />
      {seconds !== undefined && (
        <div className="min-w-0 flex-1 basis-64">
          <p className="font-semibold">What {secondsInWords(seconds)} would bring</p>
          <SkipPreview scene={scene} seconds={seconds} />
        </div>
      )}
    </Form>
  );
}
