import { expect, test } from 'vitest';
import { range } from '@/basics/numbers';
import { lasting } from '@/basics/rulings';
import { endEffect, tellEnded } from '@/chronicle/effects/entries';
import { entryInWords } from '@/chronicle/log/wording';
import { actionOf } from '@/chronicle/log/write';
import { addPeople, removePeople } from '@/chronicle/people/entries';
import { leftIn, willpowerPool } from '@/chronicle/pools/pool';
import { healthOf } from '@/chronicle/pools/wounds';
import { ELSEWHERE } from '@/chronicle/state';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { openScene } from '@/chronicle/time/scene-entries';
import { skip } from '@/chronicle/time/time-entries';
import { manaPool } from '@/rule-sets/awakening/record/pools';
import { recordBedlam, recordLapse, settleContagion } from '@/rule-sets/paradox/record/bedlam-entries';
import { recordAnomaly } from '@/rule-sets/paradox/record/entries';
import { recordHavoc, settleReversal } from '@/rule-sets/paradox/record/havoc-entries';
import { resolveAnomaly } from '@/rule-sets/paradox/record/resolve-anomaly';
import { resolveBedlam, resolveLapse } from '@/rule-sets/paradox/record/resolve-bedlam';
import { resolveContagion } from '@/rule-sets/paradox/record/resolve-contagion';
import { resolveHavoc, resolveReversal } from '@/rule-sets/paradox/record/resolve-havoc';
import { ENGINE } from '../../../support/engine';
import { newScript } from '../../../support/random-play';

const [FAILED, PASSED] = [{ successes: 0 }, { successes: 1 }];
const SHEETS = {
  Ida: { gnosis: 2, willpower: 5, mana: 8 },
  Bo: {},
  Both: { gnosis: 1, arete: 2 },
  Vane: { kind: 'mage', arete: 3 },
  Juno: { kind: 'mage', forces: 2 },
  Porter: { kind: 'sleeper' },
};

function crypt() {
  const s = newScript();
  const scene = s.recordEntry(openScene, { name: 'Crypt', mode: 'turns' });
  s.recordEntry(addPeople, { scene, people: Object.entries(SHEETS).map(([name, traits]) => ({ name, traits })) });
  s.recordEntry(addPeople, { scene: ELSEWHERE, people: [{ name: 'Wren', traits: { gnosis: 1 } }] });
  const cast = { mage: s.person('Ida'), scene, dots: 2, wisdom: 8, seed: 1 };
  return {
    s,
    scene,
    cast,
    contagion: (more = {}, overrides = {}) => resolveContagion({ ...cast, ...more }, overrides, s.state),
    bedlam: () => s.recordResolved(recordBedlam, resolveBedlam(cast, { derangement: 'Phobia' }, s.state)),
    due: () => agendaOf(s.state, ENGINE.sets).due.map(({ title }) => title),
  };
}

test('Bedlam draws its victim from this game’s other mages who are in range', () => {
  const { s, contagion } = crypt();
  const victims = (marks = {}) =>
    new Set(range(1, 60).map((seed) => contagion({ wisdomTest: FAILED, seed, range: marks }).victim?.name));
  expect(victims()).toEqual(new Set(['Bo', 'Both']));
  expect(victims({ [s.person('Wren')]: true, [s.person('Bo')]: false })).toEqual(new Set(['Both', 'Wren']));
  expect(contagion({ wisdomTest: FAILED }, { victim: s.person('Vane') }).warnings).toEqual([
    'By their sheet, Vane is no mage of this game.',
  ]);
});

test('it spreads only after a failed Wisdom test and a failed resistance, and is not recorded between them', () => {
  const { s, cast, contagion } = crypt();
  const victim = s.person('Bo');
  const outcomes = [[], [PASSED, FAILED], [FAILED], [FAILED, PASSED], [FAILED, FAILED]].map(
    ([wisdomTest, resistance]) => {
      const resolved = contagion({ wisdomTest, resistance }, { victim });
      const { data } = resolveBedlam({ ...cast, contagion: resolved }, {}, s.state);
      return [resolved.outcome, data !== undefined, data?.contagion?.spreadsTo];
    },
  );
  expect(outcomes).toEqual([
    ['untested', true, undefined],
    ['passed', true, undefined],
    ['to be resisted', false, undefined],
    ['resisted', true, undefined],
    ['caught', true, victim],
  ]);
});

test.each(['told', 'ended'])('a 1-turn Bedlam’s Wisdom test waits until it is settled, though it is %s', (how) => {
  const { s, scene, bedlam, contagion, due } = crypt();
  const effect = bedlam();
  if (how === 'ended') s.recordEntry(endEffect, { effect });
  s.recordEntry(skip, { scene, seconds: 3 });
  expect(due()).toContain('Ida: Wisdom test');
  if (how === 'told') s.recordEntry(tellEnded, { effects: [effect] });
  expect(due()).toEqual(['Ida: Wisdom test']);
  const caught = { effect, contagion: contagion({ wisdomTest: FAILED, resistance: FAILED }).data! };
  s.recordEntry(settleContagion, caught);
  expect([due(), s.state.effects, s.tryAction(actionOf(settleContagion, caught)).ok]).toEqual([[], {}, false]);
});

test('a test that format 1 let go with its effect does not come back, and none is owed by someone removed', () => {
  const { s, cast, bedlam, due } = crypt();
  const effect = s.recordEntry(recordBedlam, { ...resolveBedlam(cast, {}, s.state).data!, waits: undefined });
  expect(due()).toEqual(['Ida: Wisdom test']);
  s.recordEntry(endEffect, { effect });
  expect(due()).toEqual([]);
  bedlam();
  s.recordEntry(removePeople, { people: [cast.mage] });
  expect(due()).toEqual([]);
});

test('an instant Havoc’s test waits too, and reverses it alike whenever it is taken', () => {
  const { s, cast, due } = crypt();
  const effect = s.recordResolved(recordHavoc, resolveHavoc(cast, { duration: lasting('instant', {}) }, s.state));
  expect(due()).toEqual(['Ida: Wisdom test']);
  const reversals = [FAILED, PASSED].map((wisdomTest) => [
    resolveHavoc({ ...cast, wisdomTest }, {}, s.state).data?.reversed,
    resolveReversal({ effect, wisdomTest }).data?.reversed,
  ]);
  expect(reversals).toEqual([
    [true, true],
    [false, false],
  ]);
  s.recordResolved(settleReversal, resolveReversal({ effect, wisdomTest: FAILED }));
  expect(due()).toEqual([]);
});

test('Havoc strikes as many as were declared, and none of them', () => {
  const { s, cast } = crypt();
  const havoc = (others: string) =>
    resolveHavoc({ ...cast, kind: 'object', others, declared: ['door', 'lamp'] }, {}, s.state);
  expect(havoc('door, lamp，vase、rug').targets).toMatch(/^(vase and rug|rug and vase)$/);
  expect(havoc('door, lamp, vase')).toMatchObject({ targets: 'vase', only: 1 });
  expect(havoc('door, lamp').warnings).toEqual([expect.stringContaining('No other object is here')]);
});

test('playing against a Bedlam costs Willpower after the warning', () => {
  const { s, cast, bedlam } = crypt();
  const effect = bedlam();
  const left = range(1, 3).map(() => {
    s.recordResolved(recordLapse, resolveLapse({ effect }, s.state));
    return leftIn(s.state, cast.mage, willpowerPool);
  });
  expect(left).toEqual([5, 4, 3]);
  expect(entryInWords(s.journal, s.journal.entries.at(-1)!)).toBe(
    'Ida played against Bedlam (Phobia). Ida −1 Willpower',
  );
});

test('Stygia withers everyone in the scene once, and the cast costs its Mana', () => {
  const { s, scene, cast } = crypt();
  const anomaly = (ticked: number[]) => resolveAnomaly({ ...cast, path: 'moros', mana: 3, ticked }, {}, s.state);
  expect(anomaly([0, 1]).consequences).toEqual([{ person: cast.mage, pool: 'mana', change: -3 }]);
  s.recordResolved(recordAnomaly, anomaly([2]));
  s.recordEntry(skip, { scene, seconds: 3600 });
  const wounds = [...Object.keys(SHEETS), 'Wren'].map((name) => healthOf(s.state, s.person(name)).wounds.lethal ?? 0);
  expect([wounds, leftIn(s.state, cast.mage, manaPool)]).toEqual([[1, 1, 1, 1, 1, 1, 0], 5]);
});
