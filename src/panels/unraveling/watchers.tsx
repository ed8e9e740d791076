import { Eye, EyeOff } from 'lucide-react';
import * as v from 'valibot';
import { setTrait } from '@/chronicle/core/people-entries';
import { personRef } from '@/chronicle/references';
import type { Person } from '@/chronicle/state';
import { traitOf, willpower, type Trait } from '@/chronicle/traits';
import { setSight } from '@/chronicle/unraveling/entries';
import { spellMoment, type WatchedSpell } from '@/chronicle/unraveling/spells';
import { composure, memoryOfPerson, resolve } from '@/chronicle/unraveling/traits';
import { act } from '@/chronicle/write';
import type { Standing } from '@/rules/awakening/unraveling';
import { specOf } from '@/rules/fields';
import { sumOf } from '@/rules/numbers';
import { capitalised, withCommas } from '@/rules/words';
import { record } from '@/store/actions';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/button';
import { Countdown } from '@/ui/clocks';
import { DataTable, type Column } from '@/ui/data-table';
import { EditInPlace } from '@/ui/edit-in-place';
import { Field } from '@/ui/field';
import { Form } from '@/ui/form';
import { useForm } from '@/ui/use-form';

type Row = Standing['watchers'][number] & { person: Person; spell: WatchedSpell };

/** A missing number can be filled in here, without a trip to the Roster. */
const traitColumn = (trait: Trait<number>, header: string): Column<Row> => ({
  id: trait.id,
  header: (
    <abbr title={specOf(trait.schema).label} className="block text-center no-underline">
      {header}
    </abbr>
  ),
  width: '3.75rem',
  cell: ({ person }) => (
    <EditInPlace
      draftKey={`roster/${person.id}/${trait.id}`}
      label={`${specOf(trait.schema).label} of ${person.name}`}
      className="text-center tabular-nums"
      placeholder="–"
      schema={v.optional(trait.schema)}
      value={traitOf(person, trait)}
      action={(value) => act(setTrait, { person: person.id, trait: trait.id, value })}
    />
  ),
});

function NextTest({ spell, owed, next }: Row) {
  const count = sumOf(owed.map((run) => run.count));
  if (count > 0) return <span className="font-semibold text-amber">{withCommas(count)} due</span>;
  return next === null ? <span className="text-soft">hidden</span> : <Countdown to={spellMoment(spell, next)} />;
}

const COLUMNS: Column<Row>[] = [
  { id: 'name', header: 'Sleeper', cell: ({ person }) => person.name },
  traitColumn(resolve, 'Res'),
  traitColumn(composure, 'Com'),
  traitColumn(willpower, 'Will'),
  {
    id: 'memory',
    header: 'Memory',
    width: '6.75rem',
    cell: ({ person }) => capitalised(memoryOfPerson(person) ?? '–'),
  },
  { id: 'successes', header: 'Scored', width: '4.5rem', cell: ({ successes }) => successes },
  { id: 'next', header: 'Next test', width: '5.5rem', cell: (row) => <NextTest {...row} /> },
  {
    id: 'sight',
    header: <span className="sr-only">Sight</span>,
    width: '9rem',
    cell: ({ spell, person, next }) => (
      <Button
        look="quiet"
        className="min-h-8"
        icon={next === null ? Eye : EyeOff}
        onClick={() => void record(setSight, { spell: spell.id, sleepers: [person.id], sees: next === null })}
      >
        {next === null ? 'Show it' : 'Hide it'}
        <span className="sr-only">: {person.name}</span>
      </Button>
    ),
  },
];

const fields = { sleeper: personRef('Another Sleeper sees it') };

export function Watchers({ spell, standing }: { spell: WatchedSpell; standing: Standing }) {
  const { people } = useChronicle();
  const form = useForm(`unraveling/${spell.id}/watcher`, fields, { newKind: 'sleeper' });
  const rows = standing.watchers.flatMap((watcher) => {
    const person = people[watcher.sleeper];
    return person ? [{ ...watcher, person, spell }] : [];
  });
  return (
    <>
      <DataTable
        label={`Sleepers who saw ${spell.name}`}
        className="bg-transparent"
        rows={rows}
        columns={COLUMNS}
        rowId={({ sleeper }) => sleeper}
        empty="Nobody has seen it yet. A Sleeper who comes into the scene will."
      />
      <Form
        form={form}
        label={`Add a watcher to ${spell.name}`}
        className="flex flex-wrap items-start gap-2"
        action={({ sleeper }) => act(setSight, { spell: spell.id, sleepers: [sleeper], sees: true })}
      >
        <Field {...form.field('sleeper')} hideLabel placeholder="Someone else who sees it" className="w-72" />
        <Button type="submit">Add watcher</Button>
      </Form>
    </>
  );
}
