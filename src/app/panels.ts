import { board } from '@/panels/board';
import { log } from '@/panels/log';
import { roster } from '@/panels/roster';
import { settings } from '@/panels/settings';
import { unraveling } from '@/panels/unraveling';
import type { Panel } from '@/ui/panel';

/** In the order of the menu. */
export const PANELS: readonly Panel[] = [board, unraveling, roster, log, settings];
