import { describe, expect, test } from 'vitest';
import { consequencesInWords } from '@/chronicle/pools/consequences';
import { skip } from '@/chronicle/time/time-entries';
import { castChallenge, castConcert } from '@/rule-sets/challenges/record/entries';
import { resolveCast } from '@/rule-sets/challenges/record/resolve-cast';
import { resolveConcert } from '@/rule-sets/challenges/record/resolve-concert';
import { resolvePlan } from '@/rule-sets/challenges/record/resolve-plan';
import { resolveTest } from '@/rule-sets/challenges/record/resolve-test';
import { ENGINE } from '../../../support/engine';
import { table } from '../../ascension/table';

const WIN = { throws: [{ result: 'win' }] };
const LOSE = { throws: [{ result: 'lose' }] };
const BOTCH = { throws: [{ result: 'lose' }, { result: 'lose', retest: 'overbid' }], retest: 'overbid' };

/** Arete 4 against a coincidental Forces 2. */
function night() {
  const at = table();
  const { script, scene, ann, bo } = at;
  const spell = { arete: 4, spheres: { forces: 2 }, vulgarity: 'coincidental' };
  const cast = ({ effect = {}, ...inputs }: any, overrides = {}) =>
    resolveCast({ mage: ann, ...spell, ...inputs, effect: { scene, ...effect } }, overrides, script.state);
  function concert(tests: any[], overrides = {}, changes = {}) {
    const plan = resolvePlan(
      { ...spell, leader: ann, others: [{ mage: bo }], ...changes } as any,
      {},
      script.state,
    ).plan!;
    const mages = [ann, bo].map((mage, place) => ({
      mage,
      escapes: tests[place].escapes,
      part: resolveTest({ mage, ...spell, ...tests[place] }, {}, script.state).data!,
    }));
    return resolveConcert({ plan, mages, effect: { scene } }, overrides, script.state);
  }
  const said = ({ consequences }) =>
    consequencesInWords(consequences, (id) => script.state.people[id]!.name, ENGINE.sets);
  return { ...at, cast, concert, said };
}

describe('a cast', () => {
  test('the domino hangs over a coincidental spell for five minutes, unless it turns vulgar or is unticked', () => {
    const { script, scene, cast } = night();
    const domino = (ticked = {}) => cast({ ticked }).test.influences.counts.domino;
    expect(domino()).toBeUndefined();
    script.recordEntry(castChallenge, cast(WIN).data!);
    script.recordEntry(skip, { scene, seconds: 300 });
    expect([domino(), domino({ shared: 1 }), domino({ domino: 0 })]).toEqual([1, undefined, undefined]);
    expect(cast({ ...WIN, ticked: { shared: 1 } }).data?.vulgarity).toBe('vulgar');
    script.recordEntry(skip, { scene, seconds: 1 });
    expect(domino()).toBeUndefined();
  });

  test('the loser loses the Trait that was bid, and the next test meets what is left', () => {
    const { script, bo, cast, said } = night();
    const resisted = { resisted: true, target: bo };
    const paying = { willpower: true, ticked: { quintessence: 1 } };
    expect(
      [WIN, { ...LOSE, ...paying, bid: 'social' }, { ...WIN, ...resisted }].map((each) => said(cast(each))),
    ).toEqual(['', 'Ann −1 Willpower, −2 Quintessence, −1 Social Traits', 'Bo −1 Mental Traits']);
    script.recordEntry(castChallenge, cast({ ...WIN, ...resisted }).data!);
    expect(cast(resisted).computed.traits).toBe(7);
    expect(cast({ ...resisted, bid: 'physical' }).test.stands).toBeUndefined();
  });

  test('a botch that is called a cast costs nothing, and the other way about deals nothing', () => {
    const { bo, cast, said } = night();
    expect(said(cast(BOTCH))).toBe('Ann −1 Mental Traits, +2 Paradox');
    expect(cast(BOTCH, { outcome: 'cast' }).data).toMatchObject({ rating: 4, consequences: [] });
    const blow = { ...WIN, effect: { deed: 'harm', targets: [bo] } };
    expect(said(cast(blow, { outcome: 'botch' }))).toBe('Ann −1 Mental Traits, +2 Paradox');
  });

  test('an overbid is warned of once the totals no longer allow it, and a retest lapses with its failure', () => {
    const { cast } = night();
    expect(cast(LOSE).test.mayOverbid).toBe(true);
    expect(cast(LOSE, { outcome: 'cast' }).test.mayRetest).toBe(false);
    expect(cast({ ...BOTCH, arete: 3 }).warnings).toEqual(['Overbidding needs a total of 4, not 3.']);
    const tied = { ...BOTCH, throws: [{ result: 'tie' }, BOTCH.throws[1]] };
    expect(cast({ ...tied, arete: 1 }).data?.outcome).toBe('botch');
    expect(cast(tied).data).toMatchObject({ outcome: 'cast', test: { throws: [{ result: 'tie' }] } });
  });

  test('damage goes to each target in full or is split, and healing takes off the kind that is picked', () => {
    const { ann, bo, cy, cast, said } = night();
    const doing = (effect, more = {}) => cast({ ...WIN, ...more, effect: { targets: [bo, cy], ...effect } });
    expect(said(doing({ deed: 'harm' }))).toBe('Bo 3 lethal; Cy 3 lethal');
    expect(said(doing({ deed: 'harm', split: true }))).toBe('Bo 2 lethal; Cy 1 lethal');
    expect(said(doing({ deed: 'harm', sphere: 'life' }, { vulgarity: 'vulgar' }))).toBe(
      'Bo 2 aggravated; Cy 2 aggravated',
    );
    expect(said(doing({ deed: 'heal', heals: 'bashing', targets: [] }))).toBe('Ann heals 2 bashing');
    expect(doing({ targets: [ann, bo, cy] }).warnings).toEqual(['Rating 4 affects 2 people, not 3.']);
    expect(doing({ deed: 'harm', split: true, targets: [ann, bo, cy] }).warnings).toEqual([]);
  });

  test('with no caster the Log says that nobody took the Paradox, in either format', () => {
    const { script, cast, lastLine } = night();
    const { consequences, ...data } = cast({ ...BOTCH, mage: undefined }).data!;
    script.recordEntry(castChallenge, { ...data, consequences });
    expect(lastLine()).toMatch(/2 Paradox, on nobody named$/);
    script.recordEntry(castChallenge, { ...data, paradox: 2 });
    expect(lastLine()).toBe('A mage: Forces 2 botched; overbid; lost a Mental Trait; 2 Paradox, in nobody’s pool');
    expect(script.state.sets.pools).toEqual({});
  });
});

describe('a concert', () => {
  test('the Log has each overbid, lost Trait and escape', () => {
    const { script, concert, lastLine } = night();
    const { consequences, ...data } = concert([{ ...WIN, escapes: true }, BOTCH]).data;
    script.recordEntry(castConcert, { ...data, consequences });
    expect(lastLine()).toBe(
      'Ann and Bo in concert: Forces 2 botched; Ann: escaped the botch; Bo: overbid. Ann −1 Willpower; Bo −1 Mental Traits, +2 Paradox',
    );
    script.recordEntry(castConcert, {
      ...data,
      mages: data.mages.map((each, place) => ({ ...each, paradox: 2 * place })),
    });
    expect(lastLine()).toMatch(/Ann: spent a Willpower to escape; Bo: overbid, lost a Mental Trait, \+2 Paradox$/);
  });

  test.each([
    ['peers', WIN, 4],
    ['peers', BOTCH, 4],
    ['lackeys', BOTCH, 4],
  ])(
    'a botch among %s that is called a cast has a rating, and no Paradox, escape or trauma',
    (kind, leader, rating) => {
      const { concert, said } = night();
      const tests = [{ ...leader, escapes: true }, BOTCH];
      expect(concert(tests, {}, { kind, acolytes: 1 }).data).toMatchObject({ outcome: 'botch', trauma: true });
      const called = concert(tests, { outcome: 'cast' }, { kind, acolytes: 1 });
      expect(called.data).toMatchObject({ rating, trauma: false, duration: { words: '1 week' } });
      expect(said(called)).not.toMatch(/Paradox|Willpower/);
      expect(called.receipt.notes).toEqual([]);
    },
  );

  test('a botch that is called a failure costs no Paradox, and a cast that is called a botch costs one botch’s', () => {
    const { concert, said } = night();
    expect(said(concert([WIN, BOTCH], { outcome: 'failed' }))).toBe('Bo −1 Mental Traits');
    expect(said(concert([WIN, { ...WIN, escapes: true }], { outcome: 'botch' }))).toBe(
      'Ann +2 Paradox; Bo −1 Willpower',
    );
  });

  test('one mage’s shared perceptions make all of it vulgar', () =>
    expect(night().concert([WIN, { ...WIN, ticked: { shared: 1 } }]).data).toMatchObject({
      vulgarity: 'vulgar',
      rating: 8,
    }));

  test('a mage with no name takes time, and nobody takes part twice', () => {
    const { script, ann } = night();
    const planned = (others) => resolvePlan({ spheres: { life: 1 }, leader: ann, others }, {}, script.state);
    expect(planned([{}, {}]).data?.seconds).toBe(1200);
    expect(planned([{}, { mage: ann }])).toMatchObject({ data: undefined, repeated: [false, true] });
  });
});
