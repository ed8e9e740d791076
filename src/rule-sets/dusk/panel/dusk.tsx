import type { DueItem } from '@/chronicle/time/agenda';
import { openRituals, ritualRoute, type RITUAL_DUE } from '@/rule-sets/dusk/record/rituals';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Tabs, useView } from '@/ui/controls/tabs';
import { Page } from '@/ui/page/layout';
import { goTo, useRoute } from '@/ui/page/route';
import { Bench } from './bench';
import { Charts } from './charts';
import { Pools } from './pools';

const VIEWS = { cast: 'Cast', pools: 'Pools and backlash', charts: 'Charts' };

export function Dusk() {
  const { parameters } = useRoute();
  const ritual = openRituals(useChronicle()).find(({ id }) => id === parameters.get('ritual'));
  const view = useView(VIEWS) ?? 'cast';
  // The ritual stays in the address, so that a look at the charts comes back to it.
  const show = (to: string) => goTo('dusk', { view: to, ...(ritual && { ritual: ritual.id }) });
  return (
    <Page title="Dusk" actions={<Tabs tabs={VIEWS} value={view} onChange={show} className="phone:w-full" />}>
      {view === 'cast' && <Bench ritual={ritual} />}
      {view === 'pools' && <Pools />}
      {view === 'charts' && <Charts />}
    </Page>
  );
}

export function RitualControls({ item }: { item: DueItem<typeof RITUAL_DUE> }) {
  return <Button onClick={() => goTo(ritualRoute(item.about.ritual))}>Open the ritual</Button>;
}
