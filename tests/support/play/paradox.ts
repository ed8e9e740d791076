import { paradoxesInForce } from '@/chronicle/paradox/agenda';
import { lapsesOf, recordBedlam, recordLapse, settleContagion } from '@/chronicle/paradox/bedlam-entries';
import { owesWisdomTest, recordAnomaly, recordBranding, recordManifestation } from '@/chronicle/paradox/entries';
import { recordHavoc, settleReversal } from '@/chronicle/paradox/havoc-entries';
import type { Script } from '@/chronicle/script';
import { act, type Action } from '@/chronicle/write';
import { ANOMALY_PENALTY, anomalyEffects, REALMS } from '@/rules/awakening/anomaly';
import { derangements, lapseCost } from '@/rules/awakening/bedlam';
import { brandOf } from '@/rules/awakening/branding';
import { entityOf } from '@/rules/awakening/manifestation';
import { paradoxOf, type ParadoxType } from '@/rules/awakening/paradox';
import { lasting } from '@/rules/rulings';
import { anyone, chance, pick, type Move } from './moves';

// The core's moves end effects once there are many, which keeps these bounded.
const badCast = (type: ParadoxType, weight: number, make: (script: Script, cast, figures) => Action): Move => ({
  weight,
  make(s) {
    const mage = anyone(s)?.id;
    const given = { dots: s.random(1, 5), wisdom: s.random(0, 10) };
    const figures = paradoxOf({ ...given, type, gnosis: s.random(1, 5) });
    const duration = lasting(figures.duration ?? pick(s, ['instant', '4 turns', '1 scene'])!, s.journal.state.rulings);
    return mage ? make(s, { ...given, mage, duration }, figures) : undefined;
  },
});

function contagion(s: Script) {
  if (chance(s, 2)) return { wisdomTest: { successes: 1 } };
  const [victim, successes] = [anyone(s)?.id, s.random(0, 1)];
  return { wisdomTest: { successes: 0 }, victim, resistance: { successes }, spreadsTo: successes ? undefined : victim };
}

const bedlams = (s: Script) => paradoxesInForce(s.state).filter(({ facts }) => facts?.paradox === 'bedlam');

export const moves: Move[] = [
  badCast('havoc', 1, (s, cast) =>
    act(recordHavoc, { ...cast, declared: [], targets: anyone(s)?.name, reversed: chance(s, 2) }),
  ),
  badCast('bedlam', 2, (s, cast, { severity, castingPenalty }) =>
    act(recordBedlam, {
      ...cast,
      derangement: pick(s, derangements(severity))!,
      penalty: castingPenalty,
      contagion: chance(s, 3) ? contagion(s) : undefined,
    }),
  ),
  badCast('anomaly', 1, (s, cast, { radiusYards }) => {
    const realm = pick(s, REALMS)!;
    const chosen = anomalyEffects(realm, cast.dots).filter(() => chance(s, 2));
    return act(recordAnomaly, {
      ...cast,
      scene: s.journal.state.people[cast.mage]!.scene,
      realm,
      radius: radiusYards,
      effects: chosen.map(({ words }) => words),
      modifiers: chosen.flatMap(({ penaltyTo: to }) => (to ? { to, value: ANOMALY_PENALTY } : [])),
      resonance: chosen.some(({ outlasts }) => outlasts),
    });
  }),
  badCast('branding', 0.7, (s, cast) => {
    const { name, nimbus = false, seenBy, penalty, penaltyTo, examples } = brandOf(cast.dots);
    const { words, gives } = pick(s, examples)!;
    return act(recordBranding, { ...cast, brand: name, nimbus, seenBy, penalty, penaltyTo, feature: words, gives });
  }),
  badCast('manifestation', 0.5, (_, cast, { withinYards }) => {
    const { name, nature } = entityOf(cast.dots);
    return act(recordManifestation, { ...cast, entity: name, powers: nature, within: withinYards });
  }),
  {
    weight: 10,
    make(s) {
      const owing = paradoxesInForce(s.state).find(owesWisdomTest);
      if (owing?.facts?.paradox === 'havoc') {
        const successes = s.random(0, 1);
        return act(settleReversal, { effect: owing.id, wisdomTest: { successes }, reversed: successes === 0 });
      }
      return owing && act(settleContagion, { effect: owing.id, contagion: contagion(s) });
    },
  },
  {
    weight: 2,
    make(s) {
      const bedlam = pick(s, bedlams(s));
      return (
        bedlam && act(recordLapse, { effect: bedlam.id, person: bedlam.bearer.id, cost: lapseCost(lapsesOf(bedlam)) })
      );
    },
  },
];
