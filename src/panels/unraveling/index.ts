import { Eye } from 'lucide-react';
import { TEST_DUE, UNRAVELLED } from '@/chronicle/unraveling/agenda';
import type { Panel } from '@/ui/panel';
import { TestControls, UnravelledControls } from './due-controls';
import { Unraveling } from './unraveling';

export const unraveling: Panel = {
  route: 'unraveling',
  title: 'Unraveling',
  icon: Eye,
  ruleSet: 'unraveling',
  View: Unraveling,
  dueControls: { [TEST_DUE]: TestControls, [UNRAVELLED]: UnravelledControls },
};
