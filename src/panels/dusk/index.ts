import { Sunset } from 'lucide-react';
import { openRituals, RITUAL_DUE, ritualInWords, ritualRoute } from '@/chronicle/dusk/rituals';
import type { Panel } from '@/ui/panel';
import { goTo } from '@/ui/route';
import { Dusk, RitualControls } from './dusk';

export const dusk: Panel = {
  route: 'dusk',
  title: 'Dusk',
  icon: Sunset,
  ruleSet: 'dusk',
  View: Dusk,
  dueControls: { [RITUAL_DUE]: RitualControls },
  commands: (state) => [
    { id: 'dusk-cast', title: 'Cast an Effect', detail: 'Dusk: difficulty, odds and dice', run: () => goTo('dusk') },
    {
      id: 'dusk-pools',
      title: 'Roll a backlash',
      detail: 'Dusk: Paradox pools and soak',
      run: () => goTo('dusk', { view: 'pools' }),
    },
    {
      id: 'dusk-charts',
      title: 'What successes buy',
      detail: 'Dusk charts',
      run: () => goTo('dusk', { view: 'charts' }),
    },
    ...openRituals(state).map((ritual) => ({
      id: ritual.id,
      title: ritual.name,
      detail: `${state.people[ritual.mage]?.name}’s ritual · ${ritualInWords(ritual)}`,
      run: () => goTo(ritualRoute(ritual.id)),
    })),
  ],
};
