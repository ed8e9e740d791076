import { sumOf } from '@/basics/numbers';
import { sum, workings, type Receipt } from '@/basics/receipt';
import type { RulesTable } from '@/basics/table';
import { sphereLevels, spheresLacking, type Spheres } from '@/rule-sets/ascension/rules/spheres';
import type { Outcome } from './test';

export const CONCERT_KINDS = ['peers', 'lackeys'] as const;
type Kind = (typeof CONCERT_KINDS)[number];

const MINUTES_EACH = 10;
const ACOLYTES_A_POINT = 5;

export interface ConcertMage {
  /** 0 for a mage who did not succeed. */
  rating: number;
  botchParadox?: number;
  /** Needed only for a botch that costs no Paradox. */
  botched?: boolean;
  /** What the ST gave them for a test that was no botch. */
  ownParadox?: number;
  /** Spends a Willpower to escape a botch's Paradox. */
  escapes?: boolean;
}

export const ritualMinutes = (mages: number, acolytes: number): number => MINUTES_EACH * (mages - 1 + acolytes);

/** The leader is the first of `mages`. */
export function concert({
  kind,
  mages,
  acolytes = 0,
}: {
  kind: Kind;
  mages: readonly ConcertMage[];
  acolytes?: number;
}) {
  const [leader = 0, ...others] = mages.map(({ rating }) => rating);
  const botched = mages.some((mage) => mage.botched || (mage.botchParadox ?? 0) > 0);
  const helped = kind === 'peers' ? sumOf(others) : others.filter((rating) => rating > 0).length;
  const succeeded = leader > 0 || (kind === 'peers' && helped > 0);
  const outcome: Outcome = botched ? 'botch' : succeeded ? 'cast' : 'failed';
  const rating = sum('rating', [
    { label: 'Leader', value: leader },
    { label: kind, value: helped },
    { label: 'acolytes', value: Math.floor(acolytes / ACOLYTES_A_POINT) },
  ]);
  const paradoxEach = sumOf(mages.map(({ botchParadox = 0 }) => botchParadox));
  const paradox = mages.map(({ ownParadox = 0, escapes }) => (botched ? (escapes ? 0 : paradoxEach) : ownParadox));
  const receipt: Receipt = {
    sums: outcome === 'cast' ? workings(rating) : [],
    notes: {
      cast: [],
      failed: [kind === 'peers' ? 'No peer succeeded' : 'The leader failed'],
      botch: [`A botch ruins the concert: ${paradoxEach} Paradox for every mage`],
    }[outcome],
  };
  return {
    minutes: ritualMinutes(mages.length, acolytes),
    outcome,
    rating: outcome === 'cast' ? rating.result.value : 0,
    paradoxEach,
    /** What each mage takes, in order. */
    paradox,
    acolyteTrauma: acolytes > 0 && (botched ? paradoxEach : sumOf(paradox)) > acolytes,
    receipt,
  };
}

/** The Spheres that a mage lacks for their part. A lackey needs only some rating in each. */
export const lacksForPart = (needed: Spheres, known: Spheres, lackey: boolean): Spheres =>
  spheresLacking(lackey ? Object.fromEntries(sphereLevels(needed).map(({ sphere }) => [sphere, 1])) : needed, known);

export const CONCERT_PARTS = {
  peers: 'The full Spheres, in the leader’s paradigm',
  lackeys: 'A dot in each Sphere, or the full Spheres in another paradigm',
};

export const concertTable: RulesTable = {
  id: 'challenge-concert',
  title: 'Acting in concert',
  columns: ['Part', 'Who', 'Adds to the rating'],
  rows: [
    ['Peer', CONCERT_PARTS.peers, 'Their own, on a success'],
    ['Lackey', CONCERT_PARTS.lackeys, '1 on a success, if the leader succeeds'],
    ['Acolyte', 'A Sleeper, who is no witness', '1 for each full five'],
  ],
  note: 'Allow 10 minutes for everyone but the leader. After a botch, each mage takes all the botchers’ Paradox or spends a Willpower. More Paradox than acolytes traumatises them all.',
};
