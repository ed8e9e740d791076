import { beforeEach, expect, test } from 'vitest';
import { leavesOf, withLeaf } from '@/basics/leaves';
import { must } from '@/basics/problem';
import { setRuling } from '@/chronicle/chronicle-entries';
import { dataOf } from '@/chronicle/log/journal';
import { entryInWords } from '@/chronicle/log/wording';
import { correctById, correctionSchema, undo } from '@/chronicle/log/write';
import { addPeople, setTrait } from '@/chronicle/people/entries';
import { adjustPools } from '@/chronicle/pools';
import { isInNeed } from '@/chronicle/pools/condition';
import { gains, overspent, spends, suffers } from '@/chronicle/pools/consequences';
import { leftIn, willpowerPool } from '@/chronicle/pools/pool';
import { healthOf } from '@/chronicle/pools/wounds';
import { ELSEWHERE } from '@/chronicle/state';
import { endNight, startNight } from '@/chronicle/time/time-entries';
import { paradoxPool, quintessencePool } from '@/rule-sets/ascension/record/pools';
import { ENGINE } from '../../support/engine';
import { newScript } from '../../support/random-play';

let s, ida, bo;
beforeEach(() => {
  s = newScript();
  const people = [
    { name: 'Ida', traits: { willpower: 5, quintessence: 3, paradox: 2 } },
    { name: 'Bo', traits: { health: 3 } },
  ];
  s.recordEntry(addPeople, { people, scene: ELSEWHERE });
  [ida, bo] = [s.person('Ida'), s.person('Bo')];
});
const bring = (...consequences) => s.recordEntry(adjustPools, { consequences: consequences.flat() });
const left = (pool, person = ida) => leftIn(s.state, person, pool);
const lastLine = () => entryInWords(s.journal, s.journal.entries.at(-1));

test('one entry spends, gains and wounds, says so, and is one Undo', () => {
  bring(
    spends(ida, willpowerPool, 1),
    spends(ida, quintessencePool, 2),
    gains(ida, paradoxPool, 3),
    suffers(bo, 'lethal', 2),
  );
  expect(lastLine()).toBe('Ida −1 Willpower, −2 Quintessence, +3 Paradox; Bo 2 lethal');
  const now = () => [left(willpowerPool), left(quintessencePool), left(paradoxPool), healthOf(s.state, bo).unmarked];
  expect(now()).toEqual([4, 1, 5, 1]);
  must(s.tryAction(undo));
  expect(now()).toEqual([5, 3, 2, 3]);
});

test('a crowd that fares alike is named together', () => {
  const crowd = ['A', 'B', 'C', 'D', 'E'];
  s.recordEntry(addPeople, { people: crowd.map((name) => ({ name, traits: {} })), scene: ELSEWHERE });
  bring(spends(ida, willpowerPool, 1), ...crowd.map((name) => suffers(s.person(name), 'lethal', 1)));
  expect(lastLine()).toBe('Ida −1 Willpower; A, B, C and 2 more 1 lethal each');
});

test('overspending is a warning, and the pool then reads 0', () => {
  const costs = [...spends(ida, willpowerPool, 4), ...spends(ida, willpowerPool, 2), ...spends(bo, willpowerPool, 9)];
  expect(overspent(s.state, ENGINE.sets, costs)).toEqual(['Ida has 5 Willpower left, and would spend 6.']);
  expect(isInNeed(ENGINE, s.state, ida)).toBe(false);
  bring(costs);
  expect([left(willpowerPool), isInNeed(ENGINE, s.state, ida)]).toEqual([0, true]);
  bring(gains(ida, willpowerPool, 1));
  expect(left(willpowerPool)).toBe(1);
});

test('Quintessence may go above the sheet, and Willpower may not', () => {
  bring(gains(ida, quintessencePool, 4), gains(ida, willpowerPool, 4));
  expect([left(quintessencePool), left(willpowerPool)]).toEqual([7, 5]);
});

test('a new figure on the sheet keeps what was spent, and what Paradox has come to', () => {
  bring(spends(ida, willpowerPool, 2), gains(ida, paradoxPool, 1));
  s.recordEntry(setTrait, { person: ida, trait: 'willpower', value: 8 });
  s.recordEntry(setTrait, { person: ida, trait: 'paradox', value: 0 });
  expect([left(willpowerPool), left(paradoxPool)]).toEqual([6, 3]);
});

test('with no figure, or with counting off, spending is logged and not deducted', () => {
  bring(spends(bo, willpowerPool, 1));
  expect([lastLine(), left(willpowerPool, bo)]).toEqual(['Bo −1 Willpower', undefined]);
  s.recordEntry(setRuling, { ruling: willpowerPool.counted.id, value: false });
  bring(spends(ida, willpowerPool, 2));
  expect([lastLine(), left(willpowerPool)]).toEqual(['Ida −2 Willpower', undefined]);
  s.recordEntry(setRuling, { ruling: willpowerPool.counted.id, value: true });
  expect(left(willpowerPool)).toBe(5);
});

test('boxes are marked worst first, and healing takes off the kind that is picked', () => {
  bring(suffers(bo, 'bashing', 2), suffers(bo, 'aggravated', 1), suffers(bo, 'lethal', 2));
  expect(healthOf(s.state, bo)).toMatchObject({ boxes: ['aggravated', 'lethal', 'lethal'], over: 2, down: true });
  bring(suffers(bo, 'lethal', -5), suffers(bo, 'bashing', -1));
  expect(healthOf(s.state, bo)).toMatchObject({ boxes: ['aggravated', 'bashing', undefined], over: 0, down: false });
  expect(healthOf(s.state, ida).unmarked).toBe(7);
});

test('a consequence is corrected from the Log under its pool’s name', () => {
  const id = bring(spends(ida, willpowerPool, 3));
  const entry = s.journal.entries.at(-1);
  const amount = leavesOf(correctionSchema(s.journal, entry), entry.data).find(({ value }) => value === -3)!;
  expect(amount.schema.spec?.label).toBe('Willpower');
  must(s.tryAction(correctById(id, withLeaf(dataOf(s.journal, entry), amount.path, -1))));
  expect(left(willpowerPool)).toBe(4);
});

test('a new night gives back only what was asked, and only to those ticked', () => {
  const night = (refill) => {
    s.recordEntry(endNight, {});
    s.recordEntry(startNight, { passed: 0, end: [], keep: [], refill });
  };
  bring(
    spends(ida, willpowerPool, 2),
    spends(ida, quintessencePool, 1),
    suffers(bo, 'bashing', 1),
    suffers(bo, 'lethal', 1),
  );
  night({ pools: ['willpower'], wounds: ['bashing'], people: [bo] });
  expect([left(willpowerPool), healthOf(s.state, bo).wounds]).toEqual([3, { lethal: 1 }]);
  night({ pools: ['willpower'], wounds: [] });
  expect([left(willpowerPool), left(quintessencePool)]).toEqual([5, 2]);
  expect(lastLine()).toContain('Willpower, for everyone');
});
