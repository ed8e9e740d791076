import { LONGEST, parseDuration, secondsInWords, type Duration } from '@/basics/duration';
import { choice, flag } from '@/basics/fields';
import { sum, type Receipt } from '@/basics/receipt';
import { defineRuling, ruled, rulingsThatChanged, turnSeconds, type Rulings } from '@/basics/rulings';
import { ruledTable } from '@/basics/table';
import { capitalised, counted } from '@/basics/words';
import type { Card } from './cards';
import { HANDS, readHand, type Hand, type Reading } from './hands';

export const aceIsFace = defineRuling({
  id: 'ace-is-face',
  title: 'Aces in a face pair',
  reason: 'A face pair may mean jacks or better, or only the cards with faces. A pair of aces is worth 3 points, or 2.',
  schema: flag('A pair of aces is a face pair'),
  standard: true,
});

export const topHands = defineRuling({
  id: 'top-hands',
  title: 'The two best hands',
  reason: 'As written they give 10 points, and the leftovers make them more dangerous to draw than a full house.',
  schema: choice('Five of a kind and a straight flush', ['as-flush', 'as-full-house'], {
    'as-flush': 'Give 10 points',
    'as-full-house': 'Are automatic',
  }),
  standard: 'as-flush',
});

type Worth = readonly [points: number | 'automatic', bonuses: number];

const CHART: Record<Hand, Worth> = {
  nothing: [0, 0],
  'ace high': [1, 0],
  pair: [2, 0],
  'face pair': [3, 0],
  'two pair': [4, 0],
  'three of a kind': [5, 0],
  straight: [6, 0],
  flush: [10, 0],
  'full house': ['automatic', 1],
  'four of a kind': ['automatic', 2],
  'five of a kind': [10, 3],
  'straight flush': [10, 4],
};

function worthOf(hand: Hand, rulings: Rulings): Worth {
  const [points, bonuses] = CHART[hand];
  return [bonuses > 0 && ruled(rulings, topHands) === 'as-full-house' ? 'automatic' : points, bonuses];
}

export const handTable = ruledTable((rulings) => ({
  id: 'sorcery-hands',
  title: 'Sorcery hands',
  columns: ['Hand', 'Power points', 'Bonuses'],
  rows: HANDS.map((hand) => {
    const [points, bonuses] = worthOf(hand, rulings);
    return [capitalised(hand), String(points), bonuses > 0 ? String(bonuses) : '–'];
  }),
  note: `The hand is the best that the cards can make: lower rows win. A face pair is ${ruled(rulings, aceIsFace) ? 'jacks or better' : 'jacks, queens or kings'}. A bonus is a doubled duration, one more target or a raise.`,
}));

export interface Price {
  cost: number;
  /** The most power that the spell can take. */
  maxCost?: number;
}

/** Whether a hand pays for the spell, and if so whether a Spellcasting roll follows. */
export const PAYS = ['roll', 'automatic', 'short'] as const;
type Pays = (typeof PAYS)[number];

export interface Casting extends Reading {
  pays: Pays;
  automatic: boolean;
  /** The hand pays for the spell. Unless it is automatic, the Spellcasting roll is still to come. */
  cast: boolean;
  points: number;
  spent: number;
  unspent: number;
  bonuses: number;
  backlash: boolean;
}

export const backlashes = (unspent: number, usesJoker: boolean): boolean => unspent > 0 || usesJoker;

export function spend(reading: Reading, { cost, maxCost = cost }: Price, rulings: Rulings, called?: Pays): Casting {
  const [worth, bonuses] = worthOf(reading.hand, rulings);
  const pays = called ?? (worth === 'automatic' ? worth : worth >= cost ? 'roll' : 'short');
  const [automatic, cast] = [pays === 'automatic', pays !== 'short'];
  const points = automatic || worth === 'automatic' ? 0 : worth;
  const spent = cast ? Math.min(points, Math.max(cost, maxCost)) : 0;
  const unspent = points - spent;
  const backlash = backlashes(unspent, reading.usesJoker);
  return { ...reading, pays, automatic, cast, points, spent, unspent, bonuses: cast ? bonuses : 0, backlash };
}

/** `hand` and `pays` are for the ST's overrides, so that what follows from them is still worked out. */
export function castSpell(
  spell: Price & { cards: readonly Card[]; hand?: Hand; pays?: Pays },
  rulings: Rulings,
): Casting & { receipt: Receipt } {
  const judge = (under: Rulings) => {
    const { hand, usesJoker } = readHand(spell.cards, ruled(under, aceIsFace));
    return spend({ hand: spell.hand ?? hand, usesJoker }, spell, under, spell.pays);
  };
  const casting = judge(rulings);
  const { hand, automatic, points, spent } = casting;
  const paid = Math.min(spell.cost, spent);
  const terms = [
    { label: capitalised(hand), value: points },
    { label: 'cost', value: -paid },
    { label: 'soaked up', value: paid - spent },
  ];
  return {
    ...casting,
    receipt: {
      sums: spent > 0 ? [sum('unspent', terms)] : [],
      notes: [
        ...(automatic ? ['No roll is needed, at any cost.'] : []),
        ...(!automatic && points < spell.cost
          ? [`${counted(points, 'point')} cannot pay a cost of ${spell.cost}.`]
          : []),
        ...(casting.usesJoker ? ['The hand needs a joker, which brings backlash.'] : []),
      ],
      rulings: rulingsThatChanged(rulings, [aceIsFace, topHands], judge),
    },
  };
}

export const BONUSES = ['duration', 'target', 'raise'] as const;
export type Bonus = (typeof BONUSES)[number];

export const countOf = (bonuses: readonly Bonus[], bonus: Bonus): number =>
  bonuses.filter((each) => each === bonus).length;

/** Multiplied in its own units. One that no clock measures stays as it is. */
export function prolongedBy(duration: Duration, factor: number, rulings: Rulings): Duration {
  if (factor === 1 || typeof duration.ends !== 'number') return duration;
  const words = duration.words.replace(/[\d.]+/g, (count) => String(Number(count) * factor));
  const read = parseDuration(words, ruled(rulings, turnSeconds));
  return read.ok ? read.value : { words: secondsInWords(LONGEST), ends: LONGEST };
}

/** Doubled once for each bonus spent on it. */
export const prolonged = (duration: Duration, bonuses: readonly Bonus[], rulings: Rulings): Duration =>
  prolongedBy(duration, 2 ** countOf(bonuses, 'duration'), rulings);
