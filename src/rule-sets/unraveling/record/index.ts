import { isSleeper } from '@/chronicle/people/traits';
import type { RuleSetRecord } from '@/chronicle/rule-set-record';
import { ELSEWHERE } from '@/chronicle/state';
import { sceneTime } from '@/chronicle/time/clock';
import { manaPool } from '@/rule-sets/awakening/record/pools';
import { cabal, composure, resolve, suggestWillpower } from '@/rule-sets/awakening/record/traits';
import { cardLadder, ladderTable } from '@/rule-sets/awakening/rules/card-test';
import { memoryTable } from '@/rule-sets/unraveling/rules/disbelief';
import { unravelTotal } from '@/rule-sets/unraveling/rules/unraveling';
import { unravelingAgenda } from './agenda';
import { unravelingEntries } from './entries';
import { playSample } from './sample';
import { happen, hasUnravelled, spellTime, watchedSpells } from './spells';

export const unraveling: RuleSetRecord = {
  id: 'unraveling',
  title: 'Unraveling',
  entries: unravelingEntries,
  initial: () => ({ unraveling: {} }),
  rulings: [unravelTotal, cardLadder, manaPool.counted],
  traits: [resolve, composure, cabal, manaPool.figure],
  pools: [manaPool],
  suggests: suggestWillpower,
  tables: [memoryTable, ladderTable],
  agenda: unravelingAgenda,
  sample: playSample,

  personChanged(state, before, after) {
    const sleeper = (after ?? before)?.id;
    const moved = before?.scene !== after?.scene;
    if (!sleeper || (!moved && isSleeper(before) === isSleeper(after))) return;
    for (const spell of watchedSpells(state)) {
      const here = after?.scene === spell.scene;
      // Elsewhere is no one place, so arriving there shows a Sleeper nothing.
      if (here && isSleeper(after) && spell.scene !== ELSEWHERE)
        happen(state, spell, { type: 'sees', sleeper, stranger: !before });
      else if (before && (moved ? !here : !isSleeper(after))) happen(state, spell, { type: 'leaves', sleeper });
    }
  },

  sceneEnding(state, scene, _, over) {
    for (const spell of watchedSpells(state).filter((each) => each.scene === scene)) {
      // One that has unravelled stays under Due until the table is told.
      if (!over.includes(spell.id) || hasUnravelled(state, spell)) {
        happen(state, spell, { type: 'offstage' });
        spell.offset = spellTime(state, spell) - sceneTime(state, ELSEWHERE);
        spell.scene = ELSEWHERE;
      } else delete state.sets.unraveling[spell.id];
    }
  },

  nightStarting(state, passed, keep) {
    for (const spell of watchedSpells(state)) {
      happen(state, spell, { type: 'offstage' });
      if (keep.includes(spell.id)) spell.offset -= passed;
    }
  },
};
