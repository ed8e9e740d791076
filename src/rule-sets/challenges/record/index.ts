import type { RuleSetRecord } from '@/chronicle/rule-set-record';
import { ascension } from '@/rule-sets/ascension/record';
import { ASCENSION_SHEET } from '@/rule-sets/ascension/record/pools';
import { concertTable } from '@/rule-sets/challenges/rules/concert';
import { influenceTable } from '@/rule-sets/challenges/rules/influences';
import { challengeParadox, paradoxTable } from '@/rule-sets/challenges/rules/paradox';
import { powerTable } from '@/rule-sets/challenges/rules/power';
import { reachTable } from '@/rule-sets/challenges/rules/reach';
import { testTable } from '@/rule-sets/challenges/rules/test';
import { challengeEntries } from './entries';
import { countingTraits, traitPools } from './pools';
import { ritualAgenda, ritualsOf } from './rituals';
import { playSample } from './sample';

export const challenges: RuleSetRecord = {
  id: 'challenges',
  title: 'Challenges',
  game: 'Mage: the Ascension',
  shares: ascension,
  entries: challengeEntries,
  initial: () => ({ concerts: {} }),
  rulings: [challengeParadox, countingTraits, ...ASCENSION_SHEET.rulings],
  traits: [...ASCENSION_SHEET.traits, ...Object.values(traitPools).map(({ figure }) => figure)],
  pools: [...ASCENSION_SHEET.pools, ...Object.values(traitPools)],
  tables: [testTable, influenceTable, powerTable, reachTable, paradoxTable, concertTable],
  agenda: ritualAgenda,
  sample: playSample,

  personChanged(state, before, after) {
    if (!before || after) return;
    for (const ritual of ritualsOf(state)) {
      if (ritual.leader === before.id) delete state.sets.concerts[ritual.id];
      else ritual.others = ritual.others.map((other) => (other.mage === before.id ? {} : other));
    }
  },

  nightStarting(state, passed, keep) {
    for (const ritual of ritualsOf(state)) if (keep.includes(ritual.id)) ritual.ends += passed;
  },
};
