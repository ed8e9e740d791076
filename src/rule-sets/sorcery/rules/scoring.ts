// Which cards make the hand, for showing it. The evaluator has already said what the hand is.
import {
  CARD_RANKS,
  isJoker,
  NATURALS,
  rankOf,
  suitOf,
  SUITS,
  type Card,
  type CardRank,
  type Natural,
  type Suit,
} from './cards';
import { readHand, STRAIGHTS, type Hand } from './hands';

interface Want {
  rank?: CardRank;
  suit?: Suit;
}

interface Scorer {
  card: Card;
  /** The card itself, or what a joker stands for. */
  as: Natural;
}

const times = (count: number, want: Want): Want[] => Array.from({ length: count }, () => want);
const alike = (count: number, ranks: readonly CardRank[] = CARD_RANKS) => ranks.map((rank) => times(count, { rank }));
const withPair = (count: number) =>
  CARD_RANKS.flatMap((rank) =>
    alike(2, CARD_RANKS.toSpliced(CARD_RANKS.indexOf(rank), 1)).map((pair) => [...times(count, { rank }), ...pair]),
  );

/** Every way to make each hand, the highest first. */
const WAYS: Record<Hand, (aceIsFace: boolean) => Want[][]> = {
  nothing: () => [],
  'ace high': () => alike(1, ['A']),
  pair: () => alike(2),
  'face pair': (aceIsFace) => alike(2, CARD_RANKS.slice(aceIsFace ? 0 : 1, 4)),
  'two pair': () => withPair(2),
  'three of a kind': () => alike(3),
  straight: () => STRAIGHTS.map((ranks) => ranks.map((rank) => ({ rank }))),
  flush: () => SUITS.map((suit) => times(5, { suit })),
  'full house': () => withPair(3),
  'four of a kind': () => alike(4),
  'five of a kind': () => alike(5),
  'straight flush': () => STRAIGHTS.flatMap((ranks) => SUITS.map((suit) => ranks.map((rank) => ({ rank, suit })))),
};

function fill(wants: readonly Want[], held: readonly Card[], jokers: Card[]): Scorer[] | undefined {
  const scorers: Scorer[] = [];
  for (const { rank, suit } of wants) {
    const fits = NATURALS.filter((card) => (!rank || rankOf(card) === rank) && (!suit || suitOf(card) === suit));
    const unused = fits.filter((card) => !scorers.some(({ as }) => as === card));
    const natural = unused.find((card) => held.includes(card));
    const card = natural ?? jokers.shift();
    // Only a fifth of a kind has to copy a card.
    const as = natural ?? unused[0] ?? fits[0];
    if (!card || !as) return undefined;
    scorers.push({ card, as });
  }
  return scorers;
}

/** The cards that score, in the order they are laid down, with as few jokers as will do. */
export function scoringCards(cards: readonly Card[], aceIsFace: boolean): Scorer[] {
  const ways = WAYS[readHand(cards, aceIsFace).hand](aceIsFace);
  const jokers = cards.filter(isJoker);
  for (let count = 0; count <= jokers.length; count++) {
    for (const wants of ways) {
      const scorers = fill(wants, cards, jokers.slice(0, count));
      if (scorers) return scorers;
    }
  }
  return [];
}
