import { Tabs, useView } from '@/ui/controls/tabs';
import { Page } from '@/ui/page/layout';
import { Cast } from './cast';
import { Concert } from './concert';
import { PowerLookUp, ReachLookUp } from './look-ups';
import { show, VIEWS } from './views';

const PARTS = { cast: Cast, concert: Concert, power: PowerLookUp, reach: ReachLookUp };

/** The view is in the address, so that the menu always leads to a plain cast. */
export function Challenges() {
  const view = useView(VIEWS) ?? 'cast';
  const Part = PARTS[view];
  return (
    <Page title="Challenges" actions={<Tabs tabs={VIEWS} value={view} onChange={show} className="phone:w-full" />}>
      <Part />
    </Page>
  );
}
