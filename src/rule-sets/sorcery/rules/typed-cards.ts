// Reads cards as people type them: "AS 10h qd joker", "♠A", "queen of hearts", "clubs 7".
import * as v from 'valibot';
import { field } from '@/basics/fields';
import { ok, type Problem } from '@/basics/problem';
import { plainDigits } from '@/basics/words';
import {
  CARD_RANKS,
  cardInBrief,
  cardInWords,
  DECK,
  isJoker,
  JOKERS,
  MOST_CARDS,
  RANK_NAMES,
  SUIT_NAMES,
  SUIT_SYMBOLS,
  SUITS,
  type Card,
  type CardRank,
  type Joker,
  type Suit,
} from './cards';

interface Part {
  rank?: CardRank;
  suit?: Suit;
  /** The jokers that it could be. */
  jokers?: readonly Joker[];
}

const spelt = (part: Part, ...spellings: string[]) => spellings.map((each) => [each.toLowerCase(), part] as const);

const PARTS = new Map([
  ...CARD_RANKS.flatMap((rank) => spelt({ rank }, rank, RANK_NAMES[rank])),
  ...spelt({ rank: 'T' }, '10'),
  ...SUITS.flatMap((suit) =>
    spelt({ suit }, suit, SUIT_NAMES[suit], SUIT_NAMES[suit].slice(0, -1), ...SUIT_SYMBOLS[suit].split('')),
  ),
  ...JOKERS.flatMap((joker) => spelt({ jokers: [joker] }, joker)),
  ...spelt({ jokers: JOKERS }, 'joker', 'jk', '🃏'),
]);
/** Longest first, so that "ace" is not read as the ace of clubs and a stray letter. */
const PART = new RegExp([...PARTS.keys()].sort((a, b) => b.length - a.length).join('|'), 'g');

/** The problem with text that more typing could still make right. */
export const HALF_A_CARD = 'half-a-card';

/** The cards that can be read, and the first thing that cannot. */
export function readCards(typed: string): { cards: Card[]; problem?: Problem } {
  const cards: Card[] = [];
  const problems: Problem[] = [];
  let half: (Part & { word: string }) | undefined;

  function unknown(word: string, code = 'unknown-card') {
    problems.push({ code, message: `“${word}” is not a card. Try AS, 10h, q♦ or joker.` });
    half = undefined;
  }
  function hold(card: Card | undefined) {
    if (!card || (isJoker(card) && cards.filter(isJoker).length === JOKERS.length)) {
      problems.push({ code: 'third-joker', message: 'That is a third joker. The deck has two.' });
    } else if (cards.includes(card)) {
      problems.push({ code: 'same-card', message: `The ${cardInWords(card)} is there twice.` });
    } else if (cards.length === MOST_CARDS) {
      problems.push({ code: 'too-many-cards', message: `A hand holds ${MOST_CARDS} cards at most.` });
    } else cards.push(card);
  }

  const named = JOKERS.filter((joker) => plainDigits(typed).toUpperCase().includes(joker));
  // A phone's keyboard follows each suit symbol with an invisible mark.
  for (const word of typed.replace(/\p{Variation_Selector}/gu, '').match(/[^\s,;，；、]+/g) ?? []) {
    const plain = plainDigits(word);
    if (plain === 'of') continue;
    const spellings = plain.match(PART) ?? [];
    if (spellings.join('') !== plain) {
      const begun = typed.endsWith(word) && [...PARTS.keys(), 'of'].some((each) => each.startsWith(plain));
      unknown(word, begun ? HALF_A_CARD : undefined);
      continue;
    }
    for (const part of spellings.flatMap((each) => PARTS.get(each) ?? [])) {
      if (half && !(half.rank ? part.suit : part.rank)) unknown(half.word);
      const { rank, suit, jokers } = { ...half, ...part };
      half = jokers || (rank && suit) ? undefined : { ...part, word };
      if (rank && suit) hold(`${rank}${suit}`);
      else if (jokers?.length === 1) hold(jokers[0]);
      else if (jokers) hold(jokers.find((joker) => !cards.includes(joker) && !named.includes(joker)));
    }
  }
  if (half) unknown(half.word, HALF_A_CARD);
  if (cards.length === 0) unknown(typed.trim());
  return { cards, problem: problems[0] };
}

export const cardsInBrief = (cards: readonly Card[]): string => cards.map(cardInBrief).join(' ');

export const cardsSchema = v.pipe(v.array(v.picklist(DECK)), v.nonEmpty(), v.maxLength(MOST_CARDS));

export const handField = field<Card[]>(cardsSchema, {
  label: 'Hand',
  control: 'text',
  format: cardsInBrief,
  parse(text) {
    const { cards, problem } = readCards(text);
    return problem ? { ok: false, problem } : ok(cards);
  },
});
