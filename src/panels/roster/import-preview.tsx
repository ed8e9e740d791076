import { useMemo } from 'react';
import { isolated } from '@/basics/direction';
import { valueInWords } from '@/basics/leaves';
import { capitalised, counted } from '@/basics/words';
import { notes, traitOf, traitsOf, type Trait } from '@/chronicle/people/traits';
import { sceneRef } from '@/chronicle/references';
import { labelOf } from '@/chronicle/roster/headings';
import {
  changesSomething,
  importPeople,
  isTaken,
  matched,
  problemsOf,
  type Answers,
  type Match,
} from '@/chronicle/roster/merge';
import type { Reading } from '@/chronicle/roster/people';
import type { Row } from '@/chronicle/roster/sheet';
import { ELSEWHERE } from '@/chronicle/state';
import { useChronicle, useEngine } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Field } from '@/ui/forms/field';
import { Form } from '@/ui/forms/form';
import { useForm } from '@/ui/forms/use-form';
import { DataTable, type Column } from '@/ui/table/data-table';
import { Lookalikes, Problems } from './import-notices';
import { useChoiceAbout } from './use-choice-about';

const fields = { scene: sceneRef('New people go to') };
const OUTCOMES = { new: 'text-good', updated: 'text-thread', unchanged: 'text-soft', 'left out': 'text-amber' };
const DOUBTS = { section: 'Looks like the heading of a section', total: 'Looks like a total' };
const UNANSWERED: Answers = {};

const rowId = ({ row }: Match): string => String(row);

/** "Willpower 5 → 6 · Resolve 3" */
const changesInWords = (traits: readonly Trait[], { known, changes, kept }: Match): string =>
  // What is kept in Notes comes first, where the ST can see that it was.
  [...new Set([...(kept ? [notes] : []), ...traits])]
    .flatMap((trait) => {
      if (changes[trait.id] === undefined) return [];
      const values = [traitOf(known, trait), changes[trait.id]].filter((value) => value !== undefined);
      return `${labelOf(trait)} ${values.map((value) => isolated(valueInWords(trait.schema, value))).join(' → ')}`;
    })
    .join(' · ');

const whyLeftOut = ({ doubt, like }: Match): string | undefined =>
  doubt ? DOUBTS[doubt] : like && `Looks like ${like.name}`;

const columnsFor = (traits: readonly Trait[]): Column<Match>[] => [
  {
    id: 'row',
    header: 'Row',
    narrow: 'lead',
    width: '4.5rem',
    sortBy: ({ row }) => row,
    cell: ({ row }) => <span className="text-soft tabular-nums">{row}</span>,
  },
  {
    id: 'name',
    header: 'Name',
    narrow: 'title',
    width: '20%',
    sortBy: ({ name }) => name,
    cell: ({ known, name }) => <span className="line-clamp-3 font-semibold">{known?.name ?? name}</span>,
  },
  {
    id: 'outcome',
    header: 'Will be',
    narrow: 'action',
    width: '7rem',
    sortBy: ({ outcome }) => outcome,
    cell: ({ outcome }) => <span className={`tag ${OUTCOMES[outcome]}`}>{capitalised(outcome)}</span>,
  },
  {
    id: 'changes',
    header: 'Sheet',
    cell: (match) => (
      <span className={`text-soft ${match.known ? 'line-clamp-8' : 'line-clamp-2'}`}>
        {(!isTaken(match) && whyLeftOut(match)) || changesInWords(traits, match)}
      </span>
    ),
  },
];

interface Props {
  /** The rows that were read. Ticks outlast a change in how their columns are used. */
  body: readonly Row[];
  reading: Reading;
  onDone: () => void;
}

/** What an import would do, and the button that does it. */
export function ImportPreview({ body, reading, onDone }: Props) {
  const { sets } = useEngine();
  const { people } = useChronicle();
  const [answers, setAnswers] = useChoiceAbout(body, UNANSWERED);
  const matches = useMemo(() => matched({ people }, reading.people, answers), [people, reading, answers]);
  const columns = useMemo(() => columnsFor(traitsOf(sets)), [sets]);
  const ids = useMemo(() => matches.filter(isTaken).map(rowId), [matches]);
  const form = useForm('roster/import', fields, { defaults: { scene: ELSEWHERE } });

  const tally = Object.keys(OUTCOMES).flatMap((each) => {
    const count = matches.filter(({ outcome }) => outcome === each).length;
    return count === 0 && each === 'left out' ? [] : counted(count, each, each);
  });

  function tick(ticked: string[]) {
    const now = new Set(ticked);
    const changed = matches.filter((match) => isTaken(match) !== now.has(rowId(match)));
    setAnswers({ ...answers, ...Object.fromEntries(changed.map((each) => [each.row, isTaken(each) ? 'out' : 'in'])) });
  }

  return (
    <>
      <Problems problems={problemsOf(reading, matches)} />
      <Lookalikes {...{ matches, answers }} onChange={setAnswers} />
      <DataTable
        label="Import preview"
        className="max-lg:max-h-72! lg:min-h-41"
        rows={matches}
        {...{ columns, rowId }}
        ticks={{ ids, onChange: tick, label: ({ name }) => `Import ${name}`, all: 'Import every row' }}
        empty="No row can be imported."
      />
      <Form
        form={form}
        label="Confirm the import"
        className="-bottom-3 z-10 -mt-2 -mb-3 flex flex-wrap items-center gap-3 bg-card pt-2 pb-3 lg:sticky"
        action={({ scene }) => {
          if (matches.some(changesSomething)) return importPeople(reading.people, scene, answers);
          onDone();
          return undefined;
        }}
        onRecorded={onDone}
      >
        <Button type="submit" look="primary" disabled={ids.length === 0}>
          Import {ids.length} {ids.length === 1 ? 'person' : 'people'}
        </Button>
        <p className="mr-auto">{tally.join(', ')}</p>
        <Field {...form.field('scene')} className="flex-row items-center gap-2" />
      </Form>
    </>
  );
}
