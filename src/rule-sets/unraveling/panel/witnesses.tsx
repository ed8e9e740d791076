import { Eye, EyeOff } from 'lucide-react';
import { useMemo } from 'react';
import * as v from 'valibot';
import { specOf } from '@/basics/fields';
import { sumOf } from '@/basics/numbers';
import { capitalised, withCommas } from '@/basics/words';
import { actionOf } from '@/chronicle/log/write';
import { setTrait } from '@/chronicle/people/entries';
import { traitOf, willpower, type Trait } from '@/chronicle/people/traits';
import { personRef } from '@/chronicle/references';
import type { Person } from '@/chronicle/state';
import { composure, resolve } from '@/rule-sets/awakening/record/traits';
import { setSight } from '@/rule-sets/unraveling/record/entries';
import { memoryOfPerson } from '@/rule-sets/unraveling/record/sleepers';
import { spellMoment, type WatchedSpell } from '@/rule-sets/unraveling/record/spells';
import type { Standing } from '@/rule-sets/unraveling/rules/unraveling';
import { scoreBy } from '@/rule-sets/unraveling/rules/witness';
import { recordEntry } from '@/store/actions';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { EditInPlace } from '@/ui/controls/edit-in-place';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { useForm } from '@/ui/forms/use-form';
import { Countdown } from '@/ui/play/clocks';
import { PersonLink } from '@/ui/play/person-link';
import { DataTable, type Column } from '@/ui/table/data-table';

type Row = Standing['witnesses'][number] & { person: Person; spell: WatchedSpell };

/** A missing number can be filled in here, without a trip to the Roster. */
const traitColumn = (trait: Trait<number>, header: string): Column<Row> => ({
  id: trait.id,
  centred: true,
  narrow: 'figure',
  label: header,
  sortBy: ({ person }) => traitOf(person, trait),
  header: (
    <abbr title={specOf(trait.schema).label} className="no-underline">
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
      action={(value) => actionOf(setTrait, { person: person.id, trait: trait.id, value })}
    />
  ),
});

function NextTest({ spell, owed, next }: Row) {
  const count = sumOf(owed.map((run) => run.count));
  if (count > 0) return <span className="font-semibold text-amber">{withCommas(count)} due</span>;
  return next === null ? <span className="text-soft">hidden</span> : <Countdown to={spellMoment(spell, next)} />;
}

const scoreOf = (row: Row): number => scoreBy(row, Infinity);
const rowId = ({ sleeper }: Row): string => sleeper;

const COLUMNS: Column<Row>[] = [
  {
    id: 'name',
    header: 'Sleeper',
    narrow: 'title',
    cell: ({ person }) => <PersonLink person={person.id} className="target hover:underline compact:font-semibold" />,
    sortBy: ({ person }) => person.name,
  },
  traitColumn(resolve, 'Res'),
  traitColumn(composure, 'Com'),
  traitColumn(willpower, 'Will'),
  {
    id: 'memory',
    header: 'Memory',
    narrow: 'figure',
    label: 'Memory',
    width: '6.75rem',
    cell: ({ person }) => <span className="touch:leading-11">{capitalised(memoryOfPerson(person) ?? '–')}</span>,
  },
  {
    id: 'successes',
    header: 'Scored',
    width: '5.5rem',
    narrow: 'figure',
    label: 'Scored',
    cell: (row) => <span className="touch:leading-11">{scoreOf(row)}</span>,
    sortBy: scoreOf,
  },
  { id: 'next', header: 'Next test', narrow: 'action', width: '5.5rem', cell: (row) => <NextTest {...row} /> },
  {
    id: 'sight',
    header: <span className="sr-only">Sight</span>,
    width: 'var(--sight)',
    narrow: 'action',
    cell: ({ spell, person, next }) => (
      <Button
        look="quiet"
        className="min-h-8 touch:min-w-11"
        icon={next === null ? Eye : EyeOff}
        onClick={() => void recordEntry(setSight, { spell: spell.id, sleepers: [person.id], sees: next === null })}
      >
        <span className="@max-3xl:sr-only">{next === null ? 'Sees it' : 'Can’t see it'}</span>
        <span className="sr-only">: {person.name}</span>
      </Button>
    ),
  },
];

const fields = { sleeper: personRef('Another Sleeper sees it') };

export function Witnesses({ spell, standing }: { spell: WatchedSpell; standing: Standing }) {
  const { people } = useChronicle();
  const form = useForm(`unraveling/${spell.id}/witness`, fields, { newKind: 'sleeper' });
  const rows = useMemo(
    () =>
      standing.witnesses.flatMap((witness) => {
        const person = people[witness.sleeper];
        return person ? [{ ...witness, person, spell }] : [];
      }),
    [standing.witnesses, people, spell],
  );
  return (
    <>
      <DataTable
        label={`Sleepers who saw ${spell.name}`}
        className="bg-transparent [--sight:3.25rem] @3xl:[--sight:9.5rem] phone:-mx-3 phone:rounded-none phone:border-x-0"
        rows={rows}
        columns={COLUMNS}
        rowId={rowId}
        empty="Nobody has seen it yet. A Sleeper who comes into the scene will."
      />
      <Form
        form={form}
        label={`Add a witness to ${spell.name}`}
        className="flex flex-wrap items-start gap-2"
        action={({ sleeper }) => actionOf(setSight, { spell: spell.id, sleepers: [sleeper], sees: true })}
      >
        <Field {...form.field('sleeper')} hideLabel placeholder="Who else sees it" className="w-72 phone:flex-1" />
        <Button type="submit">Add witness</Button>
      </Form>
    </>
  );
}
