// One mage's test, alone or in a concert: from what is declared to its outcome, and what it costs whom.
import { whole } from '@/basics/fields';
import { joinReceipts } from '@/basics/receipt';
import { lastWord, type Overrides, type Resolution } from '@/basics/resolution';
import { traitOf } from '@/chronicle/people/traits';
import { spends, type Consequence } from '@/chronicle/pools/consequences';
import { leftIn, willpowerPool } from '@/chronicle/pools/pool';
import type { Chronicle } from '@/chronicle/state';
import { effectsCastBy, secondsSinceCoincidence } from '@/rule-sets/ascension/record/casts';
import { quintessencePool } from '@/rule-sets/ascension/record/pools';
import type { Vulgarity } from '@/rule-sets/ascension/rules/paradox';
import { sphereLevels, type Spheres } from '@/rule-sets/ascension/rules/spheres';
import { DOMINO_SECONDS, QUINTESSENCE_COST, runningHindrance, weigh } from '@/rule-sets/challenges/rules/influences';
import { botchParadox } from '@/rule-sets/challenges/rules/paradox';
import { challengeTest, loserOf, standing, type Category } from '@/rule-sets/challenges/rules/test';
import { outcomeField, paradoxField, type Part, type Thrown } from './fields';
import { traitPools } from './pools';

export const testResults = { traits: whole('Traits', 0, 99), outcome: outcomeField, paradox: paradoxField };

export interface TestInputs {
  mage?: string;
  arete?: number;
  spheres?: Spheres;
  vulgarity?: Vulgarity;
  willpower?: boolean;
  bid?: Category;
  resisted?: boolean;
  target?: string;
  /** The influences that the ST has ticked or unticked, over those that Skein ticks. */
  ticked?: Readonly<Record<string, number>>;
  throws?: readonly Thrown[];
  /** The retest that has been called for, thrown or not. */
  retest?: Thrown['retest'];
  /** In a concert, the test before this one. The same target meets every mage with the same Traits. */
  before?: Part['test'];
}

export const dominoHangsOver = (state: Chronicle, mage: string | undefined): boolean =>
  mage !== undefined && secondsSinceCoincidence(state, mage) <= DOMINO_SECONDS;

function influencesOn({ mage, ticked = {}, vulgarity: declared = 'coincidental' }: TestInputs, state: Chronicle) {
  const running = mage === undefined ? [] : effectsCastBy(state, mage);
  const vulgarity = declared === 'coincidental' && weigh(ticked).makesVulgar ? 'vulgar' : declared;
  const domino = Number(vulgarity === 'coincidental' && dominoHangsOver(state, mage));
  const all = Object.entries({ running: runningHindrance(running.length), domino, ...ticked });
  const counts = Object.fromEntries(all.filter(([, count]) => count > 0));
  const notes = vulgarity === declared ? [] : ['Shared perceptions make it vulgar'];
  return { ...weigh(counts), counts, running, vulgarity, notes };
}

function traitsLeft({ target, bid = 'mental', before }: TestInputs, state: Chronicle): number | undefined {
  if (before?.resisted && before.resisted.target === target && before.bid === bid) return before.resisted.traits;
  return leftIn(state, target, traitPools[bid]) ?? traitOf(state.people[target ?? ''], traitPools[bid].figure);
}

/** What a test spends and loses, Paradox aside. With no `outcome`, what was spent before the throw. */
export function costsOf(
  mage: string | undefined,
  {
    willpower,
    influences,
    bid,
    resisted,
  }: Pick<Part['test'], 'willpower' | 'influences' | 'bid'> & { resisted?: { target?: string } },
  outcome: Part['outcome'] | undefined,
): Consequence[] {
  const loser = outcome && loserOf(outcome, resisted !== undefined);
  return [
    ...spends(mage, willpowerPool, Number(willpower)),
    ...spends(mage, quintessencePool, influences.quintessence ? QUINTESSENCE_COST : 0),
    ...(loser ? spends(loser === 'mage' ? mage : resisted?.target, traitPools[bid], 1) : []),
  ];
}

export function resolveTest(inputs: TestInputs, overrides: Overrides<typeof testResults>, state: Chronicle) {
  const { mage, arete, spheres = {}, willpower = false, bid = 'mental', resisted = false, target } = inputs;
  const word = lastWord(testResults, overrides);
  const influences = influencesOn(inputs, state);
  const { helps, hindrances, vulgarity, counts } = influences;
  const sphere = sphereLevels(spheres)[0]?.level;
  const traits = resisted ? word.on('traits', traitsLeft(inputs, state)) : undefined;
  const challenge =
    arete === undefined || sphere === undefined || (resisted && traits === undefined)
      ? undefined
      : { arete, sphere, traits, willpower, helps, hindrances };
  const stands = challenge && standing(challenge);

  function throwFor(retest: Thrown['retest']) {
    const last = inputs.throws?.findLast((each) => each.retest === retest);
    return (
      challenge && last && { last, ...challengeTest({ ...challenge, throw: last.result, retest: Boolean(retest) }) }
    );
  }
  // A retest stands only while the first throw is a failure, which a change to the totals can undo.
  const first = throwFor(undefined);
  const retest = first?.outcome === 'failed' ? inputs.retest : undefined;
  const thrown = retest ? throwFor(retest) : first;
  const throws = (inputs.throws ?? []).filter((each) => each.retest === undefined || each.retest === retest);
  const outcome = thrown && thrown.outcome !== 'throw again' ? word.on('outcome', thrown.outcome) : undefined;
  const botch =
    outcome === 'botch' && sphere !== undefined ? botchParadox(sphere, vulgarity, state.rulings) : undefined;
  const paradox = word.on('paradox', botch?.paradox ?? 0);

  const receipt = joinReceipts(stands?.receipt ?? {}, botch?.receipt ?? {}, {
    notes: influences.notes,
    overrides: word.overridden(),
  });
  const against = traits === undefined ? undefined : { target, traits };
  const declared = { willpower, bid, resisted: against, influences: counts };
  const test = challenge && { ...declared, arete: challenge.arete, throws };
  const rating = outcome === 'cast' && stands ? stands.rating : 0;
  const unfit = retest === 'overbid' && stands?.outbids === false;
  const resolution: Resolution<Part, typeof testResults> = {
    data: test && outcome && { test, vulgarity, outcome, rating, paradox, receipt },
    computed: word.computed,
    receipt,
    warnings: unfit ? [`Overbidding needs a total of ${2 * stands.opposing}, not ${stands.total}.`] : [],
  };
  const mayRetest = outcome === 'failed' && thrown?.outcome === 'failed';
  return {
    ...resolution,
    influences,
    stands,
    retest,
    throws,
    thrown,
    outcome,
    paradox,
    mayRetest,
    mayOverbid: mayRetest && thrown.mayOverbid,
    loser: outcome && loserOf(outcome, resisted),
    consequences: costsOf(mage, declared, outcome),
  };
}

export type TestResolution = ReturnType<typeof resolveTest>;

/** The throws with one more, which takes the place of the last unless that called for another. */
export const withThrow = ({ throws, thrown, retest }: TestResolution, next: Omit<Thrown, 'retest'>): Thrown[] => [
  ...throws.filter((each) => thrown?.outcome === 'throw again' || each !== thrown?.last),
  { ...next, retest },
];
