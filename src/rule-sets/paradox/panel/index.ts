import { Zap } from 'lucide-react';
import { capitalised } from '@/basics/words';
import { WISDOM_DUE } from '@/rule-sets/paradox/record/agenda';
import { PARADOX_TYPES } from '@/rule-sets/paradox/rules/paradox';
import { setDraft } from '@/store/drafts';
import type { Panel } from '@/ui/page/panel';
import { goTo } from '@/ui/page/route';
import { TYPE_DRAFT } from './cast';
import { Paradox } from './paradox';
import { spellPart } from './spell-part';
import { WisdomControls } from './wisdom-controls';

export const paradox: Panel = {
  route: 'paradox',
  title: 'Paradox',
  icon: Zap,
  ruleSet: 'paradox',
  View: Paradox,
  spellPart,
  commands: () =>
    PARADOX_TYPES.map((type) => ({
      id: type,
      title: `Record a Paradox: ${capitalised(type)}`,
      run() {
        setDraft(TYPE_DRAFT, type);
        goTo('paradox');
      },
    })),
  dueControls: { [WISDOM_DUE]: WisdomControls },
};
