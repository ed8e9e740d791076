import { atLeastNone, heldTo } from '@/basics/numbers';
import type { Random } from '@/basics/random';
import { sum, workings, type Receipt } from '@/basics/receipt';
import type { RulesTable } from '@/basics/table';

export const THROWS = ['win', 'tie', 'lose'] as const;
type Throw = (typeof THROWS)[number];

/** Each beats the one before it. */
export const HANDS = ['rock', 'paper', 'scissors'] as const;
type Hand = (typeof HANDS)[number];

export const CATEGORIES = ['physical', 'social', 'mental'] as const;
export type Category = (typeof CATEGORIES)[number];

export const OUTCOMES = ['cast', 'failed', 'botch'] as const;
export type Outcome = (typeof OUTCOMES)[number];

const MOST_INFLUENCE = 2;
const RESISTED_ARETE = 4;
const RESISTED_INFLUENCE = 2;

interface Challenge {
  arete: number;
  /** The highest Sphere level, which opposes an unresisted test. */
  sphere?: number;
  /** The target's Traits. Giving them makes the test resisted. */
  traits?: number;
  willpower?: boolean;
  helps?: number;
  hindrances?: number;
}

interface Standing {
  /** Of the effect, if it is cast. */
  rating: number;
  total: number;
  opposing: number;
  onTie: 'cast' | 'failed' | 'throw again';
  /** The mage's total is high enough to overbid a failure. */
  outbids: boolean;
  receipt: Receipt;
}

/** All that is known before the throw. */
export function standing({ arete, sphere = 0, traits, willpower, helps = 0, hindrances = 0 }: Challenge): Standing {
  const resisted = traits !== undefined;
  const own = sum('rating', [
    { label: 'Arete', value: arete },
    { label: 'Willpower', value: willpower ? 1 : 0 },
  ]);
  const net = sum(
    'influence',
    [
      { label: 'Helps', value: helps },
      { label: 'hindrances', value: -hindrances },
    ],
    (total) => heldTo(total, -MOST_INFLUENCE, MOST_INFLUENCE),
  );
  const against = sum(
    'opposing',
    resisted
      ? [
          { label: 'Traits', value: traits },
          { label: 'doubled influence', value: -RESISTED_INFLUENCE * net.result.value },
        ]
      : [
          { label: 'Sphere', value: sphere },
          { label: 'influence', value: -net.result.value },
        ],
    atLeastNone,
  );
  const [rating, opposing] = [own.result.value, against.result.value];
  const total = resisted ? RESISTED_ARETE * rating : rating;
  return {
    rating,
    total,
    opposing,
    onTie: total > opposing ? 'cast' : total < opposing || resisted ? 'failed' : 'throw again',
    outbids: total >= 2 * opposing,
    receipt: {
      sums: workings(own, net, against),
      notes: resisted ? [`Resisted: ${RESISTED_ARETE} × ${rating} = total ${total}`] : [],
    },
  };
}

/** One throw, from the mage's side. `retest` is for a second test after a failure. */
export function challengeTest(challenge: Challenge & { throw: Throw; retest?: boolean }) {
  const { rating, onTie, outbids } = standing(challenge);
  const plain = ({ win: 'cast', tie: onTie, lose: 'failed' } as const)[challenge.throw];
  const outcome: Outcome | 'throw again' = plain === 'failed' && challenge.retest ? 'botch' : plain;
  return { outcome, rating: outcome === 'cast' ? rating : 0, mayOverbid: outcome === 'failed' && outbids };
}

/** Who loses the Trait that was bid. Nobody does, when an unresisted spell is cast. */
export const loserOf = (outcome: Outcome, resisted: boolean): 'mage' | 'target' | undefined =>
  outcome !== 'cast' ? 'mage' : resisted ? 'target' : undefined;

/** Throws the other hand against the one that the mage shows. */
export function throwAgainst(hand: Hand, random: Random): { result: Throw; hands: [mage: Hand, other: Hand] } {
  const other = random(0, 2);
  const lead = (HANDS.indexOf(hand) - other + 3) % 3;
  return { result: lead === 0 ? 'tie' : lead === 1 ? 'win' : 'lose', hands: [hand, HANDS[other] ?? hand] };
}

export const testTable: RulesTable = {
  id: 'challenge-test',
  title: 'Challenge totals',
  columns: ['Test', 'Mage', 'Opposing', 'Tie, with equal totals'],
  rows: [
    ['Unresisted', 'Arete', 'Sphere − influence', 'Throw again'],
    ['Resisted', '4 × Arete', 'Target’s Traits − 2 × influence', 'The spell fails'],
  ],
  note: 'A tie goes to the higher total. With twice the opposing total, a mage may overbid a failure. A failed retest botches.',
};
