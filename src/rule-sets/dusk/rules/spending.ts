import { sum, type Sum } from '@/basics/receipt';
import { counted } from '@/basics/words';
import { works, type Degree } from './result';

export const FEATS = {
  none: { least: 0, most: 0, scale: 'Plain harm, even a fireball' },
  simple: { least: 1, most: 1, scale: 'Something slight within reach, or defending yourself' },
  standard: { least: 2, most: 2, scale: 'Something slight far off, sensing people, healing yourself' },
  difficult: { least: 3, most: 3, scale: 'Real change far off, swaying feelings, changing your shape' },
  impressive: { least: 4, most: 4, scale: 'Steering someone’s acts, or altering their body a little' },
  mighty: { least: 5, most: 10, scale: 'As big as a wall, a whole personality or a new beast' },
  outlandish: { least: 10, most: 20, scale: 'As big as a car, a knot of people or a great spirit' },
  godlike: { least: 20, most: Infinity, scale: 'A building, a whole city, or your own Pattern for ever' },
} as const;
export type Feat = keyof typeof FEATS;
export const FEAT_IDS = Object.keys(FEATS) as Feat[];

/** The greatest feats are harder too. */
export const isGreat = (feat: Feat): boolean => FEATS[feat].least >= 10;

/** "3", "5–10", "20+". */
export function featCostInWords(feat: Feat): string {
  const { least, most } = FEATS[feat];
  return least === most ? String(least) : `${least}${most === Infinity ? '+' : `–${most}`}`;
}

const ST_CHOICE = "ST's choice";
/** By the successes spent. The last holds for any more. */
export const DURATIONS = ['instant', '1 scene', '1 day', '1 week', '1 month', '6 months', ST_CHOICE];
export const ENCHANTMENTS = ['instant', '1 week', '1 month', '1 year', 'permanent'];

const bought = (ladder: readonly string[], successes: number): string =>
  ladder[Math.min(successes, ladder.length - 1)] ?? '';

export const TIME_REACH = [
  { successes: 1, years: 1 },
  { successes: 2, years: 5 },
  { successes: 3, years: 20 },
  { successes: 4, years: 50 },
  { successes: 5, years: 100 },
  { successes: 6, years: 500 },
  { successes: 10, years: 1000 },
];

export const timeReach = (successes: number): number =>
  TIME_REACH.findLast((step) => step.successes <= successes)?.years ?? 0;

export const DAMAGE_TYPES = ['bashing', 'lethal', 'aggravated'] as const;

/** The successes that go to each use. */
export interface Spending {
  damage?: number;
  targets?: number;
  area?: number;
  duration?: number;
  enchanting?: boolean;
  /** The Sphere that does the damage. */
  sphere?: string;
  aggravated?: boolean;
}

export function spend({ damage = 0, targets = 0, area = 0, duration = 0, enchanting, sphere, aggravated }: Spending) {
  const byNature = sphere === 'mind' ? 'bashing' : 'lethal';
  return {
    cost: damage + targets + area + duration,
    duration: bought(enchanting ? ENCHANTMENTS : DURATIONS, duration),
    levels: 2 * damage + Number(sphere === 'forces' && damage > 0),
    damageType: aggravated ? 'aggravated' : byNature,
  } as const;
}

/**
 * The damage and duration to propose for a result. A partial one keeps its duration, and the successes that it is
 * `short` come off its damage.
 */
export function delivered(degree: Degree, short: number, spending: Spending) {
  const damage = Math.max(0, (spending.damage ?? 0) - (degree === 'partial' ? Math.max(0, short) : 0));
  const { levels, damageType, duration } = spend(
    works(degree) ? { ...spending, damage } : { ...spending, damage: 0, duration: 0 },
  );
  return { levels, damageType, lasts: duration === ST_CHOICE ? 'until the ST ends it' : duration };
}

/** `reach` is the larger of the needs of Range and Time. Any Effect needs one success. */
export function requiredFor(feat: number, spending: Spending, reach = 0): Sum {
  const { damage = 0, targets = 0, area = 0, duration = 0 } = spending;
  const terms = [
    { label: 'Feat', value: feat },
    { label: 'Damage', value: damage },
    { label: 'Targets', value: targets },
    { label: 'Area', value: area },
    { label: spending.enchanting ? 'Enchanting' : 'Duration', value: duration },
  ];
  const total = feat + spend(spending).cost;
  // A sum keeps its first term even if that is 0.
  const required = sum(
    'required',
    terms.slice(
      Math.max(
        0,
        terms.findIndex(({ value }) => value > 0),
      ),
    ),
    () => Math.max(1, total, reach),
  );
  return reach > total ? { ...required, note: 'raised for Range or Time' } : required;
}

/** What the rules leave to the ST in this Effect. */
export function needsSay(required: number, { duration = 0, enchanting }: Spending): string[] {
  const pastAWeek = duration > (enchanting ? ENCHANTMENTS : DURATIONS).indexOf('1 week');
  return [...(required >= 10 ? ['ten or more successes'] : []), ...(pastAWeek ? ['lasting past a week'] : [])];
}

/** What `spare` more successes would buy, if all went to one use. */
export function spareBuys(spare: number, spending: Spending): { damage: string; targets: string; duration: string } {
  const { levels, damageType } = spend({ ...spending, damage: (spending.damage ?? 0) + spare });
  return {
    damage: `${levels} ${damageType}`,
    targets: counted((spending.targets ?? 0) + spare, 'target'),
    duration: spend({ ...spending, duration: (spending.duration ?? 0) + spare }).duration,
  };
}
