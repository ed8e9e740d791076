import { sample, type Random } from '@/basics/random';

/** From the highest down. */
export const CARD_RANKS = ['A', 'K', 'Q', 'J', 'T', '9', '8', '7', '6', '5', '4', '3', '2'] as const;
export const SUITS = ['s', 'h', 'd', 'c'] as const;
export const JOKERS = ['X1', 'X2'] as const;
export const MOST_CARDS = 20;

export type CardRank = (typeof CARD_RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Natural = `${CardRank}${Suit}`;
export type Joker = (typeof JOKERS)[number];
export type Card = Natural | Joker;

export const NATURALS = SUITS.flatMap((suit) => CARD_RANKS.map((rank): Natural => `${rank}${suit}`));
export const DECK: readonly Card[] = [...NATURALS, ...JOKERS];

// oxfmt-ignore
export const RANK_NAMES: Record<CardRank, string> = {
  A: 'ace', K: 'king', Q: 'queen', J: 'jack', T: 'ten', 9: 'nine', 8: 'eight',
  7: 'seven', 6: 'six', 5: 'five', 4: 'four', 3: 'three', 2: 'two',
};
export const SUIT_NAMES: Record<Suit, string> = { s: 'spades', h: 'hearts', d: 'diamonds', c: 'clubs' };
/** Solid, then hollow. */
export const SUIT_SYMBOLS: Record<Suit, string> = { s: '♠♤', h: '♥♡', d: '♦♢', c: '♣♧' };

export const isJoker = (card: Card): card is Joker => card[0] === 'X';
export const rankOf = (card: Natural) => card[0] as CardRank;
export const suitOf = (card: Natural) => card[1] as Suit;

/** The rank as it is printed in a card's corner. */
export const indexOf = (card: Natural): string => rankOf(card).replace('T', '10');

/** "10♥". */
export const cardInBrief = (card: Card): string =>
  isJoker(card) ? 'Joker' : indexOf(card) + SUIT_SYMBOLS[suitOf(card)].charAt(0);

/** "ten of hearts". */
export const cardInWords = (card: Card): string =>
  isJoker(card) ? 'joker' : `${RANK_NAMES[rankOf(card)]} of ${SUIT_NAMES[suitOf(card)]}`;

/** From a whole deck, freshly shuffled. */
export const deal = (count: number, random: Random): Card[] => sample(DECK, count, random);
