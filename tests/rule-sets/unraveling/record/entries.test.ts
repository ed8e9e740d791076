import { expect, test } from 'vitest';
import { sumOf } from '@/basics/numbers';
import { lasting } from '@/basics/rulings';
import { addEffect } from '@/chronicle/effects/entries';
import { actionOf } from '@/chronicle/log/write';
import { addPeople } from '@/chronicle/people/entries';
import { onPerson, onScene, type Bearer } from '@/chronicle/state';
import { openScene } from '@/chronicle/time/scene-entries';
import { enterResults, startUnraveling } from '@/rule-sets/unraveling/record/entries';
import { resolveDraw } from '@/rule-sets/unraveling/record/resolve-results';
import { newScript } from '../../../support/random-play';

function watched() {
  const s = newScript();
  const scene = s.recordEntry(openScene, { name: 'Hall', mode: 'turns' });
  const spell = s.recordEntry(startUnraveling, {
    name: 'Fire',
    potency: 3,
    scene,
    watchers: [],
    total: 'shared',
    offstage: false,
  });
  const traits = { kind: 'sleeper', resolve: 2, composure: 3 };
  s.recordEntry(addPeople, { scene, people: ['Ann', 'Bo'].map((name) => ({ name, traits })) });
  return { s, scene, spell, ann: s.person('Ann'), bo: s.person('Bo') };
}

test('a draw for all counts the modifiers that bear on Resolve + Composure, and no others', () => {
  const { s, scene, spell, ann } = watched();
  const put = (bearer: Bearer, to: string, value: number) =>
    s.recordEntry(addEffect, {
      label: 'Fog',
      bearer,
      duration: lasting('1 hour', {}),
      modifiers: [{ to, value }],
      public: false,
    });
  put(onScene(scene), 'All tests', -1);
  put(onPerson(ann), 'Composure', -2);
  put(onPerson(ann), 'Perception', -4);
  const { results } = resolveDraw({ spell, seed: 3 }, s.state).data;
  const pools = results.map(({ receipt, cards = [] }) => receipt!.sums[0]!.result.value - sumOf(cards));
  expect(pools).toEqual([2, 4]);
});

test('a result counts once, only when it is due, and not after the spell has unravelled', () => {
  const { s, spell, ann, bo } = watched();
  const enter = (sleeper: string, ordinal: number, successes: number) => {
    const result = s.tryAction(actionOf(enterResults, { results: [{ spell, sleeper, ordinal, successes }] }));
    return result.ok || result.problem.message;
  };
  expect(enter(ann, 2, 1)).toMatch('not yet due');
  expect(enter(ann, 1, 0)).toBe(true);
  expect(enter(ann, 1, 1)).toMatch('settled already');
  expect(enter(bo, 1, 4)).toBe(true);
  expect(enter(bo, 1, 4)).toMatch('no longer unraveling');
});
