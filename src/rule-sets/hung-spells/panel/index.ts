import { Anchor } from 'lucide-react';
import { remembered } from '@/basics/remembered';
import { capitalised } from '@/basics/words';
import { DECAYED, HUNG_SPELLS, ROLL_DUE } from '@/rule-sets/hung-spells/record/agenda';
import { wordsOf } from '@/rule-sets/hung-spells/record/search';
import {
  allSpells,
  cardNumber,
  casterName,
  spellTitle,
  stateOf,
  whereabouts,
  type HungSpell,
  type SpellState,
} from '@/rule-sets/hung-spells/record/spell';
import type { Command, Panel } from '@/ui/page/panel';
import { goTo } from '@/ui/page/route';
import { CardSheet } from './card-sheet';
import { DecayedControls, RollControls } from './due-controls';
import { HungSpells } from './hung-spells';

const commandFor = remembered(
  (spell: HungSpell, standing: SpellState, caster: string | undefined, where: string | undefined): Command =>
    Object.freeze({
      id: spell.id,
      title: spellTitle(spell),
      detail: [standing !== 'armed' && capitalised(standing), spell.anchor, where].filter(Boolean).join(' · '),
      words: wordsOf(spell, caster),
      number: spell.number,
      spent: spell.endedAt !== undefined,
      run: () => goTo(HUNG_SPELLS, { spell: cardNumber(spell), do: 'ready' }),
    }),
);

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
    ...allSpells(state).map((spell) =>
      commandFor(spell, stateOf(state, spell), casterName(state, spell), whereabouts(state, spell)),
    ),
  ],
  sheets: { cards: CardSheet },
};
