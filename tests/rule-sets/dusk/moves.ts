import { actionOf, type Action } from '@/chronicle/log/write';
import type { Script } from '@/chronicle/script';
import { paradoxCarried } from '@/rule-sets/ascension/record/paradox-pool';
import { rollDice } from '@/rule-sets/ascension/rules/d10';
import { VULGARITIES } from '@/rule-sets/ascension/rules/paradox';
import { SPHERES } from '@/rule-sets/ascension/rules/spheres';
import { disruptRitual, sufferBacklash } from '@/rule-sets/dusk/record/entries';
import { resolveBacklash } from '@/rule-sets/dusk/record/resolve-backlash';
import { resolveCast, type CastInputs } from '@/rule-sets/dusk/record/resolve-cast';
import { resolveDisruption } from '@/rule-sets/dusk/record/resolve-disruption';
import { openRituals, type Ritual } from '@/rule-sets/dusk/record/rituals';
import { anyone, chance, pick, type Move } from '../../support/move';

const MOST_OPEN = 6;

const dice = (s: Script, pool: number) => ({ dice: rollDice(pool, s.random) });
const anyRoll = (s: Script) => ({ roll: dice(s, 4), willpower: chance(s, 5), quintessence: Number(chance(s, 4)) });

function take(s: Script, inputs: CastInputs) {
  const { type, data } = resolveCast(inputs, chance(s, 6) ? { difficulty: s.random(4, 9) } : {}, s.state);
  return type && data && actionOf(type, data);
}

const onRitual = (weight: number, make: (script: Script, ritual: Ritual) => Action | undefined): Move => ({
  weight,
  make(script) {
    const ritual = pick(script, openRituals(script.journal.state));
    return ritual && make(script, ritual);
  },
});

export const moves: Move[] = [
  {
    weight: 8,
    make(s) {
      const mage = anyone(s)?.id;
      if (!mage) return undefined;
      const plan = {
        arete: 4,
        spheres: { [pick(s, SPHERES)!]: s.random(1, 5) },
        vulgarity: pick(s, VULGARITIES)!,
        damage: Number(chance(s, 3)),
        duration: Number(chance(s, 4)),
        planned: chance(s, 2),
        interval: chance(s, 3) ? 600 : undefined,
      };
      const targets = chance(s, 3) ? [anyone(s)!.id, anyone(s)!.id] : [];
      const casting = { mage, plan, targets, name: pick(s, ['Fire blast', 'Wake the ivy', 'Far sight']) };
      const opens = chance(s, 3) && openRituals(s.journal.state).length < MOST_OPEN;
      return take(s, { ...casting, ...(opens && chance(s, 4) ? {} : anyRoll(s)), step: opens ? 'save' : 'record' });
    },
  },
  onRitual(5, (s, ritual) => take(s, { ...ritual, ritual: ritual.id, ...anyRoll(s), step: 'save' })),
  onRitual(3, (s, ritual) => take(s, { ...ritual, ritual: ritual.id, step: chance(s, 4) ? 'give-up' : 'record' })),
  onRitual(1, (s, { id }) =>
    actionOf(disruptRitual, resolveDisruption({ ritual: id, roll: dice(s, 5) }, s.state).data!),
  ),
  {
    weight: 3,
    make(s) {
      const { mage, pool = 0 } = pick(s, paradoxCarried(s.journal.state)) ?? {};
      const { data } = resolveBacklash({ mage, roll: dice(s, pool), soak: dice(s, 2) }, {}, s.state);
      return data && actionOf(sufferBacklash, data);
    },
  },
];
