import { joinReceipts } from '@/basics/receipt';
import type { Overrides } from '@/basics/resolution';
import { gains, totalled } from '@/chronicle/pools/consequences';
import type { Chronicle } from '@/chronicle/state';
import { paradoxPool } from '@/rule-sets/ascension/record/pools';
import { effectOf, type EffectInputs, type effectResults } from './effect';
import { lacking } from './lacking';
import { resolveTest, type TestInputs, type testResults } from './resolve-test';

/** One mage's spell: their test, then its effect. */
export function resolveCast(
  inputs: TestInputs & { effect: EffectInputs },
  overrides: Overrides<typeof testResults & typeof effectResults>,
  state: Chronicle,
) {
  const { mage, spheres } = inputs;
  const test = resolveTest(inputs, overrides, state);
  const { vulgarity } = test.influences;
  const failed = test.outcome !== undefined && test.outcome !== 'cast';
  const resisting = inputs.resisted ? inputs.target : undefined;
  const cast = { rating: test.stands?.rating, failed, spheres, vulgarity, mage, resisting };
  const effect = effectOf(inputs.effect, cast, overrides, state);
  const consequences = totalled([
    ...test.consequences,
    ...gains(mage, paradoxPool, test.paradox),
    ...(test.outcome ? effect.consequences : []),
  ]);
  const receipt = joinReceipts(test.receipt, effect.receipt);
  const made = test.data && { test: test.data.test, outcome: test.data.outcome };
  return {
    data: made && spheres && { mage, spheres, vulgarity, ...made, ...effect.data, receipt, consequences },
    computed: { ...test.computed, ...effect.computed },
    receipt,
    warnings: [...lacking(state.people[mage ?? ''], spheres), ...test.warnings, ...effect.warnings],
    consequences,
    test,
    effect,
    failed,
  };
}
