import { lasting } from '@/basics/rulings';
import { actionOf, type Action } from '@/chronicle/log/write';
import type { Script } from '@/chronicle/script';
import { paradoxCarried } from '@/rule-sets/ascension/record/paradox-pool';
import { judgeRoll, rollDice } from '@/rule-sets/ascension/rules/d10';
import { VULGARITIES } from '@/rule-sets/ascension/rules/paradox';
import { SPHERES } from '@/rule-sets/ascension/rules/spheres';
import {
  beginRitual,
  castEffect,
  continueRitual,
  disruptRitual,
  sufferBacklash,
} from '@/rule-sets/dusk/record/entries';
import { openRituals, progressOf, type Ritual } from '@/rule-sets/dusk/record/rituals';
import { rolledBacklash } from '@/rule-sets/dusk/rules/backlash';
import { advanced, endingOf, UNBEGUN } from '@/rule-sets/dusk/rules/going-on';
import { castingOf, type Plan } from '@/rule-sets/dusk/rules/plan';
import { anyone, chance, pick, type Move } from '../../support/move';

const MOST_OPEN = 6;

function anyCasting(s: Script) {
  const plan: Plan = {
    arete: 4,
    spheres: { [pick(s, SPHERES)!]: s.random(1, 5) },
    vulgarity: pick(s, VULGARITIES)!,
    feat: 'difficult',
    planned: chance(s, 2),
    interval: chance(s, 3) ? 600 : undefined,
    aggravated: false,
    enchanting: false,
    allOrNothing: false,
  };
  return { name: pick(s, ['Fire blast', 'Wake the ivy', 'Far sight'])!, plan, required: s.random(1, 8) };
}

function anyRoll(s: Script) {
  const terms = { dice: rollDice(4, s.random), difficulty: s.random(5, 9), threshold: 0, willpower: chance(s, 5) };
  const { successes, botch } = judgeRoll(terms, s.journal.state.rulings);
  return { ...terms, successes, botch, harder: chance(s, 2), saved: botch };
}

function end(s: Script, mage: string, ritual?: Ritual) {
  const { name, plan, required } = ritual ?? anyCasting(s);
  const roll = ritual ? undefined : { ...anyRoll(s), saved: false };
  const progress = ritual ? progressOf(ritual) : advanced(UNBEGUN, roll!);
  const { degree, successes, paradox } = endingOf(progress, { ...castingOf(plan)!, required });
  const lasts = lasting(degree === 'success' && chance(s, 3) ? '1 scene' : 'instant', {});
  const outcome = { degree, successes, paradox, lasts, levels: 0, damageType: 'lethal' } as const;
  return actionOf(castEffect, { mage, ritual: ritual?.id, name, plan, required, roll, ...outcome });
}

const onRitual = (weight: number, make: (script: Script, ritual: Ritual) => Action): Move => ({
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
      if (!chance(s, 3) || openRituals(s.journal.state).length >= MOST_OPEN) return end(s, mage);
      return actionOf(beginRitual, { mage, ...anyCasting(s), roll: chance(s, 4) ? undefined : anyRoll(s) });
    },
  },
  onRitual(5, (s, { id, name, plan, required }) =>
    actionOf(continueRitual, { ritual: id, name, plan, required, roll: anyRoll(s) }),
  ),
  onRitual(1, (s, { id }) => actionOf(disruptRitual, { ritual: id, broken: chance(s, 3) })),
  onRitual(3, (s, ritual) => end(s, ritual.mage, ritual)),
  {
    weight: 3,
    make(s) {
      const { mage, pool = 0 } = pick(s, paradoxCarried(s.journal.state)) ?? {};
      const dice = rollDice(pool, s.random);
      const { bashing, poolLeft } = rolledBacklash({ dice, soak: rollDice(2, s.random) });
      return mage === undefined
        ? undefined
        : actionOf(sufferBacklash, { mage, bashing, burnt: dice.length - poolLeft });
    },
  },
];
