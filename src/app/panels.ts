import type { Chronicle } from '@/chronicle/state';
import { board } from '@/panels/board';
import { checkIn } from '@/panels/check-in';
import { handOuts } from '@/panels/hand-outs';
import { log } from '@/panels/log';
import { people } from '@/panels/people';
import { roster } from '@/panels/roster';
import { settings } from '@/panels/settings';
import { withSpellPanel } from '@/rule-sets/awakening/panel';
import { challenges } from '@/rule-sets/challenges/panel';
import { dusk } from '@/rule-sets/dusk/panel';
import { hungSpells } from '@/rule-sets/hung-spells/panel';
import { paradox } from '@/rule-sets/paradox/panel';
import { sorcery } from '@/rule-sets/sorcery/panel';
import { unraveling } from '@/rule-sets/unraveling/panel';
import type { Panel } from '@/ui/page/panel';

/** In the order of the menu. */
export const PANELS: readonly Panel[] = withSpellPanel([
  board,
  unraveling,
  paradox,
  hungSpells,
  dusk,
  sorcery,
  challenges,
  roster,
  checkIn,
  handOuts,
  log,
  settings,
  people,
]);

export const panelsInUse = ({ hidden }: Pick<Chronicle, 'hidden'>): Panel[] =>
  PANELS.filter(({ ruleSet }) => ruleSet === undefined || [ruleSet].flat().some((set) => !hidden.includes(set)));

/** It is a rule set's panel, which Cast leads to. */
export const isForCasting = ({ ruleSet }: Panel): boolean => ruleSet !== undefined;
