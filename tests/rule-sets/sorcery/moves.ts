import { range } from '@/basics/numbers';
import { lasting } from '@/basics/rulings';
import { endEffect } from '@/chronicle/effects/entries';
import { actionOf } from '@/chronicle/log/write';
import { castSorcery, sorceryIn } from '@/rule-sets/sorcery/record/entries';
import { backlashOf, rollBacklash } from '@/rule-sets/sorcery/rules/backlash';
import { deal } from '@/rule-sets/sorcery/rules/cards';
import { BONUSES, castSpell, countOf, prolonged } from '@/rule-sets/sorcery/rules/cast';
import { anyone, pick, type Move } from '../../support/move';

export const moves: Move[] = [
  {
    weight: 4,
    make(s) {
      const sorcerer = anyone(s)?.id;
      if (!sorcerer) return undefined;
      const { rulings } = s.journal.state;
      const [cards, cost] = [deal(s.random(5, 10), s.random), s.random(1, 5)];
      const casting = castSpell({ cards, cost }, rulings);
      const bonuses = range(1, casting.bonuses).map(() => pick(s, BONUSES)!);
      const dice = casting.backlash ? rollBacklash(s.random) : undefined;
      const rolled = pick(s, ['failure', 'success', 'raise'] as const)!;
      return actionOf(castSorcery, {
        ...casting,
        sorcerer,
        spell: pick(s, ['Armour', 'Bolt', 'Flight'])!,
        outcome: casting.automatic ? 'automatic' : casting.cast ? rolled : 'short',
        duration: prolonged(lasting(pick(s, ['instant', '3 turns', '10 minutes'])!, rulings), bonuses, rulings),
        backlash: dice ? backlashOf({ dice, unspent: casting.unspent }).result : 'none',
        target: anyone(s)!.id,
        targets: range(1, countOf(bonuses, 'target')).map(() => anyone(s)!.id),
        cards,
        cost,
        bonuses,
        dice,
      });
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
