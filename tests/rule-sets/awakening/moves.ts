import { lasting } from '@/basics/rulings';
import { peopleIn } from '@/chronicle/people/people';
import { ASPECTS } from '@/rule-sets/awakening/record/spell';
import { PATHS } from '@/rule-sets/paradox/rules/anomaly';
import { anyone, chance, pick, type Move } from '../../support/move';
import { wholeSpell } from './whole-spell';

export const moves: Move[] = [
  {
    weight: 4,
    make(s) {
      const caster = anyone(s);
      if (!caster) return undefined;
      const unseeing = peopleIn(s.state, caster.scene)
        .slice(24)
        .map(({ id }) => id);
      return wholeSpell(s, {
        caster: caster.id,
        scene: caster.scene,
        name: pick(s, ['Ghost fire', 'Thunderbolt', undefined]),
        aspect: pick(s, ASPECTS),
        dots: s.random(1, 5),
        duration: lasting(pick(s, ['instant', '3 turns', '1 scene', '1 hour'])!, s.state.rulings),
        mana: s.random(0, 2),
        test: chance(s, 3) ? undefined : { successes: s.random(0, 5) },
        paradoxTest: chance(s, 4) ? undefined : { successes: s.random(0, 5) },
        particulars: { wisdom: s.random(0, 10), path: pick(s, PATHS), ticked: [0, 2, 4], seed: s.random(0, 9999) },
        seen: { unravels: chance(s, 2) || undefined, offstage: chance(s, 5), unseeing },
      });
    },
  },
];
