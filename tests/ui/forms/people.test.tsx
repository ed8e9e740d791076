// Forms that name people: the picker, lists of them, a change of subject, and newcomers.
import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import * as v from 'valibot';
import { beforeEach, expect, test, vi } from 'vitest';
import { choice, text, whole } from '@/basics/fields';
import { refuse } from '@/basics/problem';
import { actionOf, undo, type Action } from '@/chronicle/log/write';
import { addPeople, setTrait } from '@/chronicle/people/entries';
import { personNamed, roster } from '@/chronicle/people/people';
import { personRef } from '@/chronicle/references';
import { ELSEWHERE } from '@/chronicle/state';
import { runAction } from '@/store/actions';
import { useSkein } from '@/store/store';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { listOf } from '@/ui/forms/lists';
import { useForm } from '@/ui/forms/use-form';
import { useResults } from '@/ui/forms/use-overrides';
import { entries, openChronicle } from '../../support/open-chronicle';
import { newScript } from '../../support/random-play';

const NAMES = ['Ann', 'Bo', 'Jordan', 'Mr Lee', 'Leela'];
const FIELDS = {
  mage: personRef('Mage'),
  spell: v.optional(text('Spell')),
  pool: v.optional(whole('Pool', 1, 9)),
  targets: listOf(
    { who: personRef('Target'), range: choice('Range', ['near', 'far']) },
    { least: 1, defaults: { range: 'near' } },
  ),
};
const RESULTS = { paradox: whole('Paradox', 0, 9) };

const accepted = vi.fn(({ mage }: { mage: string }) =>
  actionOf(setTrait, { person: mage, trait: 'willpower', value: 3 }),
);
const box = (label: string) => screen.getByLabelText(label);
const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));
const names = () => roster(useSkein.getState().present).map(({ name }) => name);
const idOf = (name: string) => personNamed(useSkein.getState().present, name)?.id;
const options = () =>
  screen.queryAllByRole('listbox').flatMap((list) => [...list.children].map((each) => each.textContent));

function Cast({ action = accepted }: { action?: (values: { mage: string }) => Action }) {
  const form = useForm('cast', FIELDS, { personal: ['pool'] });
  const results = useResults('cast/results', RESULTS, { paradox: 1 });
  const targets = form.list('targets');
  return (
    <Form form={form} label="Cast" action={action}>
      <Field {...form.field('mage')} offer={() => true} />
      <Field {...form.field('spell')} />
      <Field {...form.field('pool')} />
      <Field {...results.field('paradox')} />
      {targets.rows.map((row, place) => (
        <div key={place}>
          <Field {...row.field('who')} label={`Target ${place + 1}`} />
          <Field {...row.field('range')} label={`Range ${place + 1}`} />
          <button type="button" onClick={() => row.remove()}>{`Remove ${place + 1}`}</button>
        </div>
      ))}
      <button type="button" onClick={() => targets.add()}>
        Another
      </button>
      <button>Record</button>
    </Form>
  );
}

beforeEach(() => {
  const script = newScript();
  script.recordEntry(addPeople, { people: NAMES.map((name) => ({ name, traits: {} })), scene: ELSEWHERE });
  openChronicle(script);
  accepted.mockClear();
});

test('Enter completes a begun name, a whole word first, and never sends the form', async () => {
  render(<Cast />);
  await userEvent.type(box('Mage'), 'lee');
  expect(options()).toEqual(['Mr Lee', 'Leela']);
  await userEvent.keyboard('{Enter}');
  expect(box('Mage')).toHaveValue('Mr Lee');
  expect(box('Mage')).toHaveAttribute('aria-expanded', 'false');
  await userEvent.keyboard('{Enter}{Escape}');
  expect(box('Mage')).toHaveValue('Mr Lee');
  expect(accepted).not.toHaveBeenCalled();
});

test('a name that only holds the letters is picked by an arrow or a click, and not by Enter', async () => {
  render(<Cast />);
  await userEvent.type(box('Mage'), 'Dan{Enter}');
  expect(box('Mage')).toHaveValue('Dan');
  expect(names()).toHaveLength(NAMES.length);
  await userEvent.keyboard('{ArrowDown}{Enter}');
  expect(box('Mage')).toHaveValue('Jordan');
  await userEvent.type(box('Target 1'), 'ela');
  await userEvent.click(screen.getByRole('option', { name: 'Leela' }));
  expect(box('Target 1')).toHaveValue('Leela');
});

test('the highlight goes when more letters leave only a name that holds them', async () => {
  const script = newScript();
  script.recordEntry(addPeople, { people: ['Dave', 'Jordan'].map((name) => ({ name, traits: {} })), scene: ELSEWHERE });
  openChronicle(script);
  render(<Cast />);
  await userEvent.type(box('Mage'), 'Dan{Enter}');
  expect(box('Mage')).toHaveValue('Dan');
});

test('the down arrow in an empty box lists the roster, and leaving a begun name keeps it', async () => {
  render(<Cast />);
  await userEvent.type(box('Target 1'), '{ArrowDown}');
  expect(options()).toEqual(names());
  await userEvent.keyboard('Le');
  await userEvent.click(box('Spell'));
  expect(box('Target 1')).toHaveValue('Le');
});

test('a list records its filled rows in order, without blank or removed ones', async () => {
  render(<Cast />);
  await press('Ann');
  for (let more = 0; more < 3; more++) await press('Another');
  await userEvent.type(box('Target 1'), 'Leela');
  await userEvent.type(box('Target 2'), 'Bo');
  await userEvent.selectOptions(box('Range 2'), 'far');
  await userEvent.selectOptions(box('Range 3'), 'far');
  await userEvent.type(box('Target 4'), 'Jordan');
  await press('Remove 1');
  expect(box('Target 1')).toHaveValue('Bo');
  await press('Record');
  expect(accepted.mock.calls.map(([values]) => [values])).toMatchObject([
    [
      {
        targets: [
          { who: idOf('Bo'), range: 'far' },
          { who: idOf('Jordan'), range: 'near' },
        ],
      },
    ],
  ]);
  expect(screen.queryByLabelText('Target 2')).toBeNull();
});

test.each(['Ann', 'Zed'])('leaving %s for another clears what was personal, and keeps the plan', async (first) => {
  render(<Cast />);
  await userEvent.type(box('Mage'), first);
  await userEvent.type(box('Spell'), 'Ghost fire');
  await userEvent.type(box('Pool'), '7');
  await userEvent.type(box('Paradox'), '{Backspace}4');
  await userEvent.clear(box('Mage'));
  await userEvent.type(box('Mage'), 'Bo');
  expect(['Spell', 'Pool', 'Paradox'].map((label) => (box(label) as HTMLInputElement).value)).toEqual([
    'Ghost fire',
    '',
    '1',
  ]);
});

test('numbers typed as a look-up stay when the first person is picked', async () => {
  render(<Cast />);
  await userEvent.type(box('Pool'), '7');
  await userEvent.type(box('Mage'), 'Jor');
  await userEvent.click(box('Spell'));
  await userEvent.click(screen.getByRole('option', { name: 'Jordan' }));
  expect(box('Pool')).toHaveValue('7');
});

test('new names join in the entry that uses them, once each, and one Undo takes back all', async () => {
  render(<Cast />);
  await userEvent.type(box('Mage'), 'Zed');
  await userEvent.type(box('Target 1'), ' zed');
  await press('Record');
  expect(entries().at(-1)).toMatchObject({ type: setTrait.type, adds: [{ name: 'Zed' }] });
  expect(names().filter((name) => !NAMES.includes(name))).toEqual(['Zed']);
  expect(accepted.mock.calls.map(([values]) => [values])).toMatchObject([
    [{ mage: idOf('Zed'), targets: [{ who: idOf('Zed') }] }],
  ]);
  await act(() => runAction(undo));
  expect(names()).toEqual(NAMES.toSorted());
});

test('a refused Record adds nobody, and gives the name back', async () => {
  render(<Cast action={() => () => refuse('no', 'Not tonight.')} />);
  await userEvent.type(box('Mage'), 'Zed');
  await press('Record');
  expect(screen.getByRole('alert')).toHaveTextContent('Not tonight.');
  expect(names()).toEqual(NAMES.toSorted());
  expect(box('Mage')).toHaveValue('Zed');
});
