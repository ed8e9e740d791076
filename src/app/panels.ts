import type { Chronicle } from '@/chronicle/state';
import { board } from '@/panels/board';
import { challenges } from '@/panels/challenges';
import { dusk } from '@/panels/dusk';
import { handOuts } from '@/panels/hand-outs';
import { hungSpells } from '@/panels/hung-spells';
import { log } from '@/panels/log';
import { paradox } from '@/panels/paradox';
import { roster } from '@/panels/roster';
import { settings } from '@/panels/settings';
import { sorcery } from '@/panels/sorcery';
import { unraveling } from '@/panels/unraveling';
import type { Panel } from '@/ui/panel';

/** In the order of the menu. */
export const PANELS: readonly Panel[] = [
  board,
  unraveling,
  paradox,
  hungSpells,
  dusk,
  sorcery,
  challenges,
  roster,
  handOuts,
  log,
  settings,
];

export const panelsInUse = ({ hidden }: Pick<Chronicle, 'hidden'>): Panel[] =>
  PANELS.filter(({ ruleSet }) => ruleSet === undefined || !hidden.includes(ruleSet));
