import { createContext, use, useMemo, useState } from 'react';
import * as v from 'valibot';
import { counted, matcher, withCommas } from '@/basics/words';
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
import { Segmented, toggled } from '@/ui/controls/choices';
import { SearchBox } from '@/ui/controls/search-box';
import { Page } from '@/ui/page/layout';
import { MovePeople } from '@/ui/play/move-people';
import { DataTable, type Column } from '@/ui/table/data-table';
import { ExportCsv } from '@/ui/table/export-csv';
import { AddPeople } from './add-people';
import { nameColumn, sceneColumn, traitColumn } from './columns';
import { ImportButtons, ImportCard, TemplateLink, useImport } from './import';

const textSchema = v.string();
/** More traits than this leave no room for full headings. */
const ROOMY = 5;

const Choosing = createContext<{ chosen: string[]; shown: readonly Person[]; setChosen: (ids: string[]) => void }>({
  chosen: [],
  shown: [],
  setChosen: () => undefined,
});

function ChooseBox({ person }: { person?: Person }) {
  const { chosen, shown, setChosen } = use(Choosing);
  const ids = new Set(person ? [] : chosen);
  const checked = person ? chosen.includes(person.id) : shown.length > 0 && shown.every(({ id }) => ids.has(id));
  return (
    <input
      type="checkbox"
      className={person ? 'mt-2' : ''}
      aria-label={`Choose ${person?.name ?? 'everyone shown'}`}
      checked={checked}
      onChange={() => setChosen(person ? toggled(chosen, person.id) : checked ? [] : shown.map(({ id }) => id))}
    />
  );
}

const chooseColumn: Column<Person> = {
  id: 'choose',
  header: <ChooseBox />,
  width: '2.5rem',
  cell: (person) => <ChooseBox person={person} />,
};

export function Roster() {
  const state = useChronicle();
  const { hidden } = state;
  const engine = useEngine();
  const [query, setQuery] = useDraft('roster/search', textSchema, '');
  const [wanted, setGroup] = useDraft('roster/group', textSchema, '');
  const [chosen, setChosen] = useState<string[]>([]);
  const [added, setAdded] = useState<string>();
  const source = useImport();

  const { groups, group, columns } = useMemo(() => {
    const traits = traitsOf(setsInUse(engine, { hidden }));
    const all = [...new Set(traits.map((trait) => trait.group))];
    const open = all.includes(wanted) ? wanted : all[0];
    const these = traits.filter((trait) => trait.group === open);
    const cells = these.map((trait) => traitColumn(trait, these.length > ROOMY));
    const rest = open === all[0] ? [nameColumn, sceneColumn, ...cells] : [nameColumn, ...cells];
    // With a fixed width for names, a few traits spread out from beside them rather than huddle at the far edge.
    if (rest.length <= ROOMY) rest[0] = { ...nameColumn, width: '14rem' };
    return {
      groups: all,
      group: open,
      columns: [chooseColumn, ...rest],
    };
  }, [engine, hidden, wanted]);

  const everyone = roster(state);
  const matches = matcher(query);
  const shown = query.trim()
    ? everyone.filter(({ name, scene, traits }) =>
        matches([name, state.scenes[scene]?.name, ...Object.values(traits)].join(' ')),
      )
    : everyone;

  return (
    <Page
      title="Roster"
      fill
      actions={
        <>
          <span className="mr-1 text-soft">
            {shown !== everyone && `${withCommas(shown.length)} of `}
            {counted(everyone.length, 'person', 'people')}
          </span>
          <ImportButtons source={source} />
          <ExportCsv name="roster" rows={() => rosterRows(state, traitsOf(engine.sets))} />
        </>
      }
    >
      {source.isOpen && <ImportCard source={source} />}
      <AddPeople
        onAdded={(entry) => {
          setQuery(undefined);
          setAdded(personId(entry));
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
      <Choosing value={{ chosen, shown, setChosen }}>
        <DataTable
          label="Roster"
          className="[--roomy:0] lg:min-h-64 @3xl:[--roomy:1] [&_td]:align-top @max-[39rem]:[&_table]:min-w-176"
          rows={shown}
          current={added}
          columns={columns}
          rowId={({ id }) => id}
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
      </Choosing>
      <MovePeople chosen={chosen} onDone={() => setChosen([])}>
        <Button
          look="danger"
          onClick={() => void recordEntry(removePeople, { people: chosen }).then(() => setChosen([]))}
        >
          Remove from roster
        </Button>
      </MovePeople>
    </Page>
  );
}
