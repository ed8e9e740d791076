import { describe, expect, test } from 'vitest';
import { range } from '@/basics/numbers';
import { concert, lacksForPart } from '@/rule-sets/challenges/rules/concert';
import { runningHindrance, weigh } from '@/rule-sets/challenges/rules/influences';
import { botchParadox, challengeParadox, paradoxTable } from '@/rule-sets/challenges/rules/paradox';
import { power, workingSphere } from '@/rule-sets/challenges/rules/power';
import { ratingNeeded, reach } from '@/rule-sets/challenges/rules/reach';
import { challengeTest, HANDS, standing, throwAgainst } from '@/rule-sets/challenges/rules/test';

describe('a test', () => {
  test.each([
    [{ arete: 2, sphere: 1, helps: 2 }, 2, 0, 'cast', true],
    [{ arete: 4, sphere: 2, hindrances: 5 }, 4, 4, 'throw again', false],
    [{ arete: 3, sphere: 2, willpower: true }, 4, 2, 'cast', true],
    [{ arete: 2, traits: 8, willpower: true, hindrances: 2 }, 12, 12, 'failed', false],
    [{ arete: 1, traits: 3, helps: 4, hindrances: 1 }, 4, 0, 'cast', true],
    [{ arete: 1, sphere: 5, traits: 0 }, 4, 0, 'cast', true],
  ])('%o stands at %i against %i', (challenge, total, opposing, onTie, outbids) => {
    expect(standing(challenge)).toMatchObject({ total, opposing, onTie, outbids });
  });

  test('a retest botches on a lost tie, is thrown again on an even one, and is never overbid', () => {
    const tied = (against: object) => challengeTest({ arete: 3, throw: 'tie', retest: true, ...against }).outcome;
    expect([{ sphere: 4 }, { sphere: 3 }, { sphere: 2 }, { traits: 12 }].map(tied)).toEqual([
      'botch',
      'throw again',
      'cast',
      'botch',
    ]);
    expect(challengeTest({ arete: 9, sphere: 1, throw: 'lose', retest: true }).mayOverbid).toBe(false);
  });

  test('rock blunts scissors, scissors cut paper, and paper wraps rock', () => {
    const throws = HANDS.flatMap((hand) => range(0, 2).map((other) => throwAgainst(hand, () => other)));
    const ending = (result: string) => throws.filter((each) => each.result === result).map(({ hands }) => hands.join());
    expect(ending('win')).toEqual(['rock,scissors', 'paper,rock', 'scissors,paper']);
    expect(ending('tie')).toEqual(['rock,rock', 'paper,paper', 'scissors,scissors']);
  });

  test('influences add up by side, and shared perceptions are vulgar', () => {
    expect(weigh({ time: 2, node: 1, shared: 3, domino: 1 })).toEqual({ helps: 3, hindrances: 4, makesVulgar: true });
    expect(weigh({ shared: 0 }).makesVulgar).toBe(false);
    expect(range(0, 5).map(runningHindrance)).toEqual([0, 0, 1, 1, 2, 2]);
  });

  test('a botch costs Dusk’s figures, and a house rule is named only where it changes them', () => {
    const vulgarities = ['coincidental', 'vulgar', 'witnessed'] as const;
    const under = (rulings) => vulgarities.map((each) => botchParadox(3, each, rulings));
    expect(under({}).map(({ paradox }) => paradox)).toEqual([3, 4, 8]);
    const edited = under({ 'challenge-paradox': { ...challengeParadox.standard, vulgar: { times: 0, plus: 7 } } });
    expect(edited.map(({ paradox }) => paradox)).toEqual([3, 7, 8]);
    expect(edited.map(({ receipt }) => receipt.rulings)).toEqual([[], ['challenge-paradox'], []]);
  });

  test('the botch table follows the house rule', () => {
    const rulings = { 'challenge-paradox': { ...challengeParadox.standard, vulgar: { times: 3, plus: 0 } } };
    expect(paradoxTable.rows[1]).toEqual(['Vulgar', '2', '3', '4', '5', '6']);
    expect(paradoxTable.under?.(rulings).rows[1]).toEqual(['Vulgar', '3', '6', '9', '12', '15']);
  });
});

describe('power', () => {
  test('Forces and Mind change damage, never healing', () => {
    const column = (sphere, key) => range(1, 11).map((rating) => power({ rating, sphere })[key]);
    expect(column('forces', 'damage')).toEqual([1, 2, 2, 3, 5, 7, 9, 11, 13, 21, 21]);
    expect(column('mind', 'damage')).toEqual([0, 0, 0, 1, 3, 5, 7, 9, 11, 19, 19]);
    expect(column('mind', 'healing')).toEqual([0, 1, 1, 2, 4, 6, 8, 10, 12, 20, 20]);
  });

  test.each([
    [{ rating: 1, sphere: 'mind', judgement: 'against' }, '1 round'],
    [{ rating: 7, sphere: 'mind', judgement: 'against' }, '1 year'],
    [{ rating: 6, sphere: 'mind', judgement: 'with' }, 'permanent'],
    [{ rating: 3, sphere: 'life', judgement: 'with' }, '1 day'],
    [{ rating: 1, sphere: 'life', immediate: true }, 'permanent'],
  ] as const)('%o lasts %s', (working, duration) => expect(power(working).duration).toBe(duration));

  test.each([
    ['life', 'vulgar', 'ordinary', true],
    ['prime', 'witnessed', 'ordinary', true],
    ['life', 'coincidental', 'living-body', false],
    ['entropy', 'vulgar', 'ordinary', false],
    ['entropy', 'vulgar', 'living-body', true],
    ['forces', 'witnessed', 'living-body', false],
    ['spirit', 'coincidental', 'spirits', true],
    ['matter', 'coincidental', 'weakness', true],
    ['life', 'coincidental', 'natural-weapons', true],
  ] as const)('%s, %s, %s: aggravated is %s', (sphere, vulgarity, attack, aggravated) => {
    expect(power({ rating: 3, sphere, vulgarity, attack }).aggravated).toBe(aggravated);
  });

  test('Forces does the work, even beside a higher Sphere', () => {
    expect(workingSphere({ correspondence: 4, forces: 2 })).toBe('forces');
    expect(workingSphere({ life: 2, prime: 3 })).toBe('prime');
  });
});

describe('reach', () => {
  test('each Gauntlet and span of years needs the least rating that reaches it', () => {
    expect(range(2, 10).map((gauntlet) => ratingNeeded({ gauntlet }))).toEqual([1, 1, 1, 2, 3, 4, 5, 6, 10]);
    for (const rating of range(1, 9)) {
      const { years, place, link } = reach(rating);
      expect([years, years + 1].map((each) => ratingNeeded({ years: each }))).toEqual([rating, rating + 1]);
      expect([ratingNeeded({ place }), ratingNeeded({ link })]).toEqual([Math.min(rating, 6), Math.min(rating, 6)]);
    }
    expect(ratingNeeded({ years: 5000 })).toBe(10);
  });

  test('the easier of place and link counts, and the hardest of the rest', () => {
    expect(ratingNeeded({ place: 'anywhere on Earth', link: 'kin, or part of the body' })).toBe(1);
    expect(ratingNeeded({ place: 'in view', gauntlet: 7, years: 20 })).toBe(4);
  });
});

describe('a concert', () => {
  const ratings = (...each: number[]) => each.map((rating) => ({ rating }));

  test('peers carry a leader who fails; lackeys and acolytes do not', () => {
    expect(concert({ kind: 'peers', mages: ratings(0, 3), acolytes: 10 }).rating).toBe(5);
    expect(concert({ kind: 'lackeys', mages: ratings(0, 3), acolytes: 10 })).toMatchObject({
      outcome: 'failed',
      rating: 0,
    });
    expect(concert({ kind: 'peers', mages: ratings(0, 0), acolytes: 10 }).rating).toBe(0);
    expect(concert({ kind: 'lackeys', mages: ratings(2, 5, 0, 5), acolytes: 4 }).rating).toBe(4);
  });

  test('each keeps their own Paradox, and trauma needs more of it than there are acolytes', () => {
    const mages = [2, 1].map((ownParadox) => ({ rating: 3, ownParadox, escapes: true }));
    expect(concert({ kind: 'peers', mages }).paradox).toEqual([2, 1]);
    const trauma = (acolytes: number) => concert({ kind: 'peers', mages, acolytes }).acolyteTrauma;
    expect([0, 2, 3].map(trauma)).toEqual([false, true, false]);
  });

  test('all take the botchers’ total unless they escape, and a free botch still botches', () => {
    const mages = [
      { rating: 3, escapes: true },
      { rating: 0, botchParadox: 4 },
      { rating: 0, botchParadox: 2 },
      { rating: 2 },
    ];
    expect(concert({ kind: 'peers', mages }).paradox).toEqual([0, 6, 6, 6]);
    expect(concert({ kind: 'peers', mages: [{ rating: 3 }, { rating: 0, botched: true }] }).outcome).toBe('botch');
  });

  test('a lackey needs only a dot in each Sphere', () => {
    expect(lacksForPart({ forces: 3, prime: 2 }, { forces: 1 }, true)).toEqual({ prime: 1 });
    expect(lacksForPart({ forces: 3, prime: 2 }, { forces: 1 }, false)).toEqual({ forces: 3, prime: 2 });
  });
});
