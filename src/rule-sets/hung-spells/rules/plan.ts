// Hanging a spell: what it takes, what it costs, and how long it waits.
import { MINUTE, secondsInWords, type Duration } from '@/basics/duration';
import { heldTo, sumOf } from '@/basics/numbers';
import { sum, workings, type Receipt, type Sum } from '@/basics/receipt';
import { lasting, ruled, rulingsThatChanged, turnSeconds, type Rulings } from '@/basics/rulings';
import { capitalised } from '@/basics/words';
import { PARADOX_RATES, paradoxAt } from '@/rule-sets/ascension/rules/paradox';
import { sphereLevels, type Spheres } from '@/rule-sets/ascension/rules/spheres';
import { hangCost, hangDecay, hangDecayLength, hangDifficulty, hangQuick } from './rulings';
import type { Trigger } from './triggers';

/** The Sphere that hangs a spell, and takes one down. */
export const HANGING_PRIME = { prime: 3 };
export const MOST_EXTRA_QUINTESSENCE = 3;
export const PREPARATIONS = ['full', 'five minutes', 'one turn'] as const;
export const FULL_PREPARATION = 30 * MINUTE;
export type Preparation = (typeof PREPARATIONS)[number];
const QUICK_PENALTY: Record<Preparation, number> = { full: 0, 'five minutes': 1, 'one turn': 3 };

interface PlanInput {
  spheres: Spheres;
  triggerSpheres?: Spheres;
  vulgar: boolean;
  anchored?: boolean;
  preparation?: Preparation;
  extraQuintessence?: number;
}

/** Merges sets of Spheres, keeping the higher level where two meet. */
export function highestOfEach(all: readonly (Spheres | undefined)[]): Spheres {
  const levels = all.flatMap((spheres = {}) => sphereLevels(spheres)).sort((a, b) => a.level - b.level);
  return Object.fromEntries(levels.map(({ sphere, level }) => [sphere, level]));
}

export const triggerSpheresOf = (triggers: readonly Trigger[]): Spheres =>
  highestOfEach(triggers.map(({ needs }) => needs));

/** Every Sphere that a spell works by, its triggers' included. */
export const spheresUsed = ({ spheres, triggers }: { spheres?: Spheres; triggers: readonly Trigger[] }): Spheres =>
  highestOfEach([spheres, triggerSpheresOf(triggers)]);

/** An extra point buys a success. */
export const willpowerCost = (extra: boolean): number => 1 + Number(extra);

/** The difficulty that is rolled against. */
export const eased = (baseDifficulty: number, extraQuintessence: number): Sum =>
  sum(
    'difficulty',
    [
      { label: 'Base', value: baseDifficulty },
      { label: 'Quintessence', value: -Math.min(extraQuintessence, MOST_EXTRA_QUINTESSENCE) },
    ],
    (total) => heldTo(total, 3, 10),
  );

function figures(input: PlanInput, rulings: Rulings) {
  const { vulgar, anchored = true, preparation = 'full', extraQuintessence = 0 } = input;
  const own = highestOfEach([input.spheres, input.triggerSpheres]);
  const needs = highestOfEach([own, HANGING_PRIME]);
  const termsOf = (spheres: Spheres) =>
    sphereLevels(spheres).map(({ sphere, level }) => ({ label: capitalised(sphere), value: level }));
  const highest = termsOf(needs).slice(0, 1);
  const level = sumOf(highest.map(({ value }) => value));
  const quick = ruled(rulings, hangQuick) === 'on';

  const base = sum('base difficulty', [
    ...highest,
    vulgar && ruled(rulings, hangDifficulty) === 'by-vulgarity'
      ? { label: 'vulgar', value: 5 }
      : { label: 'hanging', value: 3 },
    { label: 'no anchor', value: anchored ? 0 : 1 },
    { label: preparation, value: quick ? QUICK_PENALTY[preparation] : 0 },
  ]);
  const difficulty = eased(base.result.value, extraQuintessence);
  const price = { one: [{ label: 'Hanging', value: 1 }], highest: termsOf(own).slice(0, 1), sum: termsOf(own) }[
    ruled(rulings, hangCost)
  ];
  const cost = sum('Quintessence', [...price, { label: 'extra', value: extraQuintessence }]);
  const vulgarity = vulgar ? 'witnessed' : 'coincidental';
  return {
    needs,
    baseDifficulty: base.result.value,
    difficulty: difficulty.result.value,
    quintessence: cost.result.value,
    /** What a renewal costs: the extra Quintessence only eased the roll. */
    upkeep: cost.result.value - extraQuintessence,
    paradox: paradoxAt(PARADOX_RATES.cast[vulgarity], level),
    botchParadox: paradoxAt(PARADOX_RATES.botch[vulgarity], level),
    seconds: { full: FULL_PREPARATION, 'five minutes': 5 * MINUTE, 'one turn': ruled(rulings, turnSeconds) }[
      preparation
    ],
    rushed: preparation !== 'full' && !quick,
    sums: [base, ...workings(difficulty, cost)],
  };
}

export function planSpell(input: PlanInput, rulings: Rulings) {
  const { sums, ...plan } = figures(input, rulings);
  const changed = rulingsThatChanged(rulings, [hangQuick, hangDifficulty, hangCost], (these) => ({
    ...figures(input, these),
    sums: [],
  }));
  const receipt: Receipt = { sums, rulings: changed };
  return { ...plan, receipt };
}

export const takedownDifficulty = (baseDifficulty: number): number => Math.min(baseDifficulty, 10);

export const LIFE_BY_SUCCESSES = ['1 turn', '1 scene', '1 day', '1 month', 'permanent'];

/** How long a spell waits before it decays. */
export function lifeOf(successes: number, rulings: Rulings): Duration {
  const words = {
    none: undefined,
    preset: secondsInWords(ruled(rulings, hangDecayLength)),
    'by-successes': LIFE_BY_SUCCESSES[Math.max(successes, 1) - 1],
  }[ruled(rulings, hangDecay)];
  return lasting(words ?? 'permanent', rulings);
}

/** For a receipt: the house rules behind `lifeOf`. */
export const lifeRulings = (successes: number, rulings: Rulings): string[] =>
  rulingsThatChanged(rulings, [hangDecay, hangDecayLength], (these) => lifeOf(successes, these));
