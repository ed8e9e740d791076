import { HUNG_SPELLS } from '@/chronicle/hanging/agenda';
import { allSpells } from '@/chronicle/hanging/spell';
import { HANGING_TABLES } from '@/rules/hanging/tables';
import { useChronicle } from '@/store/store';
import { Segmented } from '@/ui/choices';
import { Page } from '@/ui/layout';
import { hrefOf, useRoute } from '@/ui/route';
import { RulesTable } from '@/ui/rules-table';
import { NewSpell } from './new-spell';
import { BackToList } from './parts';
import { SpellList } from './spell-list';
import { SpellView } from './spell-view';

const VIEWS = [
  { value: 'plan', label: 'Plan a spell' },
  { value: 'rolled', label: 'Rolled at the table' },
  { value: 'charts', label: 'Charts' },
];

/** What is open is in the address, so that the Board, Due and the palette can lead straight to a spell. */
export function HungSpells() {
  const { parameters } = useRoute();
  const state = useChronicle();
  const number = Number(parameters.get('spell'));
  const spell = number > 0 && allSpells(state).find((each) => each.number === number);
  if (spell) return <SpellView key={spell.id} spell={spell} deed={parameters.get('do')} />;
  const view = VIEWS.find(({ value }) => value === parameters.get('view'))?.value;
  if (!view) return <SpellList />;
  return (
    <Page
      title="Hung spells"
      actions={
        <>
          <BackToList />
          <Segmented
            label="View"
            hideLabel
            options={VIEWS}
            value={view}
            onChange={(to) => location.replace(hrefOf(HUNG_SPELLS, { view: to }))}
          />
        </>
      }
    >
      {view === 'charts' ? (
        <div className="split items-stretch">
          {HANGING_TABLES.map((table) => (
            <div key={table.id} className="card">
              <RulesTable table={table} />
            </div>
          ))}
        </div>
      ) : (
        <NewSpell rolled={view === 'rolled'} />
      )}
    </Page>
  );
}
