import { HandFist } from 'lucide-react';
import type { DueItem } from '@/chronicle/time/agenda';
import { RITUAL_DONE, ritualsOf } from '@/rule-sets/challenges/record/rituals';
import { Button } from '@/ui/controls/button';
import type { Panel } from '@/ui/page/panel';
import { Challenges } from './challenges';
import { openConcert, show } from './views';

function RitualControls({ item }: { item: DueItem<typeof RITUAL_DONE> }) {
  return <Button onClick={() => openConcert(item.about.ritual)}>Make the tests</Button>;
}

export const challenges: Panel = {
  route: 'challenges',
  title: 'Challenges',
  icon: HandFist,
  ruleSet: 'challenges',
  View: Challenges,
  dueControls: { [RITUAL_DONE]: RitualControls },
  commands: (state) => [
    { id: 'concert', title: 'Begin a concert', detail: 'Peers, lackeys and acolytes', run: () => openConcert() },
    { id: 'power', title: 'What does a rating do?', detail: 'Duration, size, damage', run: () => show('power') },
    { id: 'reach', title: 'What rating is needed?', detail: 'Range, Gauntlet, Time', run: () => show('reach') },
    ...ritualsOf(state).map(({ id, label, leader }) => ({
      id,
      title: label,
      detail: `A concert led by ${state.people[leader]?.name}`,
      run: () => openConcert(id),
    })),
  ],
};
