import { Users } from 'lucide-react';
import type { Panel } from '@/ui/page/panel';
import { Roster } from './roster';

export const roster: Panel = { route: 'roster', title: 'Roster', icon: Users, View: Roster };
