import { isSleeper } from '@/chronicle/people/traits';
import { peek } from '@/chronicle/plain';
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
import { unravelingPart } from './spell-part';
import { happen, hasUnravelled, removeSpell, spellTime, standingSpells } from './spells';

export const unraveling: RuleSetRecord = {
  id: 'unraveling',
  title: 'Unraveling',
  game: 'Mage: the Awakening',
  entries: unravelingEntries,
  spellPart: unravelingPart,
  initial: () => ({ unraveling: { spells: {}, standing: [] } }),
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
    const [scene, sleeps] = [after?.scene, isSleeper(after)];
    for (const spell of standingSpells(state)) {
      const here = scene === spell.scene;
      // Elsewhere is no one place, so arriving there shows a Sleeper nothing.
      if (here && sleeps && spell.scene !== ELSEWHERE)
        happen(state, spell, { type: 'sees', sleeper, stranger: !before });
      else if (before && (moved ? !here : !sleeps)) happen(state, spell, { type: 'leaves', sleeper });
    }
  },

  sceneEnding(state, scene, _, over) {
    const { spells } = state.sets.unraveling;
    for (const each of Object.values(peek(spells))) {
      if (each.timer !== undefined && !state.effects[each.timer]) removeSpell(state, each.id);
      const spell = each.scene === scene && spells[each.id];
      if (!spell) continue;
      // One that has unravelled stays under Due until the table is told.
      if (!over.includes(spell.id) || hasUnravelled(state, spell)) {
        happen(state, spell, { type: 'offstage' });
        spell.offset = spellTime(state, spell) - sceneTime(state, ELSEWHERE);
        spell.scene = ELSEWHERE;
      } else removeSpell(state, spell.id);
    }
  },

  nightStarting(state, passed, keep) {
    for (const spell of standingSpells(state)) {
      happen(state, spell, { type: 'offstage' });
      if (keep.includes(spell.id)) spell.offset -= passed;
    }
  },
};
