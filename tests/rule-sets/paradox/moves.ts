import { lasting } from '@/basics/rulings';
import { actionOf, type Action } from '@/chronicle/log/write';
import type { Script } from '@/chronicle/script';
import { paradoxesInForce } from '@/rule-sets/paradox/record/agenda';
import { lapsesOf, recordBedlam, recordLapse, settleContagion } from '@/rule-sets/paradox/record/bedlam-entries';
import { owesWisdomTest, recordAnomaly, recordBranding, recordManifestation } from '@/rule-sets/paradox/record/entries';
import { recordHavoc, settleReversal } from '@/rule-sets/paradox/record/havoc-entries';
import { ANOMALY_PENALTY, anomalyEffects, REALMS } from '@/rule-sets/paradox/rules/anomaly';
import { derangements, lapseCost } from '@/rule-sets/paradox/rules/bedlam';
import { brandOf } from '@/rule-sets/paradox/rules/branding';
import { entityOf } from '@/rule-sets/paradox/rules/manifestation';
import { paradoxOf, type ParadoxType } from '@/rule-sets/paradox/rules/paradox';
import { anyone, chance, pick, type Move } from '../../support/move';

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
    actionOf(recordHavoc, { ...cast, declared: [], targets: anyone(s)?.name, reversed: chance(s, 2) }),
  ),
  badCast('bedlam', 2, (s, cast, { severity, castingPenalty }) =>
    actionOf(recordBedlam, {
      ...cast,
      derangement: pick(s, derangements(severity))!,
      penalty: castingPenalty,
      contagion: chance(s, 3) ? contagion(s) : undefined,
    }),
  ),
  badCast('anomaly', 1, (s, cast, { radiusYards }) => {
    const realm = pick(s, REALMS)!;
    const chosen = anomalyEffects(realm, cast.dots).filter(() => chance(s, 2));
    return actionOf(recordAnomaly, {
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
    return actionOf(recordBranding, {
      ...cast,
      brand: name,
      nimbus,
      seenBy,
      penalty,
      penaltyTo,
      feature: words,
      gives,
    });
  }),
  badCast('manifestation', 0.5, (_, cast, { withinYards }) => {
    const { name, nature } = entityOf(cast.dots);
    return actionOf(recordManifestation, { ...cast, entity: name, powers: nature, within: withinYards });
  }),
  {
    weight: 10,
    make(s) {
      const owing = paradoxesInForce(s.state).find(owesWisdomTest);
      if (owing?.facts?.paradox === 'havoc') {
        const successes = s.random(0, 1);
        return actionOf(settleReversal, { effect: owing.id, wisdomTest: { successes }, reversed: successes === 0 });
      }
      return owing && actionOf(settleContagion, { effect: owing.id, contagion: contagion(s) });
    },
  },
  {
    weight: 2,
    make(s) {
      const bedlam = pick(s, bedlams(s));
      return (
        bedlam &&
        actionOf(recordLapse, { effect: bedlam.id, person: bedlam.bearer.id, cost: lapseCost(lapsesOf(bedlam)) })
      );
    },
  },
];
