import { flag } from '@/basics/fields';
import { sum, type Receipt } from '@/basics/receipt';
import { defineRuling, ruled, rulingsThatChanged, type Rulings } from '@/basics/rulings';
import { ruledTable } from '@/basics/table';
import { capitalised } from '@/basics/words';

export const RANKS = ['novice', 'seasoned', 'veteran', 'heroic', 'legendary'] as const;
type Rank = (typeof RANKS)[number];

export const noviceCard = defineRuling({
  id: 'novice-card',
  title: 'A card for Novice',
  reason:
    'Each Rank is worth a card, and the source does not say whether Novice is one. If it is, a Novice draws 6; if not, everyone draws one fewer.',
  schema: flag('Novice counts as a Rank'),
  standard: true,
});

interface Draw {
  rank: Rank;
  /** How many Extra Power edges the sorcerer has. */
  extraPower: number;
  spellRank: Rank;
  known: boolean;
}

export function drawSize(draw: Draw, rulings: Rulings): { cards: number; receipt: Receipt } {
  const total = (under: Rulings) =>
    sum(
      'draw',
      [
        { label: 'Base', value: 5 },
        { label: capitalised(draw.rank), value: RANKS.indexOf(draw.rank) + Number(ruled(under, noviceCard)) },
        { label: 'Extra Power', value: draw.extraPower },
        { label: `${capitalised(draw.spellRank)} spell`, value: -RANKS.indexOf(draw.spellRank) },
        { label: 'not known', value: draw.known ? 0 : -1 },
      ],
      (cards) => Math.max(1, cards),
    );
  const cards = (under: Rulings) => total(under).result.value;
  return {
    cards: cards(rulings),
    receipt: { sums: [total(rulings)], rulings: rulingsThatChanged(rulings, [noviceCard], cards) },
  };
}

export const drawTable = ruledTable((rulings) => ({
  id: 'sorcery-draw',
  title: 'Cards to draw',
  columns: ['Sorcerer', ...RANKS.map((rank) => `${capitalised(rank)} spell`)],
  rows: RANKS.map((rank) => [
    capitalised(rank),
    ...RANKS.map((spellRank) => String(drawSize({ rank, spellRank, extraPower: 0, known: true }, rulings).cards)),
  ]),
  note: 'One more for each Extra Power edge, one fewer for a spell that is not known, and never fewer than one.',
}));
