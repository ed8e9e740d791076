import {
  indexOf,
  isJoker,
  rankOf,
  suitOf,
  type Card,
  type CardRank,
  type Natural,
  type Suit,
} from '@/rule-sets/sorcery/rules/cards';

/** Each is 20 across, about the origin. */
const PIPS: Record<Suit, string> = {
  s: 'M0-10C3-5 9-2 9 3c0 5-6 6-8 1c0 3 1 5 3 6h-8c2-1 3-3 3-6c-2 5-8 4-8-1c0-5 6-8 9-13z',
  h: 'M0 10C-3 5-9.5 1-9.5-4.5c0-6 8-7 9.5-.5c1.5-6.5 9.5-5.5 9.5.5C9.5 1 3 5 0 10z',
  d: 'M0-10Q3-4 8 0Q3 4 0 10Q-3 4-8 0Q-3-4 0-10z',
  c: 'M-2-1.5a4.5 4.5 0 1 1 4 0a4.5 4.5 0 1 1-1 5c0 3 1 5.5 3 6.5h-8c2-1 3-3.5 3-6.5a4.5 4.5 0 1 1-1-5z',
};

type Spot = readonly [x: number, y: number];
const middle = (...rows: number[]) => rows.map((y): Spot => [0, y]);
const sides = (...rows: number[]) => rows.flatMap((y) => [-7, 7].map((x): Spot => [x, y]));

const LAYOUTS: Partial<Record<CardRank, Spot[]>> = {
  2: middle(-19, 19),
  3: middle(-19, 0, 19),
  4: sides(-19, 19),
  5: [...sides(-19, 19), ...middle(0)],
  6: sides(-19, 0, 19),
  7: [...sides(-19, 0, 19), ...middle(-9.5)],
  8: [...sides(-19, 0, 19), ...middle(-9.5, 9.5)],
  9: [...sides(-21, -8, 8, 21), ...middle(0)],
  T: [...sides(-21, -7, 7, 21), ...middle(-14, 14)],
};

const HEADGEAR: Partial<Record<CardRank, string>> = {
  K: 'M-9 5l-2-12 6 5 4-5v-2h-2v-2h2v-2h2v2h2v2h-2v2l4 5 6-5-2 12zM-9 6.5h18v2.5h-18z',
  Q: 'M-8 5l-3-11 5 6 1-9 3 8 2-10 2 10 3-8 1 9 5-6-3 11zM-8 6.5h16v2h-16z',
  J: 'M-10 5c-2-8 7-10 12-8c1-5 4-8 9-8c0 5-2 8-6 9c4 1 6 4 4 7zM-9 6.5h17v2h-17z',
};
const JESTERS_CAP =
  'M-11 9c0-8-2-12-7-7c0-11 9-11 13-4c-1-8 1-13 5-16c4 3 6 8 5 16c4-7 13-7 13 4c-5-5-7-1-7 7zM-11 10.5h22v3h-22z';

export const inkOf = (card: Card): string =>
  isJoker(card) ? 'text-blue-ink' : 'hd'.includes(suitOf(card)) ? 'text-red-ink' : 'text-black';

function Pip({ suit, at: [x, y], size }: { suit: Suit; at: Spot; size: number }) {
  return <path d={PIPS[suit]} transform={`translate(${x} ${y}) scale(${size / 20})`} />;
}

function Corner({ card }: { card: Natural }) {
  return (
    <g className={inkOf(card)} fill="currentColor">
      <text x={-23} y={-31} fontSize={16} fontWeight={700} letterSpacing={-1.5} textAnchor="middle">
        {indexOf(card)}
      </text>
      <Pip suit={suitOf(card)} at={[-23.5, -22.5]} size={9.5} />
    </g>
  );
}

function Picture({ card }: { card: Natural }) {
  const suit = suitOf(card);
  const [spots, headgear] = [LAYOUTS[rankOf(card)], HEADGEAR[rankOf(card)]];
  if (spots) {
    return spots.map(([x, y], index) => (
      <g key={index} transform={y > 0 ? 'rotate(180)' : undefined}>
        <Pip suit={suit} at={[x, -Math.abs(y)]} size={spots.length > 6 ? 10 : 12} />
      </g>
    ));
  }
  if (!headgear) return <Pip suit={suit} at={[0, 0]} size={32} />;
  return (
    <>
      <rect
        x={-13.5}
        y={-27}
        width={27}
        height={54}
        rx={3}
        fillOpacity={0.08}
        stroke="currentColor"
        strokeWidth={0.7}
      />
      <path d={headgear} transform="translate(0 -10)" />
      <Pip suit={suit} at={[0, 12]} size={18} />
    </>
  );
}

function Jester() {
  return (
    <g transform="translate(2 2)">
      <path d={JESTERS_CAP} />
      <circle cx={-18} cy={5} r={2.4} />
      <circle cx={18} cy={5} r={2.4} />
      <circle cy={-20} r={2.4} />
    </g>
  );
}

/** A playing card, 66 by 94 pixels. A joker that scores has the card that it stands for in its corners. */
export function CardFace({ card, as }: { card: Card; as?: Natural }) {
  const corner = isJoker(card) ? as : card;
  return (
    <svg
      aria-hidden
      viewBox="-33 -47 66 94"
      fill="currentColor"
      className={`h-23.5 w-16.5 max-w-none rounded-md bg-paper font-serif playing-card ${inkOf(card)}`}
    >
      {isJoker(card) ? <Jester /> : <Picture card={card} />}
      {[0, 180].map((turn) => (
        <g key={turn} transform={`rotate(${turn})`}>
          {corner ? <Corner card={corner} /> : <path d="M-22-42l2 6 6 2-6 2-2 6-2-6-6-2 6-2z" />}
        </g>
      ))}
    </svg>
  );
}
