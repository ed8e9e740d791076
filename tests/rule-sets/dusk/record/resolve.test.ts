import { describe, expect, test } from 'vitest';
import { sumInWords } from '@/basics/receipt';
import { lasting } from '@/basics/rulings';
import { effectsOn } from '@/chronicle/effects/effects';
import { leftIn, willpowerPool } from '@/chronicle/pools/pool';
import { onPerson } from '@/chronicle/state';
import { paradoxPoolOf } from '@/rule-sets/ascension/record/paradox-pool';
import { quintessencePool } from '@/rule-sets/ascension/record/pools';
import { earlierEffects } from '@/rule-sets/dusk/record/earlier';
import { castEffect, disruptRitual, sufferBacklash } from '@/rule-sets/dusk/record/entries';
import { resolveBacklash } from '@/rule-sets/dusk/record/resolve-backlash';
import { resolveCast } from '@/rule-sets/dusk/record/resolve-cast';
import { resolveDisruption } from '@/rule-sets/dusk/record/resolve-disruption';
import { table } from '../../ascension/table';

/** Ann casts a vulgar Forces 3, at difficulty 7, which needs 4 successes. */
function bench(changes = {}) {
  const at = table();
  const plan = { spheres: { forces: 3 }, vulgarity: 'vulgar', feat: 'impressive', ...changes };
  const resolve = (inputs, overrides = {}) =>
    resolveCast({ step: 'record', mage: at.ann, plan, ...inputs }, overrides, at.script.state);
  function take(inputs, overrides = {}) {
    const { type, data } = resolve(inputs, overrides);
    return at.script.recordEntry(type!, data!);
  }
  return { ...at, plan, resolve, take };
}
const rolling = (...dice: number[]) => ({ roll: { dice } });

describe('going on', () => {
  test('a planned ritual gets harder only after a roll that scored nothing, and stays so', () => {
    const { script, take } = bench({ planned: true });
    const ritual = take({ step: 'go-on' });
    for (const die of [8, 3, 9, 9]) take({ step: 'go-on', ritual, ...rolling(die) });
    expect(script.state.sets.duskRituals[ritual]!.rolls.map(({ difficulty }) => difficulty)).toEqual([7, 7, 8, 8]);
  });

  test('a second botch cannot be saved or paid for, and nothing after it counts', () => {
    const { script, ann, take, resolve } = bench();
    const ritual = take({ step: 'save', ...rolling(1) });
    for (const die of [9, 1]) take({ step: 'save', ritual, ...rolling(die) });
    expect(script.state.sets.duskRituals[ritual]!.rolls.map(({ difficulty }) => difficulty)).toEqual([7, 8, 9]);
    expect(resolve({ step: 'go-on', ritual, ...rolling(10) }).data).toBeUndefined();
    expect(resolve({ ritual })).toMatchObject({ steps: ['record'], ending: { degree: 'botch', paradox: 6 } });
    expect(leftIn(script.state, ann, willpowerPool)).toBe(4);
  });

  test.each([[rolling(8, 8, 8)], [{}]])('a disruption botches, and is no Arete roll', (first) => {
    const { script, take, resolve } = bench();
    const ritual = take({ step: 'go-on', ...first });
    const disrupted = (...dice) => resolveDisruption({ ritual, roll: { dice } }, script.state).data!;
    expect([disrupted(8, 2), disrupted(8, 1), disrupted(7)].map(({ broken }) => broken)).toEqual([false, true, true]);
    script.recordEntry(disruptRitual, disrupted(7));
    expect(resolve({ ritual }).ending).toMatchObject({ successes: 0, degree: 'botch', paradox: 4 });
  });

  test.each([
    [true, [5, 5]],
    [false, [6, 7]],
  ])('what the ST typed holds at later rolls (planned: %s)', (planned, difficulties) => {
    const { take, resolve } = bench({ planned });
    const typed = { difficulty: 5, threshold: 1, required: 3, lasts: lasting('2 hours', {}) };
    const ritual = take({ step: 'go-on', ...rolling(6, 6) }, typed);
    for (const difficulty of difficulties) {
      expect(resolve({ ritual }).computed).toMatchObject({ difficulty, threshold: 1, required: 3 });
      take({ step: 'go-on', ritual, ...rolling(9, 9) });
    }
    expect(resolve({ ritual }).ending).toMatchObject({ degree: 'success', lasts: typed.lasts });
    expect(resolve({ ritual }, { degree: 'failure' }).ending?.lasts.ends).toBe(0);
  });

  test('a Difficulty typed before any roll is named in the receipt, moves with the plan, and spills past 10', () => {
    const { take, resolve, plan } = bench({ planned: true });
    const ritual = take({ step: 'go-on' }, { difficulty: 10 });
    expect(resolve({ ritual }).receipt.sums.map(sumInWords)).toContain(
      'Difficulty 7 + your earlier call 3 = difficulty 10',
    );
    const witnessed = resolve({ ritual, plan: { ...plan, vulgarity: 'witnessed' } });
    expect(witnessed.computed).toMatchObject({ difficulty: 10, threshold: 1 });
  });

  test('giving up is a failure that still costs its Paradox', () => {
    const { script, ann, take, lastLine } = bench({ duration: 1 });
    take({ step: 'give-up', ritual: take({ step: 'go-on', ...rolling(8, 8, 8) }) }, { degree: 'success' });
    expect(lastLine()).toBe('Ann cast Forces 3: given up. Ann +3 Paradox');
    expect(effectsOn(script.state, onPerson(ann))).toEqual([]);
  });
});

describe('the plan', () => {
  test('a great feat is 1 harder unless the ST unticks it, which a ritual remembers', () => {
    const { take, resolve, plan } = bench({ feat: 'outlandish' });
    const unticked = { ...plan, greatFeat: 0 };
    expect([plan, unticked].map((each) => resolve({ plan: each }).computed.difficulty)).toEqual([8, 7]);
    expect(resolve({ ritual: take({ step: 'go-on', plan: unticked }) }).computed.difficulty).toBe(7);
    expect(resolve({ ritual: take({ step: 'go-on', plan: { ...plan, feat: 'simple' } }) }).computed.difficulty).toBe(8);
  });

  test('direct damage uses no feat, and each named target but the mage costs 1', () => {
    const { resolve, ann, bo, cy } = bench({ feat: undefined, damage: 2 });
    expect(resolve({ targets: [ann, bo, cy, cy] }).computed.required).toBe(4);
  });

  test('an earlier Effect comes back without its circumstances', () => {
    const { script, ann, bo, take } = bench({ node: -2, resisted: 1, damage: 2 });
    take({ name: 'Blast', ...rolling(9) });
    expect([...earlierEffects(script.journal, bo)]).toEqual([]);
    expect([...earlierEffects(script.journal, ann)]).toMatchObject([
      { name: 'Blast', plan: { damage: 2, node: undefined, resisted: undefined } },
    ]);
  });
});

describe('the ST’s word on the result', () => {
  test('a botch that is set aside takes its Paradox with it, and leaves what was stored', () => {
    const { take, resolve } = bench();
    const botching = { ritual: take({ step: 'go-on', ...rolling(8, 8) }), ...rolling(1) };
    expect(resolve(botching).ending).toMatchObject({ successes: 0, paradox: 5 });
    expect(resolve(botching, { degree: 'partial' }).ending).toMatchObject({ successes: 2, paradox: 3 });
  });

  test('a success that is called a botch has no successes, damage or timer', () => {
    const { resolve, ann, bo } = bench({ feat: 'none', damage: 1, duration: 1 });
    const { ending, consequences } = resolve({ targets: [bo], ...rolling(8, 8, 8) }, { degree: 'botch' });
    expect(ending).toMatchObject({ successes: 0, lasts: { ends: 0 } });
    expect(consequences).toEqual([{ person: ann, pool: 'paradox', change: 4 }]);
  });
});

describe('consequences', () => {
  test('a blast spends the mage’s pools, wounds each target and puts one timer on both', () => {
    const { script, ann, bo, cy, take, lastLine } = bench({ feat: 'none', damage: 2, duration: 1, aggravated: true });
    const id = take({ name: 'Blast', targets: [bo, cy], willpower: true, quintessence: 2, ...rolling(5, 5, 6, 9) });
    expect(lastLine()).toBe(
      'Ann cast Blast on Bo and Cy: success (5 5 6 9), 5 against 5 required, 1 scene. ' +
        'Ann −1 Willpower, −2 Quintessence, +3 Paradox; Bo 5 aggravated; Cy 5 aggravated',
    );
    expect([willpowerPool, quintessencePool].map((pool) => leftIn(script.state, ann, pool))).toEqual([4, 2]);
    expect(script.state.sets.wounds).toEqual({ [bo]: { aggravated: 5 }, [cy]: { aggravated: 5 } });
    expect([bo, cy].flatMap((each) => effectsOn(script.state, onPerson(each)))).toMatchObject([
      { id, by: ann },
      { original: id },
    ]);
  });

  test('a roll is paid for once, as it is made, and Paradox only at the end', () => {
    const { ann, take, resolve, lastLine } = bench();
    const ritual = take({ step: 'go-on', willpower: true, quintessence: 1, ...rolling(8) });
    expect(lastLine()).toMatch(/\. Ann −1 Willpower, −1 Quintessence$/);
    expect(resolve({ ritual, willpower: true }).consequences).toEqual([{ person: ann, pool: 'paradox', change: 3 }]);
  });

  test('a format 1 cast says what it spent, and deducts nothing but adds its Paradox', () => {
    const { script, ann, resolve, lastLine } = bench();
    const { consequences: _, ...data }: any = resolve({ willpower: true, quintessence: 2, ...rolling(8) }).data;
    script.recordEntry(castEffect, { ...data, paradox: 3 });
    expect(lastLine()).toMatch(/, spending 1 Willpower and 2 Quintessence, \+3 Paradox$/);
    expect([leftIn(script.state, ann, willpowerPool), paradoxPoolOf(script.state, ann)]).toEqual([5, 3]);
  });

  test('a backlash burns no more than the pool holds, soaked or not', () => {
    const { script, ann, take } = bench();
    take(rolling(8));
    const { data, consequences } = resolveBacklash(
      { mage: ann, roll: { successes: 5 }, soak: { dice: [6, 1] } },
      {},
      script.state,
    );
    expect(consequences.map(({ change }) => change)).toEqual([4, -3]);
    script.recordEntry(sufferBacklash, data!);
    expect([script.state.sets.wounds[ann], paradoxPoolOf(script.state, ann)]).toEqual([{ bashing: 4 }, 0]);
  });
});
