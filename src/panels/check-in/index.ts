import { ClipboardCheck } from 'lucide-react';
import type { Panel } from '@/ui/page/panel';
import { CheckIn } from './check-in';

export const checkIn: Panel = { route: 'check-in', title: 'Check-in', icon: ClipboardCheck, View: CheckIn };
