import { expect, test } from 'vitest';
import { HOUR } from '@/basics/duration';
import { range } from '@/basics/numbers';
import { setRuling } from '@/chronicle/chronicle-entries';
import { actionOf, voidById } from '@/chronicle/log/write';
import { addPeople, movePeople } from '@/chronicle/people/entries';
import { ELSEWHERE } from '@/chronicle/state';
import { gathered } from '@/chronicle/time/agenda';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { endScene, openScene } from '@/chronicle/time/scene-entries';
import { skip } from '@/chronicle/time/time-entries';
import { enterResults, startUnraveling, tellUnravelled } from '@/rule-sets/unraveling/record/entries';
import { resolveDraw, resolveResult } from '@/rule-sets/unraveling/record/resolve-results';
import { resolveStart } from '@/rule-sets/unraveling/record/resolve-start';
import { spellWithId, standingSpells } from '@/rule-sets/unraveling/record/spells';
import { ENGINE } from '../../../support/engine';
import { newScript } from '../../../support/random-play';

function hall(count: number, spell = {}, total = 'shared') {
  const s = newScript();
  s.recordEntry(setRuling, { ruling: 'unravel-total', value: total });
  const scene = s.recordEntry(openScene, { name: 'Hall', mode: 'turns' });
  const traits = { kind: 'sleeper', resolve: 1, composure: 1 };
  s.recordEntry(addPeople, { scene, people: range(1, count).map((number) => ({ name: `S${number}`, traits })) });
  const id = s.recordResolved(startUnraveling, resolveStart({ name: 'Fire', potency: 99, scene, ...spell }, s.state));
  const due = () => agendaOf(s.state, ENGINE.sets).due;
  return {
    s,
    scene,
    spell: id,
    people: Object.keys(s.state.people),
    due,
    listed: () => gathered(due()).map(({ title }) => title),
    enter: (sleeper: string) =>
      s.recordResolved(enterResults, resolveResult({ spell: id, sleeper, test: { successes: 0 } }, s.state)),
    draw: () => s.tryAction(actionOf(enterResults, resolveDraw({ spell: id, seed: 1 }, s.state).data)),
  };
}

test('three Sleepers are listed singly and four as one, and each one’s own test stays on the agenda', () => {
  expect(hall(3).listed()).toEqual(['S1 vs Fire', 'S2 vs Fire', 'S3 vs Fire']);
  const { listed, due, people } = hall(4);
  expect(listed()).toEqual(['4 Sleepers vs Fire']);
  expect(due().map(({ on }) => on?.id)).toEqual(people);
});

test('a crowd stays one item until its last test is settled, and the next round is judged afresh', () => {
  const { s, scene, people, listed, enter } = hall(4);
  const entered = people.map((sleeper) => [enter(sleeper), listed()] as const);
  expect(entered.map(([, titles]) => titles)).toEqual([
    ['3 Sleepers vs Fire'],
    ['2 Sleepers vs Fire'],
    ['1 Sleeper vs Fire'],
    [],
  ]);
  s.tryAction(voidById(entered[3]![0]));
  expect(listed()).toEqual(['1 Sleeper vs Fire']);
  enter(people[3]!);
  s.recordEntry(movePeople, { people: people.slice(2), scene: ELSEWHERE });
  s.recordEntry(skip, { scene, seconds: 600 });
  expect(listed()).toEqual(['S1 vs Fire', 'S2 vs Fire']);
});

test('a draw’s line begins with its total', () => {
  const results = [0, 2, 1].map((successes, place) => ({ spell: 'Fire', sleeper: `S${place}`, ordinal: 1, successes }));
  const line = (some) => enterResults.describe({ results: some }, (id) => id);
  expect(line(results)).toBe('3 tests, 3 successes in all. S0 vs Fire: 0 successes; S1: 2 successes; S2: 1 success');
  expect(line(results.slice(2))).toBe('S2 vs Fire: 1 success');
});

test('one draw settles 300 Sleepers, and the next is refused in plain words', () => {
  const { listed, draw } = hall(300, {}, 'per-sleeper');
  expect([draw().ok, listed()]).toEqual([true, []]);
  expect(draw()).toMatchObject({ problem: { message: 'No test is left to draw for.' } });
});

test('a draw stops at the test that unravels the spell', () => {
  const { s, spell, listed, draw } = hall(60, { potency: 1 });
  const scores = resolveDraw({ spell, seed: 1 }, s.state).data.results.map(({ successes }) => successes);
  expect(scores.slice(0, -1).reduce((total, each) => total + each, 0)).toBeLessThanOrEqual(1);
  expect([draw().ok, listed()]).toEqual([true, ['Fire has unravelled']]);
});

test('an unravelled spell waits under Due with no witnesses, and no later move visits it', () => {
  const { s, scene, spell, people, due } = hall(30, { potency: 40, offstage: true });
  s.recordEntry(skip, { scene, seconds: HOUR });
  const before = due().map(({ title, detail }) => [title, detail]);
  expect(before).toEqual([['Fire has unravelled', expect.stringContaining('60 against Potency 40')]]);
  s.recordEntry(movePeople, { people, scene: ELSEWHERE });
  expect([standingSpells(s.state), spellWithId(s.state, spell)?.progress.witnesses]).toEqual([[], []]);
  s.recordEntry(endScene, { scene, over: [spell] });
  expect(due().map(({ title, detail }) => [title, detail])).toEqual(before);
  s.recordEntry(tellUnravelled, { spell });
  expect(s.state.sets.unraveling).toEqual({ spells: {}, standing: [] });
});
