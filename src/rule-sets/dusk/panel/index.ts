import { Sunset } from 'lucide-react';
import { openRituals, RITUAL_DUE, ritualInWords, ritualRoute } from '@/rule-sets/dusk/record/rituals';
import type { Panel } from '@/ui/page/panel';
import { goTo } from '@/ui/page/route';
import { Dusk, RitualControls } from './dusk';

export const dusk: Panel = {
  route: 'dusk',
  title: 'Dusk',
  icon: Sunset,
  ruleSet: 'dusk',
  View: Dusk,
  dueControls: { [RITUAL_DUE]: RitualControls },
  commands: (state) => [
    ...Object.entries({ cast: 'Cast an Effect', pools: 'Roll a Paradox backlash', charts: 'What successes buy' }).map(
      ([view, title]) => ({ id: `dusk-${view}`, title, detail: 'Dusk', run: () => goTo('dusk', { view }) }),
    ),
    ...openRituals(state).map((ritual) => ({
      id: ritual.id,
      title: ritual.name,
      detail: `${state.people[ritual.mage]?.name}’s ritual · ${ritualInWords(ritual)}`,
      run: () => goTo(ritualRoute(ritual.id)),
    })),
  ],
};
