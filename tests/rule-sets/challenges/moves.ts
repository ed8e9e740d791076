import { lasting } from '@/basics/rulings';
import { actionOf } from '@/chronicle/log/write';
import type { Script } from '@/chronicle/script';
import { VULGARITIES } from '@/rule-sets/ascension/rules/paradox';
import { abandonRitual, beginRitual, castChallenge, castConcert } from '@/rule-sets/challenges/record/entries';
import type { Thrown } from '@/rule-sets/challenges/record/fields';
import { resolveCast } from '@/rule-sets/challenges/record/resolve-cast';
import { resolveConcert } from '@/rule-sets/challenges/record/resolve-concert';
import { resolvePlan } from '@/rule-sets/challenges/record/resolve-plan';
import { resolveTest } from '@/rule-sets/challenges/record/resolve-test';
import { isRitualDone, ritualsOf } from '@/rule-sets/challenges/record/rituals';
import { CONCERT_KINDS } from '@/rule-sets/challenges/rules/concert';
import { CATEGORIES } from '@/rule-sets/challenges/rules/test';
import { anyone, anyScene, chance, pick, type Move } from '../../support/move';

const spell = (s: Script) => ({ spheres: { entropy: 2 }, vulgarity: pick(s, VULGARITIES)! });
const label = (s: Script) => pick(s, ['Lucky break', 'Sudden fog', 'Borrowed face'])!;

const effect = (s: Script) => ({
  scene: anyScene(s),
  immediate: chance(s, 5),
  deed: pick(s, ['none', 'none', 'harm', 'heal'] as const),
});

/** The ST cuts most effects short, which also keeps the state small. */
const cutShort = (s: Script) => ({
  duration: lasting(pick(s, ['instant', '1 round', '1 scene', '1 hour'])!, s.state.rulings),
});

function test(s: Script) {
  const retest = chance(s, 2) ? ('allowed' as const) : undefined;
  const throws: Thrown[] = [{ result: chance(s, 2) ? 'lose' : 'win' }];
  if (retest) throws.push({ result: chance(s, 2) ? 'lose' : 'win', retest });
  const against = { resisted: chance(s, 3), target: anyone(s)?.id, bid: pick(s, CATEGORIES) };
  const ticked = { quintessence: Number(chance(s, 4)) };
  return { arete: s.random(1, 5), willpower: chance(s, 4), ...against, ticked, throws, retest };
}

export const moves: Move[] = [
  {
    weight: 5,
    make(s) {
      const inputs = { mage: anyone(s)?.id, ...spell(s), ...test(s), effect: { ...effect(s), label: label(s) } };
      const { data } = resolveCast(inputs, { traits: 7, ...cutShort(s) }, s.state);
      return data && actionOf(castChallenge, data);
    },
  },
  {
    weight: 1,
    make(s) {
      if (ritualsOf(s.state).length >= 3) return undefined;
      const company = { leader: anyone(s)?.id, others: [{ mage: anyone(s)?.id }], acolytes: s.random(0, 6) };
      const { data } = resolvePlan(
        { ...spell(s), label: label(s), kind: pick(s, CONCERT_KINDS), ...company },
        {},
        s.state,
      );
      return data && actionOf(beginRitual, data);
    },
  },
  {
    weight: 3,
    make(s) {
      const plan = pick(s, ritualsOf(s.state));
      if (!plan || !isRitualDone(s.state, plan)) return undefined;
      if (chance(s, 3)) return actionOf(abandonRitual, { ritual: plan.id });
      const mages = [{ mage: plan.leader }, ...plan.others].map(({ mage }) => ({
        mage,
        part: resolveTest({ ...plan, mage, ...test(s) }, { traits: 7 }, s.state).data!,
        escapes: chance(s, 4),
      }));
      const { data } = resolveConcert({ plan, ritual: plan.id, mages, effect: effect(s) }, cutShort(s), s.state);
      return actionOf(castConcert, data);
    },
  },
];
