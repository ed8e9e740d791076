import { adjustEffect, endEffect, passEffect, retimeEffect, showEffect } from '@/chronicle/core/effect-entries';
import { timerOf } from '@/chronicle/effects';
import { bearerOf } from '@/chronicle/state';
import { act } from '@/chronicle/write';
import { MINUTE } from '@/rules/duration';
import { duration, length } from '@/rules/fields';
import { record } from '@/store/actions';
import { useChronicle } from '@/store/store';
import { BearerMenu } from './bearer-menu';
import { Button } from './button';
import { Tick } from './choices';
import { Field } from './field';
import { Form } from './form';
import { useForm } from './use-form';

const adjustFields = { seconds: length('Extend or shorten by') };
const retimeFields = { duration: duration('New time left') };

/** Extends, shortens, moves or ends any effect, whichever rule set made it. */
export function EffectControls({ id }: { id: string }) {
  const state = useChronicle();
  const adjust = useForm('effect-adjust', adjustFields, { defaults: { seconds: 10 * MINUTE }, keep: ['seconds'] });
  const retime = useForm(`effect-retime/${id}`, retimeFields);
  const effect = state.effects[id];
  if (!effect) return null;
  const timer = timerOf(state, effect);
  const adjusting =
    (change: 'extend' | 'shorten') =>
    ({ seconds }: { seconds: number }) =>
      act(adjustEffect, { effect: id, change, seconds });

  return (
    <div className="grid items-end gap-x-4 gap-y-2 p-2 @2xl/scene:grid-cols-2">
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
        action={(values) => act(retimeEffect, { effect: id, ...values })}
      >
        <Field
          {...retime.field('duration')}
          placeholder="1 scene, 2 hours…"
          beside={<Button type="submit">Set</Button>}
        />
      </Form>
      <BearerMenu
        label="Move it to"
        value={effect.bearer}
        onChange={(bearer) => void record(passEffect, { effect: id, bearer })}
      />
      <div className="flex flex-wrap items-center justify-between gap-2">
        <Tick checked={effect.public ?? false} onChange={(on) => void record(showEffect, { effect: id, public: on })}>
          Players may see it
        </Tick>
        <Button look="danger" onClick={() => void record(endEffect, { effect: id })}>
          End it now
        </Button>
      </div>
    </div>
  );
}
