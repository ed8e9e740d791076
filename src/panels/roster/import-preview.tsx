import { useMemo, type ReactNode } from 'react';
import { valueInWords } from '@/basics/leaves';
import { capitalised, counted, listed } from '@/basics/words';
import { traitOf, traitsOf, type Trait } from '@/chronicle/people/traits';
import { sceneRef } from '@/chronicle/references';
import { labelOf } from '@/chronicle/roster/headings';
import { importPeople, matched, type Match } from '@/chronicle/roster/merge';
import type { Reading } from '@/chronicle/roster/people';
import { ELSEWHERE } from '@/chronicle/state';
import { useChronicle, useEngine } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { useShowMore } from '@/ui/controls/show-more';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { useForm } from '@/ui/forms/use-form';
import { DataTable, type Column } from '@/ui/table/data-table';

const fields = { scene: sceneRef('New people go to') };
const OUTCOMES = { new: 'text-good', updated: 'text-thread', unchanged: 'text-soft' };
const MOST_NAMED = 30;

/** "Willpower 5 → 6 · Resolve 3" */
const changesInWords = (traits: readonly Trait[], { known, changes }: Match): string =>
  traits
    .flatMap((trait) => {
      if (changes[trait.id] === undefined) return [];
      const values = [traitOf(known, trait), changes[trait.id]].filter((value) => value !== undefined);
      return `${labelOf(trait)} ${values.map((value) => valueInWords(trait.schema, value)).join(' → ')}`;
    })
    .join(' · ');

const columnsFor = (traits: readonly Trait[]): Column<Match>[] => [
  {
    id: 'row',
    header: 'Row',
    width: '4.5rem',
    sortBy: ({ row }) => row,
    cell: ({ row }) => <span className="text-soft tabular-nums">{row}</span>,
  },
  {
    id: 'name',
    header: 'Name',
    width: '20%',
    sortBy: ({ name }) => name,
    cell: ({ known, name }) => <span className="line-clamp-3 font-semibold">{known?.name ?? name}</span>,
  },
  {
    id: 'outcome',
    header: 'Will be',
    width: '7.5rem',
    sortBy: ({ outcome }) => outcome,
    cell: ({ outcome }) => <span className={`tag ${OUTCOMES[outcome]}`}>{capitalised(outcome)}</span>,
  },
  {
    id: 'changes',
    header: 'Sheet',
    cell: (match) => <span className="line-clamp-3 text-soft">{changesInWords(traits, match)}</span>,
  },
];

function Fact({ term, children }: { term: string; children: ReactNode }) {
  return (
    <>
      <dt className="text-soft">{term}</dt>
      <dd className="min-w-0">{children}</dd>
    </>
  );
}

function Problems({ problems }: { problems: readonly string[] }) {
  const [shown, more] = useShowMore(problems, 20);
  return (
    <div
      role="alert"
      tabIndex={0}
      className="max-h-32 shrink-0 overflow-y-auto rounded-lg bg-amber-wash px-3 py-1.5 text-amber"
    >
      <p className="font-semibold">{counted(problems.length, 'cell or row', 'cells or rows')} will be left out</p>
      <ul className="list-disc pl-5">
        {shown.map((problem) => (
          <li key={problem}>{problem}</li>
        ))}
      </ul>
      {more}
    </div>
  );
}

/** What an import would do, and the button that does it. */
export function ImportPreview({ reading, onDone }: { reading: Reading; onDone: () => void }) {
  const { sets } = useEngine();
  const { understood, ignored, passedOver, problems } = reading;
  const { people } = useChronicle();
  const matches = useMemo(() => matched({ people }, reading.people), [people, reading]);
  const form = useForm('roster/import', fields, { defaults: { scene: ELSEWHERE } });
  const tally = Object.keys(OUTCOMES).map((each) =>
    counted(matches.filter(({ outcome }) => outcome === each).length, each, each),
  );

  return (
    <>
      <dl className="grid grid-cols-[auto_1fr] gap-x-3">
        <Fact term="Understood">{understood.join(', ')}</Fact>
        {ignored.length > 0 && <Fact term="Ignored">{listed(ignored, MOST_NAMED)}</Fact>}
        {passedOver.length > 0 && <Fact term="Passed over">{capitalised(listed(passedOver, MOST_NAMED))}</Fact>}
      </dl>
      {problems.length > 0 && <Problems problems={problems} />}
      <DataTable
        label="Import preview"
        className="max-lg:max-h-72! lg:min-h-32"
        rows={matches}
        columns={columnsFor(traitsOf(sets))}
        rowId={({ row }) => String(row)}
        empty="No row can be imported."
      />
      <Form
        form={form}
        label="Confirm the import"
        className="flex flex-wrap items-center gap-3"
        action={({ scene }) => importPeople(reading.people, scene)}
        onRecorded={onDone}
      >
        <Button type="submit" look="primary" disabled={matches.length === 0}>
          Import {matches.length} {matches.length === 1 ? 'person' : 'people'}
        </Button>
        <p className="mr-auto">{tally.join(', ')}</p>
        <Field {...form.field('scene')} className="flex-row items-center gap-2" />
      </Form>
    </>
  );
}
