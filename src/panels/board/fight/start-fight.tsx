import { Dices } from 'lucide-react';
import * as v from 'valibot';
import { flag, type Field as FieldSchema } from '@/basics/fields';
import { refuse } from '@/basics/problem';
import { initiativeField, startFight } from '@/chronicle/fights/entries';
import { goesFirst } from '@/chronicle/fights/order';
import { resolveInitiative } from '@/chronicle/fights/resolve';
import { actionOf, type Action } from '@/chronicle/log/write';
import { absentees } from '@/chronicle/people/check-in';
import { peopleIn } from '@/chronicle/people/people';
import { initiative, traitOf } from '@/chronicle/people/traits';
import { dice } from '@/store/dice';
import { selectScene } from '@/store/selected-scene';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { useShowMore } from '@/ui/controls/show-more';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { useForm } from '@/ui/forms/use-form';

const fights = flag('Fights');
const typedInitiative = v.optional(initiativeField);

/** Everyone in the room fights unless unticked, and whoever has no initiative typed is drawn one. */
export function StartFight({ scene, close }: { scene: string; close: () => void }) {
  const state = useChronicle();
  const isAbsent = absentees(state);
  const people = peopleIn(state, scene).filter((person) => !isAbsent(person));
  const fields: Record<string, FieldSchema> = Object.fromEntries(
    people.flatMap(({ id }): [string, FieldSchema][] => [
      [`${id}/fights`, fights],
      [id, typedInitiative],
    ]),
  );
  const everyone = (on: boolean) => Object.fromEntries(people.map(({ id }) => [`${id}/fights`, on]));
  const form = useForm(`fight/${scene}`, fields, { defaults: everyone(true) });
  const [shown, more] = useShowMore(people, 30);
  const ticked = people.filter(({ id }) => form.values[`${id}/fights`]);
  const drawn = ticked.some(({ id }) => form.field(id).text.trim() === '');

  function action(values: Record<string, unknown>): Action {
    if (ticked.length === 0) return () => refuse('nobody', 'Tick those who fight.');
    const fighters = ticked.map(({ id }) => resolveInitiative(state, id, v.parse(typedInitiative, values[id]), dice));
    return actionOf(startFight, { scene, fighters: fighters.sort((a, b) => goesFirst(state, a, b)) });
  }
  return (
    <Form
      form={form}
      label="Start a fight"
      className="flex flex-col gap-2 border-t py-2"
      action={action}
      onRecorded={() => {
        selectScene(scene);
        close();
      }}
    >
      <div className="flex flex-wrap items-center gap-2">
        <p className="mr-auto text-soft phone:basis-full">Type an initiative, or leave it to be drawn.</p>
        <Button look="quiet" onClick={() => form.set(everyone(ticked.length === 0))}>
          {ticked.length === 0 ? 'Tick all' : 'Untick all'}
        </Button>
        <Button type="submit" look="primary" className="phone:grow" icon={drawn ? Dices : undefined} autoFocus>
          {drawn ? 'Draw and start' : 'Start'}
        </Button>
      </div>
      <ul className="grid gap-x-6 gap-y-1 @lg/scene:grid-cols-2 @3xl/scene:grid-cols-3">
        {shown.map((person) => (
          <li key={person.id} className="flex items-start justify-between gap-2">
            <Field
              {...form.field(`${person.id}/fights`)}
              label={person.name}
              className="mt-1 min-w-0 touch:mt-0 touch:grow"
            />
            <Field
              {...form.field(person.id)}
              label={`Initiative of ${person.name}`}
              hideLabel
              className="w-20 shrink-0 [&_p]:w-48 [&_p]:self-end [&_p]:text-right"
              placeholder={[traitOf(person, initiative), 'd10'].filter(Boolean).join('+')}
            />
          </li>
        ))}
      </ul>
      {more}
    </Form>
  );
}
