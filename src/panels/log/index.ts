import { ScrollText } from 'lucide-react';
import { CLASH } from '@/chronicle/clashes/agenda';
import type { Panel } from '@/ui/page/panel';
import { ClashControls } from './clash-controls';
import { Log } from './log';

export const log: Panel = {
  route: 'log',
  title: 'Log',
  icon: ScrollText,
  View: Log,
  dueControls: { [CLASH]: ClashControls },
};
