import { HUNG_SPELLS } from '@/rule-sets/hung-spells/record/agenda';
import { allSpells, cardNumber } from '@/rule-sets/hung-spells/record/spell';
import { HANGING_TABLES } from '@/rule-sets/hung-spells/rules/tables';
import { useChronicle } from '@/store/store';
import { Tabs, useView } from '@/ui/controls/tabs';
import { Page } from '@/ui/page/layout';
import { hrefOf, useRoute } from '@/ui/page/route';
import { ChartCard } from '@/ui/table/rules-table';
import { NewSpell } from './new-spell';
import { BackToList } from './parts';
import { SpellList } from './spell-list';
import { SpellView } from './spell-view';

const VIEWS = { plan: 'Plan a spell', rolled: 'Rolled at the table', charts: 'Charts' };

/** What is open is in the address, so that the Board, Due and the palette can lead straight to a spell. */
export function HungSpells() {
  const { parameters } = useRoute();
  const view = useView(VIEWS);
  const state = useChronicle();
  const number = parameters.get('spell');
  const spell = number && allSpells(state).find((each) => cardNumber(each) === number);
  if (spell) return <SpellView key={spell.id} spell={spell} deed={parameters.get('do')} />;

  if (!view) return <SpellList />;
  return (
    <Page
      title="Hung spells"
      actions={
        <>
          <BackToList />
          <Tabs tabs={VIEWS} value={view} onChange={(to) => location.replace(hrefOf(HUNG_SPELLS, { view: to }))} />
        </>
      }
    >
      {view === 'charts' ? (
        <div className="split items-stretch">
          {HANGING_TABLES.map((table) => (
            <ChartCard key={table.id} table={table} />
          ))}
        </div>
      ) : (
        <NewSpell rolled={view === 'rolled'} />
      )}
    </Page>
  );
}
