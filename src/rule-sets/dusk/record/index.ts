import type { RuleSetRecord } from '@/chronicle/rule-set-record';
import { ascension } from '@/rule-sets/ascension/record';
import { ASCENSION_SHEET, paradoxPool } from '@/rule-sets/ascension/record/pools';
import { stamina } from '@/rule-sets/ascension/record/traits';
import { botchRuling } from '@/rule-sets/ascension/rules/d10';
import { excessModifiers } from '@/rule-sets/dusk/rules/difficulty';
import { DUSK_TABLES } from '@/rule-sets/dusk/rules/tables';
import { duskEntries } from './entries';
import { openRituals, ritualAgenda } from './rituals';
import { playSample } from './sample';

export const dusk: RuleSetRecord = {
  id: 'dusk',
  title: 'Dusk',
  game: 'Mage: the Ascension',
  shares: ascension,
  entries: duskEntries,
  initial: () => ({ duskRituals: {} }),
  rulings: [botchRuling, excessModifiers, ...ASCENSION_SHEET.rulings],
  traits: [...ASCENSION_SHEET.traits, stamina],
  pools: ASCENSION_SHEET.pools,
  poolRoutes: { [paradoxPool.id]: 'dusk?view=pools' },
  tables: DUSK_TABLES,
  agenda: ritualAgenda,
  sample: playSample,

  personChanged(state, before, after) {
    if (after) return;
    for (const { id, mage } of openRituals(state)) if (mage === before?.id) delete state.sets.duskRituals[id];
  },

  nightStarting(state, passed, keep) {
    for (const ritual of openRituals(state)) if (keep.includes(ritual.id)) ritual.rolled += passed;
  },
};
