import { range } from '@/basics/numbers';
import { lasting } from '@/basics/rulings';
import { endEffect } from '@/chronicle/effects/entries';
import { actionOf } from '@/chronicle/log/write';
import { castSorcery, sorceryIn } from '@/rule-sets/sorcery/record/entries';
import { resolveCast } from '@/rule-sets/sorcery/record/resolve-cast';
import { rollBacklash } from '@/rule-sets/sorcery/rules/backlash';
import { deal } from '@/rule-sets/sorcery/rules/cards';
import { BONUSES } from '@/rule-sets/sorcery/rules/cast';
import { RANKS } from '@/rule-sets/sorcery/rules/draw';
import { anyone, pick, type Move } from '../../support/move';

export const moves: Move[] = [
  {
    weight: 4,
    make(s) {
      const sorcerer = anyone(s)?.id;
      if (!sorcerer) return undefined;
      const { state } = s.journal;
      const inputs = {
        sorcerer,
        spell: pick(s, ['Armour', 'Bolt', 'Flight']),
        spellRank: pick(s, RANKS),
        cost: s.random(1, 5),
        lasts: lasting(pick(s, ['instant', '3 turns', '10 minutes'])!, state.rulings),
        target: anyone(s)!.id,
        cards: deal(s.random(5, 10), s.random),
        roll: pick(s, ['failure', 'success', 'raise'] as const),
        bonuses: range(1, 4).map(() => pick(s, BONUSES)!),
        added: range(1, s.random(0, 3)).map(() => anyone(s)!.id),
        dice: rollBacklash(s.random),
      };
      return actionOf(castSorcery, resolveCast(inputs, {}, state).data!);
    },
  },
  {
    weight: 5,
    make(s) {
      const effect = pick(s, Object.values(s.journal.state.effects).filter(sorceryIn));
      return effect && actionOf(endEffect, { effect: effect.id });
    },
  },
];
