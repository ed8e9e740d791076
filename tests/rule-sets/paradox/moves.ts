import type { EntryType } from '@/chronicle/log/entry';
import { actionOf, type Action } from '@/chronicle/log/write';
import type { Script } from '@/chronicle/script';
import { paradoxesInForce } from '@/rule-sets/paradox/record/agenda';
import type { CastInputs } from '@/rule-sets/paradox/record/bad-cast';
import { recordBedlam, recordLapse, settleContagion } from '@/rule-sets/paradox/record/bedlam-entries';
import { recordAnomaly, recordBranding } from '@/rule-sets/paradox/record/entries';
import { recordHavoc, settleReversal } from '@/rule-sets/paradox/record/havoc-entries';
import { banish, recordManifestation } from '@/rule-sets/paradox/record/manifestation-entries';
import { castOwing, owedTests } from '@/rule-sets/paradox/record/owed-tests';
import { resolveAnomaly } from '@/rule-sets/paradox/record/resolve-anomaly';
import { resolveBedlam, resolveLapse } from '@/rule-sets/paradox/record/resolve-bedlam';
import { resolveBranding } from '@/rule-sets/paradox/record/resolve-branding';
import { resolveContagion } from '@/rule-sets/paradox/record/resolve-contagion';
import { resolveHavoc, resolveReversal } from '@/rule-sets/paradox/record/resolve-havoc';
import { bringInAsPerson, resolveManifestation } from '@/rule-sets/paradox/record/resolve-manifestation';
import { PATHS } from '@/rule-sets/paradox/rules/anomaly';
import { VICES } from '@/rule-sets/paradox/rules/branding';
import { anyone, chance, pick, type Move } from '../../support/move';

const recorded = <T>(type: EntryType<T>, { data }: { data: NoInfer<T> | undefined }) =>
  data === undefined ? undefined : actionOf(type, data);

// The core's moves end effects once there are many, which keeps these bounded.
const badCast = <T>(
  type: EntryType<T>,
  weight: number,
  resolve: (script: Script, cast: CastInputs & { seed: number }) => { data: NoInfer<T> | undefined },
): Move => ({
  weight,
  make(s) {
    const mage = anyone(s);
    if (!mage) return undefined;
    const sheet = { wisdom: s.random(0, 10), gnosis: s.random(1, 5), path: pick(s, PATHS), vice: pick(s, VICES) };
    const spell = { dots: s.random(1, 5), mana: s.random(0, 2), seed: s.random(0, 9999) };
    return recorded(type, resolve(s, { ...sheet, ...spell, mage: mage.id, scene: mage.scene }));
  },
});

const test = (s: Script) => ({ successes: s.random(0, 1) });

const contagion = (s: Script, cast: CastInputs) =>
  resolveContagion({ ...cast, wisdomTest: test(s), resistance: test(s), seed: s.random(0, 9999) }, {}, s.state);

const onManifestation = (weight: number, make: (effect: string) => Action): Move => ({
  weight,
  make(s) {
    const effect = pick(
      s,
      paradoxesInForce(s.state).filter(({ facts }) => facts?.paradox?.type === 'manifestation'),
    );
    return effect && make(effect.id);
  },
});

export const moves: Move[] = [
  onManifestation(3, bringInAsPerson),
  onManifestation(3, (effect) => actionOf(banish, { effect })),
  badCast(recordHavoc, 1, (s, cast) => {
    const spell = { concentration: chance(s, 2), card: s.random(1, 10) };
    return resolveHavoc({ ...cast, ...spell, wisdomTest: chance(s, 2) ? test(s) : undefined }, {}, s.state);
  }),
  badCast(recordBedlam, 2, (s, cast) =>
    resolveBedlam({ ...cast, contagion: chance(s, 3) ? contagion(s, cast) : undefined }, {}, s.state),
  ),
  badCast(recordAnomaly, 1, (s, cast) =>
    resolveAnomaly({ ...cast, ticked: [0, 1, 2, 3, 4, 5].filter(() => chance(s, 2)) }, {}, s.state),
  ),
  badCast(recordBranding, 0.7, (s, cast) => resolveBranding({ ...cast, strength: s.random(1, 5) }, {}, s.state)),
  badCast(recordManifestation, 0.5, (s, cast) =>
    resolveManifestation({ ...cast, doppelganger: chance(s, 2) }, {}, s.state),
  ),
  {
    weight: 10,
    make(s) {
      const [owed] = owedTests(s.state);
      if (!owed) return undefined;
      const { effect } = owed;
      if (owed.type === 'havoc') return recorded(settleReversal, resolveReversal({ effect, wisdomTest: test(s) }));
      const { data } = contagion(s, castOwing(s.state, owed));
      return data && actionOf(settleContagion, { effect, contagion: data });
    },
  },
  {
    weight: 2,
    make(s) {
      const bedlams = paradoxesInForce(s.state).filter(({ facts }) => facts?.paradox?.type === 'bedlam');
      return recorded(recordLapse, resolveLapse({ effect: pick(s, bedlams)?.id ?? '' }, s.state));
    },
  },
];
