import { ASCENSION_TRAITS, stamina } from '@/chronicle/ascension/traits';
import type { RuleSet } from '@/chronicle/rule-set';
import { botchRuling } from '@/rules/ascension/d10';
import { excessModifiers } from '@/rules/dusk/difficulty';
import { DUSK_TABLES } from '@/rules/dusk/tables';
import { duskEntries } from './entries';
import { openRituals, ritualAgenda } from './rituals';
import { playSample } from './sample';

export const dusk: RuleSet = {
  id: 'dusk',
  title: 'Dusk',
  entries: duskEntries,
  initial: () => ({ duskRituals: {} }),
  rulings: [botchRuling, excessModifiers],
  traits: [...ASCENSION_TRAITS, stamina],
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
