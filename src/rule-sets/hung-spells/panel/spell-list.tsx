import { Plus } from 'lucide-react';
import { useDeferredValue, useMemo, useState } from 'react';
import * as v from 'valibot';
import { choice } from '@/basics/fields';
import { alphabetical, counted } from '@/basics/words';
import { SPHERES } from '@/rule-sets/ascension/rules/spheres';
import { HUNG_SPELLS } from '@/rule-sets/hung-spells/record/agenda';
import { cardState } from '@/rule-sets/hung-spells/record/printing';
import { spellRows } from '@/rule-sets/hung-spells/record/rows';
import { placesOf, spellMatcher, spellsByNumber } from '@/rule-sets/hung-spells/record/search';
import {
  armedSpells,
  byNumber,
  casterName,
  SPELL_STATES,
  spellTitle,
  stateOf,
  waitingSpells,
  type HungSpell,
} from '@/rule-sets/hung-spells/record/spell';
import { spheresUsed } from '@/rule-sets/hung-spells/rules/plan';
import { useDraft } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { LinkButton } from '@/ui/controls/button';
import { SearchBox } from '@/ui/controls/search-box';
import { textsSchema } from '@/ui/forms/draft-lists';
import { Field } from '@/ui/forms/field';
import { Folded } from '@/ui/forms/folded';
import { useForm } from '@/ui/forms/use-form';
import { Page } from '@/ui/page/layout';
import { hrefOf } from '@/ui/page/route';
import { TableView } from '@/ui/table/data-table';
import { ExportCsv } from '@/ui/table/export-csv';
import { useDataTable, type Filter } from '@/ui/table/use-data-table';
import { spellColumns } from './columns';
import { PrintLink } from './parts';
import { PrintQuestions } from './print-question';

const ANY = 'any';
const FEW = 50;
const fixedFilters = {
  state: choice('State', ['waiting', ...SPELL_STATES, ANY], { waiting: 'Not yet spent', [ANY]: 'Any state' }),
  sphere: choice('Sphere', [ANY, ...SPHERES], { [ANY]: 'Any Sphere' }),
};
const textSchema = v.string();
const NONE: string[] = [];
const idOf = ({ id }: HungSpell) => id;

/** A filter over names that the spells themselves give. One that no spell has any longer is let go. */
function useNameFilter(label: string, names: readonly (string | undefined)[]) {
  const [kept, set] = useDraft(`hanging/filter/${label}`, textSchema, '');
  const value = names.includes(kept) ? kept : '';
  // Hundreds of options take longer to draw than the table does, so they wait until the menu is reached.
  const [reached, setReached] = useState(false);
  const options = useMemo(
    () =>
      [...new Set(reached || names.length <= FEW ? names : [value])].flatMap((name) => name || []).sort(alphabetical),
    [names, reached, value],
  );
  const menu = (
    <select
      className="input flex-1 basis-34"
      aria-label={label}
      value={value}
      onFocus={() => setReached(true)}
      onPointerDown={() => setReached(true)}
      onChange={({ target }) => set(target.value)}
    >
      <option value="">Any {label.toLowerCase()}</option>
      {options.map((name) => (
        <option key={name} value={name}>
          {name}
        </option>
      ))}
    </select>
  );
  return [value, menu] as const;
}

export function SpellList() {
  const state = useChronicle();
  const [typed, setQuery] = useDraft('hanging/search', textSchema, '');
  const query = useDeferredValue(typed);
  const [picked, setPicked] = useDraft('hanging/picked', textsSchema, NONE);
  const filters = useForm('hanging/filters', fixedFilters, { defaults: { state: 'waiting', sphere: ANY } });
  const { state: wanted = 'waiting', sphere = ANY } = filters.values;

  const { rows, places, casters, armed, toPrint, toReprint } = useMemo(() => {
    // The spent ones only grow in number, so they are not looked at until they are asked for.
    const spells =
      wanted === 'waiting' ? waitingSpells(state).toSorted((a, b) => byNumber(b, a)) : spellsByNumber(state);
    const live = armedSpells(state);
    return {
      rows: spells,
      places: spells.flatMap((spell) => placesOf(state, spell)),
      casters: spells.map((spell) => casterName(state, spell)),
      armed: live,
      toPrint: live.filter((spell) => cardState(state, spell) !== 'printed'),
      toReprint: live.filter((spell) => cardState(state, spell, 'owner') === 'changed'),
    };
  }, [state, wanted]);
  const [place, placeMenu] = useNameFilter('Place', places);
  const [caster, casterMenu] = useNameFilter('Caster', casters);
  const table = useDataTable({
    label: 'Hung spells',
    rows,
    rowId: idOf,
    columns: useMemo(() => spellColumns(state), [state]),
    filters: useMemo(
      (): Filter<HungSpell>[] => [
        { id: 'state', value: wanted, keeps: (spell) => ['waiting', ANY, stateOf(state, spell)].includes(wanted) },
        { id: 'search', value: query, keeps: spellMatcher(state, query) },
        { id: 'place', value: place, keeps: (spell) => placesOf(state, spell).includes(place) },
        { id: 'caster', value: caster, keeps: (spell) => casterName(state, spell) === caster },
        { id: 'sphere', value: sphere === ANY ? '' : sphere, keeps: (spell) => sphere in spheresUsed(spell) },
      ],
      [state, wanted, query, place, caster, sphere],
    ),
    ticks: useMemo(
      () => ({
        ids: picked,
        onChange: setPicked,
        label: (spell: HungSpell) => `Pick ${spellTitle(spell)} to print`,
        all: 'Pick every spell shown',
        can: (spell: HungSpell) => stateOf(state, spell) === 'armed',
      }),
      [state, picked, setPicked],
    ),
  });
  const chosen = table.ticked.toSorted(byNumber);

  return (
    <Page
      title="Hung spells"
      fill
      actions={
        <>
          <LinkButton look="quiet" href={hrefOf(HUNG_SPELLS, { view: 'charts' })}>
            Charts
          </LinkButton>
          <LinkButton href={hrefOf(HUNG_SPELLS, { view: 'rolled' })}>Enter a rolled spell</LinkButton>
          <LinkButton look="primary" icon={Plus} href={hrefOf(HUNG_SPELLS, { view: 'plan' })}>
            {' '}
            Plan a spell
          </LinkButton>
        </>
      }
    >
      <div className="flex flex-wrap gap-2">
        <SearchBox label="Search the spells" value={typed} onChange={setQuery} />
        <Folded
          title="Filters"
          summary={[wanted !== 'waiting' && wanted, place, caster, sphere !== ANY && sphere].filter(Boolean).join(', ')}
        >
          <Field {...filters.field('state')} hideLabel className="flex-1 basis-38" />
          {placeMenu}
          {casterMenu}
          <Field {...filters.field('sphere')} hideLabel className="flex-1 basis-34" />
        </Folded>
      </div>
      <TableView
        table={table}
        // The caster gives way to the name in a narrow window. Its filter stays.
        className="@max-3xl:[&_tr>:nth-child(5)]:hidden"
        empty={
          state.sets.hanging.lastNumber > 0
            ? 'No spell matches.'
            : 'No ward or potion is hung yet. Plan one, or enter one that was rolled at the table.'
        }
      />
      <PrintQuestions />
      <div className="flex flex-wrap items-center gap-2">
        <span className="mr-auto text-soft">{counted(table.shown.length, 'spell')}</span>
        {chosen.length > 0 && <PrintLink spells={chosen}>Print {chosen.length} picked</PrintLink>}
        {toPrint.length > 0 && toPrint.length < armed.length && (
          <PrintLink spells={toPrint}>Print {toPrint.length} new or changed</PrintLink>
        )}
        {toReprint.length > 0 && (
          <PrintLink spells={toReprint} copy="owner">
            Reprint {toReprint.length} for owners
          </PrintLink>
        )}
        {armed.length > 0 && <PrintLink>Print all cards</PrintLink>}
        <ExportCsv name="hung spells" rows={() => spellRows(state, table.shown)} />
      </div>
    </Page>
  );
}
