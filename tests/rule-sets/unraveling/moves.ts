import { actionOf, type Action } from '@/chronicle/log/write';
import { peopleIn } from '@/chronicle/people/people';
import type { Script } from '@/chronicle/script';
import {
  endSpell,
  enterResults,
  setSight,
  setStage,
  startUnraveling,
  tellUnravelled,
} from '@/rule-sets/unraveling/record/entries';
import { resolveDraw, resolveResult } from '@/rule-sets/unraveling/record/resolve-results';
import { resolveStart } from '@/rule-sets/unraveling/record/resolve-start';
import { owing, testsInTurn, watchedSpells } from '@/rule-sets/unraveling/record/spells';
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
      const spell = {
        name: pick(s, ['Ghost fire', 'Rain of glass', 'Walking statue']),
        caster: anyone(s)?.id,
        potency: s.random(1, 8),
        mana: s.random(0, 2),
        offstage: chance(s, 5),
      };
      const unseeing = peopleIn(s.state, scene)
        .slice(24)
        .map(({ id }) => id);
      return actionOf(startUnraveling, resolveStart({ ...spell, scene, unseeing }, s.state).data!);
    },
  },
  onSpell(20, (s, spell) => {
    const [oldest] = testsInTurn(owing(s.state, spell));
    const test = { successes: s.random(0, 2) };
    return (
      oldest && actionOf(enterResults, resolveResult({ spell: spell.id, sleeper: oldest.sleeper, test }, s.state).data!)
    );
  }),
  onSpell(3, (s, { id }) => actionOf(enterResults, resolveDraw({ spell: id, seed: s.random(0, 9999) }, s.state).data)),
  onSpell(2, (s, { id }) =>
    actionOf(setSight, { spell: id, sleepers: [anyone(s)?.id ?? []].flat(), sees: !chance(s, 3) }),
  ),
  onSpell(2, (s, { id }) => actionOf(setStage, { spell: id, offstage: !chance(s, 3) })),
  onSpell(15, (_, { id }) => actionOf(tellUnravelled, { spell: id })),
  onSpell(2, (_, { id }) => actionOf(endSpell, { spell: id })),
];
