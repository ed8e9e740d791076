import * as v from 'valibot';
import { choice, specOf } from '@/basics/fields';
import { counted } from '@/basics/words';
import { actionOf } from '@/chronicle/log/write';
import { setForSeveral } from '@/chronicle/people/set-for-several';
import type { Trait } from '@/chronicle/people/traits';
import { recordEntry } from '@/store/actions';
import { Button } from '@/ui/controls/button';
import { Popover } from '@/ui/controls/popover';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { useForm } from '@/ui/forms/use-form';

interface Props {
  people: string[];
  /** Those of the open tab. */
  traits: readonly Trait[];
  onDone: () => void;
}

function ValueForm({ people, trait, onDone }: Omit<Props, 'traits'> & { trait: Trait }) {
  const form = useForm(`roster/set/${trait.id}`, { value: v.optional(trait.schema) });
  const clears = form.field('value').text.trim() === '';
  return (
    <Form
      form={form}
      label="Set a trait"
      action={({ value }) => actionOf(setForSeveral, { people, trait: trait.id, value })}
      onRecorded={onDone}
    >
      <Field {...form.field('value')} label="Value" />
      {/* Enter in an empty box must not wipe a column, so clearing takes a press of its own. */}
      <div className="flex gap-2">
        <Button type="submit" look="primary" className="grow" disabled={clears}>
          Set for {counted(people.length, 'person', 'people')}
        </Button>
        <Button
          look="danger"
          onClick={() => void recordEntry(setForSeveral, { people, trait: trait.id }).then((done) => done && onDone())}
        >
          Clear
        </Button>
      </div>
    </Form>
  );
}

function TraitForm({ traits, ...rest }: Props) {
  const labels = Object.fromEntries(traits.map(({ id, schema }) => [id, specOf(schema).label]));
  const which = useForm('roster/set', { trait: choice('Trait', Object.keys(labels), labels) });
  const trait = traits.find(({ id }) => id === which.values.trait) ?? traits[0];
  if (!trait) return null;
  return (
    <div className="flex w-64 flex-col gap-3 py-1">
      <Field {...which.field('trait')} text={trait.id} error={undefined} />
      <ValueForm key={trait.id} trait={trait} {...rest} />
    </div>
  );
}

/** Gives everyone ticked the same value of one trait. */
export function SetTrait(props: Props) {
  return (
    <Popover label="Set a trait" opener={<Button>Set a trait…</Button>}>
      <TraitForm {...props} />
    </Popover>
  );
}
