import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ladderTable, parseCards } from '@/rule-sets/awakening/rules/card-test';
import { disbelief, SIGHTS } from '@/rule-sets/unraveling/rules/disbelief';
import { playStory } from '../story';

/** The rule played one minute and one test at a time. */
function plainly(potency: number, shared: boolean, events, now: number) {
  const tests: { at: number; sleeper: string; successes?: number }[] = [];
  const next = new Map<string, number>();
  let offstage = false;
  const totalAt = (time: number) => {
    const of = (name: string) =>
      tests
        .filter(({ at, sleeper }) => at <= time && sleeper === name)
        .reduce((all, each) => all + (each.successes ?? 0), 0);
    return shared ? of('Ann') + of('Bo') : Math.max(of('Ann'), of('Bo'));
  };
  const end = () => tests.map(({ at }) => at).find((at) => totalAt(at) > potency);
  const fallDue = (time: number) => {
    for (const [sleeper] of [...next].filter(([, at]) => at === time)) {
      tests.push({ at: time, sleeper, successes: offstage ? 1 : undefined });
      next.set(sleeper, time + 600);
    }
  };
  for (let time = 0; time <= now && end() === undefined; time += 60) {
    fallDue(time);
    for (const event of events.filter(({ at }) => at === time)) {
      if (end() !== undefined) break;
      if (!('sleeper' in event)) offstage = event.type === 'offstage';
      else if (event.type === 'test') {
        const owed = tests.find(({ sleeper, successes }) => sleeper === event.sleeper && successes === undefined);
        if (owed) owed.successes = event.successes;
      } else if (event.type === 'leaves') next.delete(event.sleeper);
      else if (!next.has(event.sleeper)) {
        const last = tests.findLast(({ sleeper }) => sleeper === event.sleeper)?.at ?? -600;
        next.set(event.sleeper, Math.max(last + 600, offstage ? time + 600 : time));
      }
      fallDue(time);
    }
  }
  const due = tests.filter(({ successes }) => successes === undefined && end() === undefined);
  return {
    total: totalAt(end() ?? now),
    unravelledAt: end() ?? null,
    due: due
      .map(({ at, sleeper }) => ({ at, sleeper }))
      .sort((a, b) => a.at - b.at || a.sleeper.localeCompare(b.sleeper)),
  };
}

test('runs of tests give what playing each minute gives', () => {
  const at = fc.nat(30).map((step) => step * 120);
  const sleeper = fc.constantFrom('Ann', 'Bo');
  const event = fc.oneof(
    fc.record({ at, type: fc.constantFrom('offstage', 'onstage') }),
    fc.record({ at, sleeper, type: fc.constantFrom('sees', 'sees', 'leaves') }),
    fc.record({ at, sleeper, type: fc.constant('test'), successes: fc.nat(3) }),
  );
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 8 }),
      fc.boolean(),
      fc.array(event, { minLength: 4, maxLength: 25 }),
      (potency, shared, some) => {
        const events = some.toSorted((a, b) => a.at - b.at);
        const rulings = { 'unravel-total': shared ? 'shared' : 'per-sleeper' };
        expect(playStory({ potency, now: 4800, events, rulings })).toEqual(plainly(potency, shared, events, 4800));
      },
    ),
    { seed: 2027, numRuns: 1500 },
  );
});

test('only vulgar or improbable magic stirs Disbelief, and afterwards it is the ST’s call', () => {
  expect(SIGHTS.map((sight) => disbelief(sight, true).triggered)).toEqual(['yes', 'yes', 'no', 'no', 'no']);
  expect(SIGHTS.map((sight) => disbelief(sight, false).triggered)).toEqual(['st-call', 'st-call', 'no', 'no', 'no']);
});

test('the card test’s chart follows the ladder in use', () => {
  expect(ladderTable.rows).toEqual([['Pool + card', '10', '15', '20', '25', '30']]);
  expect(ladderTable.under?.({ 'card-ladder': [8, 3] }).rows).toEqual([['Pool + card', '8', '11', '14', '17', '20']]);
});

test.each([
  ['a', [1]],
  ['10, Ace', [10, 1]],
  ['７', [7]],
  ['１０，Ａ', [10, 1]],
  ['١٠، ٤', [10, 4]],
  ['10', 'second-card'],
  ['7 3', 'one-card'],
  ['11', 'unknown-card'],
  ['K', 'unknown-card'],
])('the cards “%s” read as %s', (text, cards) => {
  const read = parseCards(text);
  expect(read.ok ? read.value : read.problem.code).toEqual(cards);
});
