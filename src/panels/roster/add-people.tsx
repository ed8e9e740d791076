import * as v from 'valibot';
import { whole } from '@/basics/fields';
import { refuse } from '@/basics/problem';
import { counted } from '@/basics/words';
import { actionOf } from '@/chronicle/log/write';
import { addPeople } from '@/chronicle/people/entries';
import { personName } from '@/chronicle/people/newcomers';
import { crowdNames } from '@/chronicle/people/people';
import { kind, type Trait } from '@/chronicle/people/traits';
import { sceneRef } from '@/chronicle/references';
import type { Person } from '@/chronicle/state';
import { useSelectedScene } from '@/store/selected-scene';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Field } from '@/ui/forms/field';
import { Folded } from '@/ui/forms/folded';
import { Form } from '@/ui/forms/form';
import { useForm } from '@/ui/forms/use-form';

const personFields = { name: personName, kind: v.optional(kind.schema) };
const intoFields = { scene: sceneRef('Into') };
const crowdFields = { count: whole('Crowd', 1, 200) };
const IN_LINE = 'flex-row flex-wrap items-center gap-x-2';
const STACKED = 'compact:flex-1 compact:basis-28 compact:flex-col compact:items-stretch';

function addCrowd(count: number, scene: string, numbers: Partial<Person['traits']>) {
  if (!v.is(crowdFields.count, count)) return () => refuse('crowd-size', 'A crowd is 1 to 200 Sleepers.');
  const traits: Person['traits'] = { [kind.id]: 'sleeper' };
  for (const [id, value] of Object.entries(numbers)) if (value !== undefined) traits[id] = value;
  return actionOf(addPeople, (state) => ({
    scene,
    people: crowdNames(state, 'Sleeper', count).map((name) => ({ name, traits })),
  }));
}

interface Props {
  /** Those of the rule sets in use. */
  traits: readonly Trait[];
  onAdded: (entry: string) => void;
}

export function AddPeople({ traits, onAdded }: Props) {
  const { scenes } = useChronicle();
  const selected = useSelectedScene();
  // Keyed by scene, so that "Into" follows the scene bar.
  const into = useForm(`roster/into/${selected}`, intoFields, { defaults: { scene: selected } });
  const scene = scenes[into.values.scene ?? '']?.id ?? selected;
  const one = useForm('roster/add', personFields, { defaults: { kind: 'mage' }, keep: ['kind'] });
  const crowd = useForm('roster/crowd', crowdFields, { defaults: { count: 6 }, keep: ['count'] });
  const starting = traits.filter(({ inCrowds }) => inCrowds !== undefined);
  const numbers = useForm(
    'roster/crowd-traits',
    Object.fromEntries(starting.map(({ id, schema }) => [id, v.optional(schema)])),
    {
      defaults: Object.fromEntries(starting.map(({ id, inCrowds }) => [id, inCrowds])),
    },
  );
  function crowdOf(count: number) {
    const given = numbers.insist();
    return given && addCrowd(count, scene, given);
  }

  return (
    <div className="card flex flex-col gap-2 py-3">
      <Form
        form={one}
        label="Add a person"
        onRecorded={onAdded}
        className="flex flex-wrap items-start gap-x-4 gap-y-2 compact:gap-x-2"
        action={({ name, kind: chosen }) => {
          const count = /^(?:add\s+)?(\d+)\s+sleepers?$/i.exec(name)?.[1];
          if (count) return crowdOf(Number(count));
          return actionOf(addPeople, { scene, people: [{ name, traits: chosen ? { [kind.id]: chosen } : {} }] });
        }}
      >
        <Field
          {...one.field('name')}
          label="Add by name"
          className="flex-1 basis-64 flex-row flex-wrap items-center gap-x-2 compact:flex-col compact:items-stretch [&>div]:flex-1 phone:basis-full [&>p]:w-full"
          placeholder="Type, then Enter"
        />
        <Field {...one.field('kind')} className={`${IN_LINE} ${STACKED}`} />
        <Field
          {...into.field('scene')}
          text={scene}
          className={`${IN_LINE} ${STACKED}`}
          input={{ className: 'max-w-36' }}
        />
        <Button type="submit" look="primary" className="compact:mt-6.5">
          Add
        </Button>
      </Form>
      <Folded title="A crowd of Sleepers">
        <Form
          form={crowd}
          label="Add a crowd"
          onRecorded={onAdded}
          className="flex flex-wrap items-start gap-x-4 gap-y-2"
          action={({ count }) => crowdOf(count)}
        >
          <Field {...crowd.field('count')} className={IN_LINE} input={{ className: 'w-14 tabular-nums' }} />
          {starting.map(({ id }) => (
            <Field key={id} {...numbers.field(id)} className={IN_LINE} input={{ className: 'w-12 tabular-nums' }} />
          ))}
          <Button type="submit" className="ml-auto">
            Add {crowd.values.count ? counted(crowd.values.count, 'Sleeper') : 'Sleepers'}
          </Button>
        </Form>
      </Folded>
    </div>
  );
}
