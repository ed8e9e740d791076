import { leaveFight, placeFighter, showOrder, startFight, stepIn } from '@/chronicle/fights/entries';
import { passOn, resolveInitiative } from '@/chronicle/fights/resolve';
import { actionOf } from '@/chronicle/log/write';
import { peopleIn } from '@/chronicle/people/people';
import { anyone, anyScene, chance, pick, type Move } from '../../support/move';

const inFight = (weight: number, make): Move => ({
  weight,
  make(s) {
    const [scene, fight] = pick(s, Object.entries(s.journal.state.sets.fights)) ?? [];
    return fight && make(s, scene, fight.order);
  },
});

export const moves: Move[] = [
  {
    weight: 3,
    make(s) {
      const [scene, { state }] = [anyScene(s), s.journal];
      const fighters = peopleIn(state, scene)
        .slice(0, 12)
        .map(({ id }) => resolveInitiative(state, id, undefined, s.random));
      return fighters.length > 1 ? actionOf(startFight, { scene, fighters }) : undefined;
    },
  },
  inFight(14, (s, scene) => passOn(scene, chance(s, 3))),
  inFight(5, (_, scene, order) => {
    const holder = order.find(({ holding }) => holding);
    return holder && actionOf(stepIn, { scene, person: holder.person });
  }),
  inFight(3, (s, scene) => {
    const person = anyone(s);
    return (
      person && actionOf(placeFighter, { scene, ...resolveInitiative(s.journal.state, person.id, undefined, s.random) })
    );
  }),
  inFight(2, (s, scene, order) => order[0] && actionOf(leaveFight, { scene, person: pick(s, order).person })),
  inFight(2, (s, scene, order) =>
    actionOf(showOrder, { scene, person: chance(s, 2) ? pick(s, order)?.person : undefined, shown: !chance(s, 3) }),
  ),
];
