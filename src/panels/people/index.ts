import { User } from 'lucide-react';
import type { Panel } from '@/ui/page/panel';
import { PersonPage } from './person-page';

export const people: Panel = { route: 'people', title: 'Person', icon: User, View: PersonPage, offMenu: true };
