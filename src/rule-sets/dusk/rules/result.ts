import { sum, type Sum } from '@/basics/receipt';
import { PARADOX_RATES, type Vulgarity } from '@/rule-sets/ascension/rules/paradox';

export const DEGREES = ['botch', 'failure', 'beginning', 'partial', 'success', 'extraordinary'] as const;
export type Degree = (typeof DEGREES)[number];

export const DEGREE_MEANINGS: Record<Degree, string> = {
  botch: 'It ends, and all that was stored is lost.',
  failure: 'Nothing comes of it.',
  beginning: 'It barely shows.',
  partial: 'It works in part, or with a flaw.',
  success: 'It works as meant.',
  extraordinary: 'It does what was meant, further and harder.',
};

/** The Effect takes hold, if only in part. */
export const works = (degree: Degree): boolean => DEGREES.indexOf(degree) >= DEGREES.indexOf('partial');

/** What the successes are measured against. */
export interface Goal {
  required: number;
  /** What the target rolled to resist. */
  resisted?: number;
  /** The Effect cannot turn out better than was asked. */
  allOrNothing?: boolean;
}

export function resultOf(gathered: number, goal: Goal): { successes: number; degree: Degree } {
  const { required, resisted = 0, allOrNothing } = goal;
  const successes = Math.max(0, gathered - resisted);
  const reaches = (halves: number) => 2 * successes >= halves * required;
  if (successes === 0) return { successes, degree: 'failure' };
  if (reaches(2)) return { successes, degree: reaches(3) && !allOrNothing ? 'extraordinary' : 'success' };
  return { successes, degree: reaches(1) ? 'partial' : 'beginning' };
}

interface Ending {
  sphere: number;
  vulgarity: Vulgarity;
  botch?: boolean;
  /** How many Arete rolls were made. */
  rolls?: number;
}

export function paradoxOf({ sphere, vulgarity, botch, rolls = 1 }: Ending): { paradox: number; working: Sum } {
  const rate = PARADOX_RATES[botch ? 'botch' : 'cast'][vulgarity];
  const working = sum('Paradox', [
    { label: rate.times > 1 ? `${rate.times} × Sphere` : 'Sphere', value: rate.times * sphere },
    { label: botch ? `${vulgarity} botch` : vulgarity, value: rate.plus },
    { label: 'later rolls', value: botch ? Math.max(0, rolls - 1) : 0 },
  ]);
  return { paradox: working.result.value, working };
}
