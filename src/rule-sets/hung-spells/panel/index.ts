import { Anchor } from 'lucide-react';
import { capitalised } from '@/basics/words';
import { DECAYED, HUNG_SPELLS, ROLL_DUE } from '@/rule-sets/hung-spells/record/agenda';
import { wordsOf } from '@/rule-sets/hung-spells/record/search';
import { allSpells, cardNumber, spellTitle, stateOf, whereabouts } from '@/rule-sets/hung-spells/record/spell';
import type { Panel } from '@/ui/page/panel';
import { goTo } from '@/ui/page/route';
import { CardSheet } from './card-sheet';
import { DecayedControls, RollControls } from './due-controls';
import { HungSpells } from './hung-spells';

export const hungSpells: Panel = {
  route: HUNG_SPELLS,
  title: 'Hung spells',
  icon: Anchor,
  ruleSet: 'hung-spells',
  View: HungSpells,
  dueControls: { [ROLL_DUE]: RollControls, [DECAYED]: DecayedControls },
  commands: (state) => [
    { id: 'hanging-plan', title: 'Plan a hung spell', run: () => goTo(HUNG_SPELLS, { view: 'plan' }) },
    {
      id: 'hanging-enter',
      title: 'Enter a hung spell that was rolled',
      run: () => goTo(HUNG_SPELLS, { view: 'rolled' }),
    },
    ...allSpells(state).map((spell) => {
      const standing = stateOf(state, spell);
      return {
        id: spell.id,
        title: spellTitle(spell),
        detail: [standing !== 'armed' && capitalised(standing), spell.anchor, whereabouts(state, spell)]
          .filter(Boolean)
          .join(' · '),
        words: wordsOf(state, spell),
        number: spell.number,
        spent: spell.endedAt !== undefined,
        run: () => goTo(HUNG_SPELLS, { spell: cardNumber(spell), do: 'ready' }),
      };
    }),
  ],
  sheets: { cards: CardSheet },
};
