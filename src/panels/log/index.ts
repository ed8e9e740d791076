import { ScrollText } from 'lucide-react';
import type { Panel } from '@/ui/page/panel';
import { Log } from './log';

export const log: Panel = { route: 'log', title: 'Log', icon: ScrollText, View: Log };
