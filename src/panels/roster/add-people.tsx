import * as v from 'valibot';
import { whole } from '@/basics/fields';
import { refuse } from '@/basics/problem';
import { counted } from '@/basics/words';
import { actionOf } from '@/chronicle/log/write';
import { addPeople } from '@/chronicle/people/entries';
import { personName } from '@/chronicle/people/newcomers';
import { crowdNames } from '@/chronicle/people/people';
import { kind } from '@/chronicle/people/traits';
import { sceneRef } from '@/chronicle/references';
import { useSelectedScene } from '@/store/selected-scene';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { useForm } from '@/ui/forms/use-form';

const personFields = { name: personName, kind: v.optional(kind.schema) };
const intoFields = { scene: sceneRef('Into') };
const crowdFields = { count: whole('Crowd', 1, 200) };

function addCrowd(count: number, scene: string) {
  if (!v.is(crowdFields.count, count)) return () => refuse('crowd-size', 'A crowd is 1 to 200 Sleepers.');
  return actionOf(addPeople, (state) => ({
    scene,
    people: crowdNames(state, 'Sleeper', count).map((name) => ({ name, traits: { [kind.id]: 'sleeper' } })),
  }));
}

export function AddPeople({ onAdded }: { onAdded: (entry: string) => void }) {
  const { scenes } = useChronicle();
  const selected = useSelectedScene();
  // Keyed by scene, so that "Into" follows the scene bar.
  const into = useForm(`roster/into/${selected}`, intoFields, { defaults: { scene: selected } });
  const scene = scenes[into.values.scene ?? '']?.id ?? selected;
  const one = useForm('roster/add', personFields, { defaults: { kind: 'mage' }, keep: ['kind'] });
  const crowd = useForm('roster/crowd', crowdFields, { defaults: { count: 6 }, keep: ['count'] });

  return (
    <div className="card flex flex-wrap items-start gap-x-6 gap-y-3 py-3">
      <Form
        form={one}
        label="Add a person"
        onRecorded={onAdded}
        className="flex min-w-0 flex-1 basis-112 flex-wrap items-start gap-2"
        action={({ name, kind: chosen }) => {
          const count = /^(?:add\s+)?(\d+)\s+sleepers?$/i.exec(name)?.[1];
          if (count) return addCrowd(Number(count), scene);
          return actionOf(addPeople, { scene, people: [{ name, traits: chosen ? { [kind.id]: chosen } : {} }] });
        }}
      >
        <Field {...one.field('name')} label="Add by name" className="flex-1 basis-28" placeholder="Type, then Enter" />
        <Field {...one.field('kind')} className="w-28" />
        <Field {...into.field('scene')} text={scene} className="w-32" />
        <Button type="submit" look="primary" className="mt-6.5">
          Add
        </Button>
      </Form>
      <Form
        form={crowd}
        label="Add a crowd"
        onRecorded={onAdded}
        className="w-56"
        action={({ count }) => addCrowd(count, scene)}
      >
        <Field
          {...crowd.field('count')}
          beside={
            <Button type="submit" className="shrink-0">
              Add {crowd.values.count ? counted(crowd.values.count, 'Sleeper') : 'Sleepers'}
            </Button>
          }
        />
      </Form>
    </div>
  );
}
