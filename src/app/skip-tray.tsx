import { secondsInWords } from '@/basics/duration';
import { choice, length } from '@/basics/fields';
import { actionOf } from '@/chronicle/log/write';
import type { Chronicle } from '@/chronicle/state';
import { secondsToTimeOfDay, timeOfDay } from '@/chronicle/time/calendar';
import { sceneTime } from '@/chronicle/time/clock';
import { skip } from '@/chronicle/time/time-entries';
import { useTicking } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { useForm } from '@/ui/forms/use-form';
import { SkipPreview } from '@/ui/play/skip-button';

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
        className="w-64 phone:w-full"
        placeholder={way === 'to' ? '23:30' : '3 hours'}
        input={{ autoFocus: true }}
        beside={
          <Button type="submit" look="primary">
            Skip
          </Button>
        }
      />
      {seconds !== undefined && (
        // A phone’s tray grows upwards, so this goes on top and leaves the box where it is.
        <div className="min-w-0 flex-1 basis-64 phone:-order-1">
          <p className="font-semibold">What {secondsInWords(seconds)} would bring</p>
          <SkipPreview scene={scene} seconds={seconds} />
        </div>
      )}
    </Form>
  );
}
