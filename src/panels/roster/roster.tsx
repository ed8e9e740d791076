import { useMemo, useState } from 'react';
import * as v from 'valibot';
import { counted, withCommas } from '@/basics/words';
import { setsInUse } from '@/chronicle/engine';
import { personId, removePeople } from '@/chronicle/people/entries';
import { roster } from '@/chronicle/people/people';
import { traitsOf } from '@/chronicle/people/traits';
import { rosterRows } from '@/chronicle/roster/export';
import type { Person } from '@/chronicle/state';
import { recordEntry } from '@/store/actions';
import { useDraft } from '@/store/drafts';
import { useChronicle, useEngine } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Segmented } from '@/ui/controls/choices';
import { SearchBox } from '@/ui/controls/search-box';
import { Page } from '@/ui/page/layout';
import { MovePeople } from '@/ui/play/move-people';
import { TableView } from '@/ui/table/data-table';
import { ExportCsv } from '@/ui/table/export-csv';
import { useDataTable } from '@/ui/table/use-data-table';
import { AddPeople } from './add-people';
import { nameColumn, sceneColumn, traitColumn } from './columns';
import { ImportButtons, ImportCard, TemplateLink, useImport } from './import';
import { askIfLookalike, Lookalike } from './lookalike';
import { SamePersonButton } from './same-person-button';
import { personMatcher } from './search';
import { SetTrait } from './set-trait';
import { Unrecorded } from './unrecorded';

const textSchema = v.string();
/** More traits than this leave no room for full headings. */
const ROOMY = 5;

const idOf = ({ id }: Person) => id;
const tickLabel = ({ name }: Person) => `Choose ${name}`;

export function Roster() {
  const state = useChronicle();
  const { hidden, scenes } = state;
  const engine = useEngine();
  const [query, setQuery] = useDraft('roster/search', textSchema, '');
  const [wanted, setGroup] = useDraft('roster/group', textSchema, '');
  const [ticks, setTicks] = useState<string[]>([]);
  const [current, setCurrent] = useState<string>();
  const source = useImport();

  const { traits, these, groups, group, columns } = useMemo(() => {
    const sets = setsInUse(engine, { hidden });
    const traits = traitsOf(sets);
    const all = [...new Set(traits.map((trait) => trait.group))];
    const open = all.includes(wanted) ? wanted : all[0];
    const these = traits.filter((trait) => trait.group === open);
    const cells = these.map((trait) => traitColumn(trait, these.length > ROOMY, sets));
    const rest = open === all[0] ? [sceneColumn(scenes), ...cells] : cells;
    // With a fixed width for names, a few traits spread out from beside them rather than huddle at the far edge.
    const name = { ...nameColumn, width: rest.length < ROOMY ? '14rem' : undefined };
    return { traits, these, groups: all, group: open, columns: [name, ...rest] };
  }, [engine, hidden, scenes, wanted]);

  const everyone = roster(state);
  const table = useDataTable({
    label: 'Roster',
    rows: everyone,
    columns,
    rowId: idOf,
    filters: useMemo(() => [{ id: 'search', value: query, keeps: personMatcher(query, scenes) }], [query, scenes]),
    ticks: { ids: ticks, onChange: setTicks, label: tickLabel, all: 'Choose everyone shown' },
  });
  const chosen = table.ticked.map(idOf);
  const [one, other] = chosen;

  function show(person: string, under?: string) {
    setQuery(undefined);
    setCurrent(person);
    if (under) setGroup(under);
  }

  return (
    <Page
      title="Roster"
      fill
      actions={
        <>
          <span className="mr-1 text-soft phone:basis-1/2 phone:text-right">
            {query.trim() && `${withCommas(table.shown.length)} of `}
            {counted(everyone.length, 'person', 'people')}
          </span>
          <ImportButtons source={source} />
          <ExportCsv name="roster" rows={() => rosterRows(state, traitsOf(engine.sets))} />
        </>
      }
    >
      {source.isOpen && <ImportCard source={source} />}
      <AddPeople
        traits={traits}
        onAdded={(entry) => {
          show(personId(entry));
          askIfLookalike(personId(entry));
        }}
      />
      <div className="flex flex-wrap items-center justify-between gap-3">
        <Segmented
          label="Traits"
          hideLabel
          options={groups.map((value) => ({ value, label: value }))}
          value={group}
          onChange={setGroup}
        />
        <SearchBox label="Search the roster" value={query} onChange={setQuery} />
      </div>
      <TableView
        table={table}
        className="[--roomy:0] lg:min-h-48 @3xl:[--roomy:1] [&_td]:align-top"
        current={current}
        empty={
          everyone.length > 0 ? (
            'Nobody matches that search.'
          ) : (
            <>
              Nobody yet. Type a name above, or bring in your spreadsheet. <TemplateLink />
            </>
          )
        }
      />
      <Unrecorded show={show} />
      <Lookalike />
      <MovePeople
        chosen={chosen}
        leftOut={ticks.filter((id) => state.people[id]).length - chosen.length}
        onDone={() => setTicks([])}
      >
        {one && other && chosen.length === 2 && <SamePersonButton {...{ one, other }} />}
        <SetTrait people={chosen} traits={these} onDone={() => setTicks([])} />
        <Button
          look="danger"
          onClick={() => void recordEntry(removePeople, { people: chosen }).then((done) => done && setTicks([]))}
        >
          Remove from roster
        </Button>
      </MovePeople>
    </Page>
  );
}
