import { Eye } from 'lucide-react';
import { CROWD_DUE, TEST_DUE, UNRAVELLED } from '@/rule-sets/unraveling/record/agenda';
import { watchedSpells } from '@/rule-sets/unraveling/record/spells';
import { setDraft } from '@/store/drafts';
import { selectScene } from '@/store/selected-scene';
import type { Panel } from '@/ui/page/panel';
import { goTo } from '@/ui/page/route';
import { CrowdControls } from './crowd-controls';
import { TestControls, UnravelledControls } from './due-controls';
import { spellPart } from './spell-part';
import { STARTING, Unraveling } from './unraveling';

export const unraveling: Panel = {
  route: 'unraveling',
  title: 'Unraveling',
  icon: Eye,
  ruleSet: 'unraveling',
  View: Unraveling,
  spellPart,
  commands: (state) => [
    {
      id: 'start',
      title: 'Start an Unraveling',
      detail: 'Sleepers have seen a spell',
      run() {
        setDraft(STARTING, true);
        goTo('unraveling');
      },
    },
    ...watchedSpells(state).map(({ id, name, scene }) => ({
      id,
      title: name,
      detail: `Unraveling in ${state.scenes[scene]?.name}`,
      run() {
        selectScene(scene);
        goTo('unraveling');
      },
    })),
  ],
  dueControls: { [TEST_DUE]: TestControls, [CROWD_DUE]: CrowdControls, [UNRAVELLED]: UnravelledControls },
};
