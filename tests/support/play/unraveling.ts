import { peopleIn } from '@/chronicle/people';
import type { Script } from '@/chronicle/script';
import { isSleeper } from '@/chronicle/traits';
import { drawForAll, oldestOwed } from '@/chronicle/unraveling/draw';
import {
  endSpell,
  enterResults,
  setSight,
  setStage,
  startUnraveling,
  tellUnravelled,
} from '@/chronicle/unraveling/entries';
import { watchedSpells } from '@/chronicle/unraveling/spells';
import { act, type Action } from '@/chronicle/write';
import { unravelTotal } from '@/rules/awakening/unraveling';
import { ruled } from '@/rules/rulings';
import { anyone, anyScene, chance, pick, type Move } from './moves';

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
      return act(startUnraveling, (state) => ({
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
    return test && act(enterResults, { results: [{ ...test, spell: spell.id, successes: s.random(0, 2) }] });
  }),
  onSpell(3, (s, { id }) => act(enterResults, { results: drawForAll(s.state, id, s.random) })),
  onSpell(2, (s, { id }) => act(setSight, { spell: id, sleepers: [anyone(s)?.id ?? []].flat(), sees: !chance(s, 3) })),
  onSpell(2, (s, { id }) => act(setStage, { spell: id, offstage: !chance(s, 3) })),
  onSpell(15, (_, { id }) => act(tellUnravelled, { spell: id })),
  onSpell(2, (_, { id }) => act(endSpell, { spell: id })),
];
