import { render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, test, vi } from 'vitest';
import { text, whole } from '@/basics/fields';
import { refuse } from '@/basics/problem';
import { actionOf, type Action } from '@/chronicle/log/write';
import { addPeople } from '@/chronicle/people/entries';
import { willpower } from '@/chronicle/people/traits';
import { personRef } from '@/chronicle/references';
import { ELSEWHERE } from '@/chronicle/state';
import { skip } from '@/chronicle/time/time-entries';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { useForm } from '@/ui/forms/use-form';
import { useResults } from '@/ui/forms/use-overrides';
import { entries, openChronicle } from '../../support/open-chronicle';
import { newScript } from '../../support/random-play';

const FIELDS = { spell: text('Spell'), potency: whole('Potency', 1, 9) };
const accepted = () => actionOf(skip, { scene: ELSEWHERE, seconds: 60 });
const box = (label: string) => screen.getByLabelText(label);
const submit = () => userEvent.click(screen.getByRole('button', { name: 'Record' }));

function Spell({ action = accepted, computed }: { action?: (values: object) => Action; computed?: number }) {
  const form = useResults('spell', FIELDS, { potency: computed });
  return (
    <Form form={form} label="New spell" action={action}>
      <Field {...form.field('spell')} />
      <Field {...form.field('potency')} />
      <button>Record</button>
    </Form>
  );
}

beforeEach(() => openChronicle(newScript()));

test('a blank field is no mistake until recording is tried, and then it takes the focus', async () => {
  const action = vi.fn(accepted);
  render(<Spell action={action} />);
  await userEvent.type(box('Spell'), 'Ghost fire');
  expect(screen.queryByRole('alert')).toBeNull();
  await submit();
  expect(box('Potency')).toHaveAccessibleDescription('Potency is needed.');
  await waitFor(() => expect(box('Potency')).toHaveFocus(), { timeout: 15_000 });
  expect(box('Spell')).toHaveValue('Ghost fire');
  expect(action).not.toHaveBeenCalled();
});

test('what is typed outlasts the form, is recorded once as values, and is then cleared', async () => {
  const action = vi.fn(accepted);
  const { unmount } = render(<Spell />);
  await userEvent.type(box('Spell'), ' Ghost fire ');
  unmount();
  render(<Spell action={action} />);
  await userEvent.type(box('Potency'), '3{Enter}{Enter}');
  expect(action).toHaveBeenCalledExactlyOnceWith({ spell: 'Ghost fire', potency: 3 }, expect.any(Function));
  expect(entries().filter(({ type }) => type === 'time.skip')).toHaveLength(1);
  expect(box('Spell')).toHaveValue('');
});

test('a refusal gives back what was typed, and goes with the next key', async () => {
  render(<Spell action={() => () => refuse('taken', 'That spell is running already.')} />);
  await userEvent.type(box('Spell'), 'Ghost fire');
  await userEvent.type(box('Potency'), '3{Enter}');
  expect(screen.getByRole('alert')).toHaveTextContent('That spell is running already.');
  expect(box('Potency')).toHaveValue('3');
  await userEvent.type(box('Spell'), 's');
  expect(box('Spell')).toHaveValue('Ghost fires');
  expect(screen.queryByRole('alert')).toBeNull();
});

test('a computed value follows the rules until it is typed over, and can be taken back', async () => {
  const { rerender } = render(<Spell computed={2} />);
  rerender(<Spell computed={3} />);
  expect(box('Potency')).toHaveValue('3');
  await userEvent.type(box('Potency'), '{Backspace}7');
  rerender(<Spell computed={4} />);
  expect(box('Potency')).toHaveValue('7');
  await userEvent.click(screen.getByRole('button', { name: 'Back to 4' }));
  expect(box('Potency')).toHaveValue('4');
});

function Caster() {
  const form = useForm(
    'caster',
    { mage: personRef('Mage'), dots: willpower.schema },
    { fills: { mage: { dots: willpower } } },
  );
  return (
    <>
      <Field {...form.field('mage')} offer={() => true} />
      <Field {...form.field('dots')} />
    </>
  );
}

test('picking a person fills in their sheet, and a number typed for one is not another’s', async () => {
  const script = newScript();
  const people = [
    { name: 'Ann', traits: { willpower: 4 } },
    { name: 'Bo', traits: { willpower: 9 } },
  ];
  script.recordEntry(addPeople, { people, scene: ELSEWHERE });
  openChronicle(script);
  render(<Caster />);
  await userEvent.click(screen.getByRole('button', { name: 'Ann' }));
  expect(box('Willpower')).toHaveValue('4');
  await userEvent.type(box('Willpower'), '{Backspace}6');
  await userEvent.click(screen.getByRole('button', { name: 'Bo' }));
  expect(box('Willpower')).toHaveValue('9');

  await userEvent.type(box('Willpower'), '{Backspace}2');
  await userEvent.click(screen.getByRole('button', { name: 'Save to Bo’s sheet' }));
  expect(entries().at(-1)?.data).toEqual({ person: script.person('Bo'), trait: 'willpower', value: 2 });
});
