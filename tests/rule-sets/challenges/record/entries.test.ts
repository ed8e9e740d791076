import { expect, test } from 'vitest';
import { lasting } from '@/basics/rulings';
import { entryInWords } from '@/chronicle/log/wording';
import { actionOf, correctById } from '@/chronicle/log/write';
import { addPeople, movePeople, removePeople } from '@/chronicle/people/entries';
import { onPerson } from '@/chronicle/state';
import { secondsUntil } from '@/chronicle/time/clock';
import { openScene } from '@/chronicle/time/scene-entries';
import { endNight, skip, startNight } from '@/chronicle/time/time-entries';
import { effectsCastBy, secondsSinceCoincidence } from '@/rule-sets/ascension/record/casts';
import { paradoxPoolOf } from '@/rule-sets/ascension/record/paradox-pool';
import { abandonRitual, beginRitual, castChallenge, castConcert } from '@/rule-sets/challenges/record/entries';
import { companyInWords, ritualAgenda, ritualsOf } from '@/rule-sets/challenges/record/rituals';
import { newScript } from '../../../support/random-play';

function night() {
  const script = newScript();
  const hall = script.recordEntry(openScene, { name: 'Hall', mode: 'paused' });
  const yard = script.recordEntry(openScene, { name: 'Yard', mode: 'paused' });
  script.recordEntry(addPeople, { scene: hall, people: ['Ann', 'Bo'].map((name) => ({ name, traits: {} })) });
  const [ann, bo] = [script.person('Ann'), script.person('Bo')];
  const spell = { label: 'Fog', spheres: { forces: 2 }, vulgarity: 'coincidental', receipt: { sums: [] } };
  const cast = (changes = {}): any => ({
    ...spell,
    mage: ann,
    outcome: 'cast',
    rating: 2,
    paradox: 0,
    immediate: false,
    duration: lasting('1 hour', {}),
    bearer: onPerson(bo),
    test: { arete: 2, willpower: false, bid: 'mental', influences: {}, throws: [{ result: 'win' }] },
    ...changes,
  });
  const plan: any = { ...spell, kind: 'peers', leader: ann, others: [{ mage: bo }], acolytes: 0, seconds: 600 };
  const pass = (scene: string, seconds: number) => script.recordEntry(skip, { scene, seconds });
  return { script, hall, yard, ann, bo, cast, plan, pass };
}

test('an effect counts against its caster, not its bearer, until it ends', () => {
  const { script, hall, ann, bo, cast, pass } = night();
  for (const changes of [{}, { immediate: true }, { outcome: 'failed' }])
    script.recordEntry(castChallenge, cast(changes));
  expect([ann, bo].map((mage) => effectsCastBy(script.state, mage).length)).toEqual([1, 0]);
  pass(hall, 3600);
  expect(effectsCastBy(script.state, ann)).toEqual([]);
});

test('the domino counts from the last coincidental success, on the mage’s own clock', () => {
  const { script, hall, yard, ann, cast, pass } = night();
  expect(secondsSinceCoincidence(script.state, ann)).toBe(Infinity);
  script.recordEntry(castChallenge, cast());
  pass(hall, 100);
  pass(yard, 5000);
  script.recordEntry(movePeople, { people: [ann], scene: yard });
  pass(yard, 20);
  for (const changes of [{ vulgarity: 'vulgar' }, { outcome: 'failed' }])
    script.recordEntry(castChallenge, cast(changes));
  expect(secondsSinceCoincidence(script.state, ann)).toBe(120);
});

test('the Log names whoever loses the Trait that was bid', () => {
  const { script, bo, cast } = night();
  const resisted = { ...cast().test, resisted: { target: bo, traits: 5 } };
  const lines = [{}, { test: resisted }, { test: resisted, outcome: 'failed' }].map((changes) => {
    script.recordEntry(castChallenge, cast(changes));
    return entryInWords(script.journal, script.journal.entries.at(-1)!);
  });
  expect(lines).toEqual([
    'Ann: Fog cast at rating 2, 1 hour',
    'Ann vs Bo: Fog cast at rating 2, 1 hour; Bo lost a Mental Trait',
    'Ann vs Bo: Fog failed; lost a Mental Trait',
  ]);
});

test('a ritual’s company leaves out those it has none of', () => {
  expect(companyInWords({ kind: 'peers', others: [], acolytes: 5 })).toBe('5 acolytes');
  expect(companyInWords({ kind: 'lackeys', others: [{}], acolytes: 0 })).toBe('1 lackey');
});

test('correcting a botch into a cast takes back its Paradox and starts its timer', () => {
  const { script, ann, cast } = night();
  const id = script.recordEntry(castChallenge, cast({ outcome: 'botch', paradox: 3 }));
  expect(paradoxPoolOf(script.state, ann)).toBe(3);
  script.tryAction(correctById(id, cast()));
  expect([paradoxPoolOf(script.state, ann), script.state.effects[id]?.words]).toEqual([0, '1 hour']);
});

test('a ritual follows its leader’s clock, falls due, and is settled once', () => {
  const { script, hall, yard, ann, bo, cast, plan, pass } = night();
  const ritual = script.recordEntry(beginRitual, plan);
  pass(hall, 200);
  script.recordEntry(movePeople, { people: [ann], scene: yard });
  pass(hall, 9000);
  pass(yard, 399);
  expect(ritualAgenda(script.state).due).toEqual([]);
  pass(yard, 1);
  expect(ritualAgenda(script.state).due).toMatchObject([{ title: 'Ann: the ritual for Fog is done' }]);

  const mages = [ann, bo].map((mage) => ({ mage, paradox: 2, escapes: false, part: cast() }));
  const settle = actionOf(castConcert, { ...plan, ...cast(), ritual, trauma: false, mages });
  expect([script.tryAction(settle).ok, script.tryAction(settle).ok]).toEqual([true, false]);
  expect(script.tryAction(actionOf(abandonRitual, { ritual })).ok).toBe(false);
  expect([ann, bo].map((mage) => paradoxPoolOf(script.state, mage))).toEqual([2, 2]);
  expect([ann, bo].map((mage) => effectsCastBy(script.state, mage).length)).toEqual([1, 0]);
});

test('a ritual can be kept between nights, outlasts a helper, and goes with its leader', () => {
  const { script, ann, bo, plan } = night();
  const ritual = script.recordEntry(beginRitual, plan);
  script.recordEntry(endNight, {});
  script.recordEntry(startNight, { passed: 86_400, end: [], keep: [ritual] });
  expect(ritualAgenda(script.state).next.map(({ at }) => secondsUntil(script.state, at))).toEqual([600]);
  script.recordEntry(removePeople, { people: [bo] });
  expect(ritualsOf(script.state)[0]?.others).toEqual([{}]);
  script.recordEntry(removePeople, { people: [ann] });
  expect(ritualsOf(script.state)).toEqual([]);
});
