import { capitalised } from '@/rules/words';
import { Segmented } from '@/ui/choices';
import { Page } from '@/ui/layout';
import { useRoute } from '@/ui/route';
import { Cast } from './cast';
import { Concert } from './concert';
import { PowerLookUp, ReachLookUp } from './look-ups';
import { show, VIEWS } from './views';

const PARTS = { cast: Cast, concert: Concert, power: PowerLookUp, reach: ReachLookUp };
const OPTIONS = VIEWS.map((value) => ({ value, label: capitalised(value) }));

/** The view is in the address, so that the menu always leads to a plain cast. */
export function Challenges() {
  const asked = useRoute().parameters.get('view');
  const view = VIEWS.find((each) => each === asked) ?? 'cast';
  const Part = PARTS[view];
  return (
    <Page
      title="Challenges"
      actions={<Segmented label="View" hideLabel options={OPTIONS} value={view} onChange={show} />}
    >
      <Part />
    </Page>
  );
}
