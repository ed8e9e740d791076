import * as v from 'valibot';
import { lasting } from '@/basics/rulings';
import { modifierSchema } from '@/chronicle/effects/effects';
import { addEffect, effectFields } from '@/chronicle/effects/entries';
import { actionOf } from '@/chronicle/log/write';
import { bearerSchema } from '@/chronicle/references';
import { bearerOf, onPerson, onScene } from '@/chronicle/state';
import { useDraft } from '@/store/drafts';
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

/** `person` is whoever is picked out on the Board. */
export function AddEffect({ person, close }: { person?: string; close: () => void }) {
  const state = useChronicle();
  const scene = onScene(useSelectedScene());
  const [wanted, setBearer] = useDraft('board/bearer', bearerSchema, person ? onPerson(person) : scene);
  const bearer = bearerOf(state, wanted) ? wanted : scene;
  const form = useForm('board/effect', fields, { defaults: { duration: lasting('1 scene', state.rulings) } });
  return (
    <Card title="An effect of your own">
      <Form
        form={form}
        label="Add an effect"
        className="grid gap-3 @2xl:grid-cols-3"
        action={({ value, to = 'All tests', ...effect }) =>
          actionOf(addEffect, { ...effect, bearer, modifiers: value ? [{ value, to }] : [] })
        }
        onRecorded={() => {
          setBearer(undefined);
          close();
        }}
      >
        <Field {...form.field('label')} placeholder="Blinded, thick fog…" input={{ autoFocus: true }} />
        <BearerMenu label="On" value={bearer} onChange={setBearer} />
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
