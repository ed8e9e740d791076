import { ASCENSION_TRAITS } from '@/chronicle/ascension/traits';
import type { RuleSet } from '@/chronicle/rule-set';
import { concertTable } from '@/rules/challenge/concert';
import { influenceTable } from '@/rules/challenge/influences';
import { challengeParadox, paradoxTable } from '@/rules/challenge/paradox';
import { powerTable } from '@/rules/challenge/power';
import { reachTable } from '@/rules/challenge/reach';
import { testTable } from '@/rules/challenge/test';
import { challengeEntries } from './entries';
import { traitCounts } from './fields';
import { ritualAgenda, ritualsOf } from './rituals';
import { playSample } from './sample';

export const challenge: RuleSet = {
  id: 'challenge',
  title: 'Challenges',
  entries: challengeEntries,
  initial: () => ({ concerts: {}, lastCoincidence: {} }),
  rulings: [challengeParadox],
  traits: [...ASCENSION_TRAITS, ...Object.values(traitCounts)],
  tables: [testTable, influenceTable, powerTable, reachTable, paradoxTable, concertTable],
  agenda: ritualAgenda,
  sample: playSample,

  personChanged(state, before, after) {
    if (!before || after) return;
    delete state.sets.lastCoincidence[before.id];
    for (const ritual of ritualsOf(state)) {
      if (ritual.leader === before.id) delete state.sets.concerts[ritual.id];
      else ritual.others = ritual.others.map((other) => (other.mage === before.id ? {} : other));
    }
  },

  nightStarting(state, passed, keep) {
    for (const ritual of ritualsOf(state)) if (keep.includes(ritual.id)) ritual.ends += passed;
  },
};
