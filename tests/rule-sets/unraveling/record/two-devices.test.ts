import { expect, test } from 'vitest';
import { clashesOf } from '@/chronicle/clashes/clashes';
import { addPeople } from '@/chronicle/people/entries';
import { openScene } from '@/chronicle/time/scene-entries';
import { enterResults, startUnraveling } from '@/rule-sets/unraveling/record/entries';
import { resolveStart } from '@/rule-sets/unraveling/record/resolve-start';
import { spellWithId, standingOf } from '@/rule-sets/unraveling/record/spells';
import { fork, sync } from '../../../support/devices';
import { newScript } from '../../../support/random-play';

test.each([
  ['equal results count once', { Ann: 2 }, { Ann: 2 }, 2, 0],
  ['so do equal ones that unravel it', { Ann: 4 }, { Ann: 4 }, 4, 0],
  ['different results clash', { Ann: 2 }, { Ann: 1 }, 2, 1],
  ['a draw that repeats one result adds the rest', { Ann: 2 }, { Ann: 2, Bo: 1 }, 3, 0],
  ['a draw that differs in one result adds the rest, and clashes', { Ann: 2 }, { Ann: 0, Bo: 1 }, 3, 1],
])('entered on two devices, %s', (_, first, second, total, clashes) => {
  const laptop = newScript(1, undefined, 'laptop');
  const scene = laptop.recordEntry(openScene, { name: 'Hall', mode: 'turns' });
  laptop.recordEntry(addPeople, {
    scene,
    people: ['Ann', 'Bo'].map((name) => ({ name, traits: { kind: 'sleeper' } })),
  });
  const spell = laptop.recordResolved(startUnraveling, resolveStart({ scene, potency: 3 }, laptop.state));
  const phone = fork(laptop, 'phone', 1);
  const enter = (s, scores: object) =>
    s.recordEntry(enterResults, {
      results: Object.entries(scores).map(([name, successes]) => ({
        spell,
        sleeper: s.person(name),
        ordinal: 1,
        successes,
      })),
    });
  enter(laptop, first);
  enter(phone, second);
  sync(laptop, phone);
  const { state, journal } = laptop;
  expect([standingOf(state, spellWithId(state, spell)!).total, clashesOf(journal).length]).toEqual([total, clashes]);
});
