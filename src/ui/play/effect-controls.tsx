import { MINUTE } from '@/basics/duration';
import { duration, length } from '@/basics/fields';
import { timerOf } from '@/chronicle/effects/effects';
import { adjustEffect, endEffect, passEffect, retimeEffect, showEffect } from '@/chronicle/effects/entries';
import { actionOf } from '@/chronicle/log/write';
import { bearerOf } from '@/chronicle/state';
import { recordEntry } from '@/store/actions';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Tick } from '@/ui/controls/choices';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { useForm } from '@/ui/forms/use-form';
import { BearerMenu } from './bearer-menu';

const adjustFields = { seconds: length('Extend or shorten by') };
const retimeFields = { duration: duration('New time left') };

/** Extends, shortens, moves or ends any effect, whichever rule set made it. */
export function EffectControls({ id }: { id: string }) {
  const state = useChronicle();
  const adjust = useForm(`effect-adjust/${id}`, adjustFields, {
    defaults: { seconds: 10 * MINUTE },
    keep: ['seconds'],
  });
  const retime = useForm(`effect-retime/${id}`, retimeFields);
  const effect = state.effects[id];
  if (!effect) return null;
  const timer = timerOf(state, effect);
  const adjusting =
    (change: 'extend' | 'shorten') =>
    ({ seconds }: { seconds: number }) =>
      actionOf(adjustEffect, { effect: id, change, seconds });

  return (
    <div className="grid items-end gap-x-4 gap-y-2 p-2 @xl/scene:grid-cols-2">
      {timer !== effect && (
        <p className="col-span-full text-soft">It shares its timer with {bearerOf(state, timer.bearer)?.name}’s.</p>
      )}
      {typeof timer.ends === 'number' && (
        <Form form={adjust} label={`Adjust ${effect.label}`} action={adjusting('extend')}>
          <Field
            {...adjust.field('seconds')}
            beside={
              <>
                <Button type="submit">Extend</Button>
                <Button onClick={() => void adjust.submit(adjusting('shorten'))}>Shorten</Button>
              </>
            }
          />
        </Form>
      )}
      <Form
        form={retime}
        label={`Retime ${effect.label}`}
        action={(values) => actionOf(retimeEffect, { effect: id, ...values })}
      >
        <Field
          {...retime.field('duration')}
          placeholder="1 scene, 2 hours…"
          beside={<Button type="submit">Set</Button>}
        />
      </Form>
      <BearerMenu
        label="Move it to"
        records
        value={effect.bearer}
        onChange={(bearer) => void recordEntry(passEffect, { effect: id, bearer })}
      />
      <div className="flex flex-wrap items-center justify-between gap-2">
        <Tick
          checked={effect.public ?? false}
          onChange={(on) => void recordEntry(showEffect, { effect: id, public: on })}
        >
          Players may see it
        </Tick>
        <Button look="danger" onClick={() => void recordEntry(endEffect, { effect: id })}>
          End it now
        </Button>
      </div>
    </div>
  );
}
