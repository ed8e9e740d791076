import { lasting } from '@/basics/rulings';
import { actionOf } from '@/chronicle/log/write';
import type { Script } from '@/chronicle/script';
import { onPerson } from '@/chronicle/state';
import { VULGARITIES } from '@/rule-sets/ascension/rules/paradox';
import { abandonRitual, beginRitual, castChallenge, castConcert } from '@/rule-sets/challenges/record/entries';
import { isRitualDone, ritualsOf } from '@/rule-sets/challenges/record/rituals';
import { concert, CONCERT_KINDS, ritualMinutes } from '@/rule-sets/challenges/rules/concert';
import { botchParadox } from '@/rule-sets/challenges/rules/paradox';
import { challengeTest, standing } from '@/rule-sets/challenges/rules/test';
import { anyone, chance, pick, type Move } from '../../support/move';

const spell = (s: Script) => ({
  label: pick(s, ['Lucky break', 'Sudden fog', 'Borrowed face'])!,
  spheres: { entropy: 2 },
  vulgarity: pick(s, VULGARITIES)!,
});

/** The ST cuts most effects short, which also keeps the state small. */
const effect = (s: Script, mage: string) => ({
  duration: lasting(pick(s, ['instant', '1 round', '1 scene', '1 hour'])!, s.state.rulings),
  immediate: chance(s, 5),
  bearer: onPerson(mage),
});

function part(s: Script, vulgarity) {
  const challenge = { arete: s.random(1, 5), sphere: 2, willpower: chance(s, 4) };
  const result = chance(s, 3) ? 'lose' : 'win';
  const retest = chance(s, 3) ? 'allowed' : undefined;
  const { outcome, rating } = challengeTest({ ...challenge, throw: result, retest: retest !== undefined });
  if (outcome === 'throw again') throw new Error('Only a tie is thrown again.');
  return {
    test: { ...challenge, bid: 'mental' as const, influences: {}, throws: [{ result, retest } as const] },
    vulgarity,
    outcome,
    rating,
    paradox: outcome === 'botch' ? botchParadox(2, vulgarity, s.state.rulings).paradox : 0,
    receipt: standing(challenge).receipt,
  };
}

export const moves: Move[] = [
  {
    weight: 5,
    make(s) {
      const [mage, cast] = [anyone(s)?.id, spell(s)];
      if (!mage) return undefined;
      return actionOf(castChallenge, { mage, ...cast, ...part(s, cast.vulgarity), ...effect(s, mage) });
    },
  },
  {
    weight: 1,
    make(s) {
      const [leader, other, acolytes] = [anyone(s)?.id, anyone(s)?.id, s.random(0, 6)];
      if (!leader || ritualsOf(s.state).length >= 3) return undefined;
      const plan = { ...spell(s), kind: pick(s, CONCERT_KINDS)!, leader, acolytes };
      const others = [other === leader ? {} : { mage: other }];
      return actionOf(beginRitual, {
        ...plan,
        others,
        seconds: ritualMinutes(2, acolytes) * 60,
        receipt: { sums: [] },
      });
    },
  },
  {
    weight: 3,
    make(s) {
      const ritual = pick(s, ritualsOf(s.state));
      if (!ritual || !isRitualDone(s.state, ritual)) return undefined;
      if (chance(s, 3)) return actionOf(abandonRitual, { ritual: ritual.id });
      const mages = [{ mage: ritual.leader }, ...ritual.others].map(({ mage }) => ({
        mage,
        part: part(s, ritual.vulgarity),
        escapes: chance(s, 4),
      }));
      const result = concert({
        ...ritual,
        mages: mages.map(({ part: { rating, paradox }, escapes }) => ({ rating, botchParadox: paradox, escapes })),
      });
      return actionOf(castConcert, {
        ...ritual,
        ...result,
        ...effect(s, ritual.leader),
        ritual: ritual.id,
        trauma: result.acolyteTrauma,
        mages: mages.map((each, place) => ({ ...each, paradox: result.paradox[place]! })),
      });
    },
  },
];
