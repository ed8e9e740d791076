import { endEffect } from '@/chronicle/core/effect-entries';
import { castSorcery, sorceryIn } from '@/chronicle/sorcery/entries';
import { act } from '@/chronicle/write';
import { range } from '@/rules/numbers';
import { lasting } from '@/rules/rulings';
import { backlashOf, rollBacklash } from '@/rules/sorcery/backlash';
import { deal } from '@/rules/sorcery/cards';
import { BONUSES, castSpell, countOf, prolonged } from '@/rules/sorcery/cast';
import { anyone, pick, type Move } from './moves';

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
      return act(castSorcery, {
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
      return effect && act(endEffect, { effect: effect.id });
    },
  },
];
