import { sceneTime } from '@/chronicle/clock';
import type { RuleSet } from '@/chronicle/rule-set';
import { ELSEWHERE } from '@/chronicle/state';
import { isSleeper } from '@/chronicle/traits';
import { cardLadder, ladderTable } from '@/rules/awakening/card-test';
import { memoryTable } from '@/rules/awakening/disbelief';
import { unravelTotal } from '@/rules/awakening/unraveling';
import { unravelingAgenda } from './agenda';
import { unravelingEntries } from './entries';
import { playSample } from './sample';
import { happen, hasUnravelled, spellTime, watchedSpells } from './spells';
import { composure, resolve } from './traits';

export const unraveling: RuleSet = {
  id: 'unraveling',
  title: 'Unraveling',
  entries: unravelingEntries,
  initial: () => ({ unraveling: {} }),
  rulings: [unravelTotal, cardLadder],
  traits: [resolve, composure],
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
