import * as v from 'valibot';
import { field, inBounds } from '@/basics/fields';
import { heldTo, sumOf } from '@/basics/numbers';
import { ok, refuse } from '@/basics/problem';
import type { Random } from '@/basics/random';
import { sum, workings, type Receipt } from '@/basics/receipt';
import type { RulesTable } from '@/basics/table';
import { capitalised, plainDigits } from '@/basics/words';

/** Each takes two totals, from 2 up; the last takes all that are left. */
export const BACKLASHES = [
  'grounded out',
  'dazed',
  'exhaustion',
  'wound',
  'minor temporary',
  'major temporary',
  'minor permanent',
  'major permanent',
] as const;
export type Backlash = (typeof BACKLASHES)[number];

interface Harm {
  effect: string;
  /** What stays on the sorcerer until the ST clears it. */
  mark?: string;
  shaken?: boolean;
  /** The ST says what shape it takes. */
  transforms?: boolean;
}

const transformation = (size: string, effect: string): Harm => ({
  effect: `Counts as a ${size} Hindrance. ${effect}`,
  mark: `${capitalised(size)} transformation`,
  transforms: true,
});

export const HARMS: Record<Backlash, Harm> = {
  'grounded out': { effect: 'Odd things happen close by, and hurt nobody.' },
  dazed: { effect: 'Shaken.', shaken: true },
  exhaustion: { effect: 'Shaken, with one level of Fatigue.', mark: 'Fatigue', shaken: true },
  wound: { effect: 'One Wound.', mark: 'Wound' },
  'minor temporary': transformation('minor', 'Mends like a wound, on Spirit rolls; Healing is no use.'),
  'major temporary': transformation('major', 'Mends as from Incapacitated, on Spirit rolls; Healing is no use.'),
  'minor permanent': transformation('minor', 'It never mends.'),
  'major permanent': transformation('major', 'It never mends.'),
};

export const backlashTable: RulesTable = {
  id: 'sorcery-backlash',
  title: 'Sorcery backlash',
  columns: ['Total', 'Result', 'Effect'],
  rows: BACKLASHES.map((result, row) => [
    row === BACKLASHES.length - 1 ? `${2 * row + 2}+` : `${2 * row + 2}–${2 * row + 3}`,
    capitalised(result),
    HARMS[result].effect,
  ]),
  note: 'Leftover points or a needed joker bring one roll: 2d6 plus the leftovers. Sixes do not ace.',
};

/** Both faces, or their total alone. */
export const diceSchema: v.GenericSchema<number[]> = v.union([
  v.pipe(v.array(inBounds(1, 6)), v.length(2)),
  v.pipe(v.array(inBounds(2, 12)), v.length(1)),
]);

export const diceField = field<number[]>(diceSchema, {
  label: 'Backlash 2d6',
  control: 'text',
  format: (dice) => dice.join(' '),
  parse(text) {
    const dice = plainDigits(text)
      .split(/[\s,;+、]+/)
      .map((face) => (/^\d+$/.test(face) ? Number(face) : NaN));
    return v.is(diceSchema, dice)
      ? ok(dice)
      : refuse('not-2d6', `“${text}” is not 2d6. Give two faces from 1 to 6, or a total from 2 to 12.`);
  },
});

export const rollBacklash = (random: Random): number[] => [random(1, 6), random(1, 6)];

export function backlashOf(roll: { dice: readonly number[]; unspent: number }): { result: Backlash; receipt: Receipt } {
  const total = sum('backlash', [
    { label: 'Dice', value: sumOf(roll.dice) },
    { label: 'unspent', value: roll.unspent },
  ]);
  const row = heldTo(Math.floor(total.result.value / 2) - 1, 0, BACKLASHES.length - 1);
  return { result: BACKLASHES[row] ?? 'grounded out', receipt: { sums: workings(total) } };
}
