import { ScrollText } from 'lucide-react';
import { CLASH } from '@/chronicle/clashes/agenda';
import { RecapPage } from '@/panels/recap/recap-page';
import type { Panel } from '@/ui/page/panel';
import { goTo } from '@/ui/page/route';
import { ClashControls } from './clash-controls';
import { Log } from './log';

export const log: Panel = {
  route: 'log',
  title: 'Log',
  icon: ScrollText,
  View: Log,
  dueControls: { [CLASH]: ClashControls },
  sheets: { recap: RecapPage },
  commands: () => [{ id: 'recap', title: 'Recap of the night', words: 'print copy summary', run: () => goTo('recap') }],
};
