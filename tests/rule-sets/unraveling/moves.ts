import { ruled } from '@/basics/rulings';
import { actionOf, type Action } from '@/chronicle/log/write';
import { peopleIn } from '@/chronicle/people/people';
import { isSleeper } from '@/chronicle/people/traits';
import type { Script } from '@/chronicle/script';
import { drawForAll, oldestOwed } from '@/rule-sets/unraveling/record/draw';
import {
  endSpell,
  enterResults,
  setSight,
  setStage,
  startUnraveling,
  tellUnravelled,
} from '@/rule-sets/unraveling/record/entries';
import { watchedSpells } from '@/rule-sets/unraveling/record/spells';
import { unravelTotal } from '@/rule-sets/unraveling/rules/unraveling';
import { anyone, anyScene, chance, pick, type Move } from '../../support/move';

const onSpell = (weight: number, make: (script: Script, spell) => Action | undefined): Move => ({
  weight,
  make(script) {
    const spell = pick(script, watchedSpells(script.journal.state));
    return spell && make(script, spell);
  },
});

export const moves: Move[] = [
  {
    weight: 4,
    make(s) {
      const scene = anyScene(s);
      return actionOf(startUnraveling, (state) => ({
        name: pick(s, ['Ghost fire', 'Rain of glass', 'Walking statue'])!,
        caster: anyone(s)?.id,
        potency: s.random(1, 8),
        scene,
        watchers: peopleIn(state, scene)
          .filter(isSleeper)
          .slice(0, 8)
          .map(({ id }) => id),
        total: ruled(state.rulings, unravelTotal),
        offstage: chance(s, 5),
      }));
    },
  },
  onSpell(20, (s, spell) => {
    const [test] = oldestOwed(s.state, spell);
    return test && actionOf(enterResults, { results: [{ ...test, spell: spell.id, successes: s.random(0, 2) }] });
  }),
  onSpell(3, (s, { id }) => actionOf(enterResults, { results: drawForAll(s.state, id, s.random) })),
  onSpell(2, (s, { id }) =>
    actionOf(setSight, { spell: id, sleepers: [anyone(s)?.id ?? []].flat(), sees: !chance(s, 3) }),
  ),
  onSpell(2, (s, { id }) => actionOf(setStage, { spell: id, offstage: !chance(s, 3) })),
  onSpell(15, (_, { id }) => actionOf(tellUnravelled, { spell: id })),
  onSpell(2, (_, { id }) => actionOf(endSpell, { spell: id })),
];
