import * as v from 'valibot';
import { lasting } from '@/basics/rulings';
import { listed } from '@/basics/words';
import { modifierSchema } from '@/chronicle/effects/effects';
import { addEffect, effectFields } from '@/chronicle/effects/entries';
import { actionOf } from '@/chronicle/log/write';
import { onPerson, onScene } from '@/chronicle/state';
import { setDraft, useDraft } from '@/store/drafts';
import { useSelectedScene } from '@/store/selected-scene';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { useForm } from '@/ui/forms/use-form';
import { Card } from '@/ui/page/layout';
import { BearerMenu } from '@/ui/play/bearer-menu';

const fields = {
  ...effectFields,
  value: v.optional(modifierSchema.entries.value),
  to: v.optional(modifierSchema.entries.to),
};

/** While the form is open: the people picked out on the Board, or else a scene, which is the selected one unless given. */
const addingSchema = v.optional(v.object({ people: v.array(v.string()), scene: v.optional(v.string()) }));
type Adding = v.InferOutput<typeof addingSchema>;

export const useAdding = (): Adding => useDraft('board/adding', addingSchema, undefined)[0];

export const setAdding = (adding: Adding): void => setDraft('board/adding', adding);

export function AddEffect({ on, close }: { on: NonNullable<Adding>; close: () => void }) {
  const state = useChronicle();
  const selected = useSelectedScene();
  const people = on.people.flatMap((id) => state.people[id] ?? []);
  const [bearer = onScene(state.scenes[on.scene ?? '']?.id ?? selected), ...others] = people.map(({ id }) =>
    onPerson(id),
  );
  const form = useForm('board/effect', fields, { defaults: { duration: lasting('1 scene', state.rulings) } });
  return (
    <Card title="An effect of your own">
      <Form
        form={form}
        label="Add an effect"
        className="grid grid-cols-1 gap-3 @2xl:grid-cols-3"
        action={({ value, to = 'All tests', ...effect }) =>
          actionOf(addEffect, {
            ...effect,
            bearer,
            others: others.length > 0 ? others : undefined,
            modifiers: value ? [{ value, to }] : [],
          })
        }
        onRecorded={close}
      >
        <Field {...form.field('label')} placeholder="Blinded, thick fog…" input={{ autoFocus: true }} />
        <BearerMenu
          label="On"
          value={bearer}
          several={
            others.length > 0
              ? listed(
                  people.map(({ name }) => name),
                  4,
                )
              : undefined
          }
          onChange={({ id }) => setAdding(state.scenes[id] ? { people: [], scene: id } : { people: [id] })}
        />
        <Field {...form.field('duration')} />
        <Field {...form.field('note')} />
        <div className="flex gap-3 @2xl:col-span-2">
          <Field {...form.field('value')} placeholder="−2" />
          <Field {...form.field('to')} className="grow" placeholder="All tests" />
        </div>
        <div className="col-span-full flex flex-wrap items-center gap-2">
          <Field {...form.field('public')} className="mr-auto" />
          <Button look="quiet" onClick={close}>
            Cancel
          </Button>
          <Button type="submit" look="primary">
            Start its timer
          </Button>
        </div>
      </Form>
    </Card>
  );
}
