import { atLeastNone, range } from '@/basics/numbers';
import { sum, workings, type Receipt } from '@/basics/receipt';
import type { RulesTable } from '@/basics/table';
import type { Vulgarity } from '@/rule-sets/ascension/rules/paradox';
import { sphereLevels, type Sphere, type Spheres } from '@/rule-sets/ascension/rules/spheres';
import { atRating, ratingHeading, reach } from './reach';

type Amount = number | 'any';
type Row = [duration: string, people: Amount, radius: Amount, volume: Amount, pounds: Amount, levels: number];

const ROWS: [Row, ...Row[]] = [
  ['1 round', 1, 1, 1, 1, 0],
  ['1 hour', 1, 5, 5, 5, 1],
  ['1 day', 1, 20, 10, 50, 1],
  ['1 week', 2, 300, 50, 1_000, 2],
  ['1 month', 3, 500, 300, 2_000, 4],
  ['1 year', 4, 1_000, 500, 5_000, 6],
  ['permanent', 5, 5_000, 1_000, 10_000, 8],
  ['permanent', 6, 10_000, 5_000, 50_000, 10],
  ['permanent', 7, 50_000, 10_000, 100_000, 12],
  ['permanent', 'any', 'any', 'any', 'any', 20],
];

export const JUDGEMENTS = ['against', 'neutral', 'with'] as const;
const ROW_SHIFT = { against: -1, neutral: 0, with: 1 };
const DAMAGE_SHIFT: Record<string, number> = { forces: 1, mind: -1 };

/** How the damage is done. */
export const ATTACKS = ['ordinary', 'living-body', 'spirits', 'natural-weapons', 'weakness'] as const;

interface Working {
  rating: number;
  /** The Sphere that does the work. */
  sphere?: Sphere | 'other';
  /** For Mind that steers actions: how it sits with the target's judgement. */
  judgement?: (typeof JUDGEMENTS)[number];
  /** A change that agrees with the thing's nature, such as healing. */
  immediate?: boolean;
  attack?: (typeof ATTACKS)[number];
  vulgarity?: Vulgarity;
}

function isAggravated({ sphere, attack = 'ordinary', vulgarity = 'coincidental' }: Working): boolean {
  if (attack !== 'ordinary' && attack !== 'living-body') return true;
  const bites = sphere === 'life' || sphere === 'prime' || (sphere === 'entropy' && attack === 'living-body');
  return bites && vulgarity !== 'coincidental';
}

/** What an effect of this rating can do. */
export function power(working: Working) {
  const { rating, sphere = 'other', judgement = 'neutral', immediate } = working;
  const [, people, radiusFeet, cubicFeet, pounds, healing] = atRating(ROWS, rating);
  const shift = sphere === 'mind' && !immediate ? ROW_SHIFT[judgement] : 0;
  const damage = sum(
    'damage',
    [
      { label: 'Table', value: healing },
      { label: sphere === 'mind' ? 'Mind' : 'Forces', value: DAMAGE_SHIFT[sphere] ?? 0 },
    ],
    atLeastNone,
  );
  const receipt: Receipt = {
    sums: workings(damage),
    notes: shift === 0 ? [] : [`Steering ${judgement} their judgement: lasts one row ${shift > 0 ? 'more' : 'less'}`],
  };
  return {
    duration: immediate ? 'permanent' : atRating(ROWS, rating + shift)[0],
    people,
    radiusFeet,
    cubicFeet,
    pounds,
    damage: damage.result.value,
    aggravated: isAggravated(working),
    healing,
    ...reach(rating),
    receipt,
  };
}

/** What each of several people takes: all of it, or if it is `split` an even share, with any odd levels going first. */
export const sharesOf = (levels: number, people: number, split: boolean): number[] =>
  range(1, people).map((place) => (split ? Math.floor(levels / people) + Number(place <= levels % people) : levels));

/** The likeliest Sphere to do an effect's work: Forces or Mind if it has one, or else its highest. */
export function workingSphere(spheres: Spheres): Sphere | undefined {
  const used = sphereLevels(spheres).map(({ sphere }) => sphere);
  return used.find((sphere) => sphere in DAMAGE_SHIFT) ?? used[0];
}

export const amountInWords = (amount: number | string): string => amount.toLocaleString('en');

export const powerTable: RulesTable = {
  id: 'challenge-power',
  title: 'Challenge power',
  columns: ['Rating', 'Lasts', 'People', 'Radius, ft', 'Cubic ft', 'Pounds', 'Damage or healing'],
  rows: ROWS.map((cells, row) => [ratingHeading(row + 1), ...cells.map(amountInWords)]),
  note: 'Forces deals 1 more damage, and Mind 1 less. Each person takes it whole, or those in the radius share it. Created Life or Matter goes by pounds. Damage is aggravated from vulgar Life or Prime, vulgar Entropy straight on the living, summoned spirits, a supernatural’s natural weapons, or the victim’s weakness.',
};
