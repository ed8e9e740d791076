// The evaluator. Each suit is a 13-bit set of ranks, so a hand of any size is judged in a few steps.
import { CARD_RANKS, NATURALS, type Card } from './cards';

/** From the worst to the best. */
export const HANDS = [
  'nothing',
  'ace high',
  'pair',
  'face pair',
  'two pair',
  'three of a kind',
  'straight',
  'flush',
  'full house',
  'four of a kind',
  'five of a kind',
  'straight flush',
] as const;
export type Hand = (typeof HANDS)[number];

export interface Reading {
  hand: Hand;
  /** The other cards alone make a worse hand. */
  usesJoker: boolean;
}

/** From the highest down. The last counts its ace low. */
export const STRAIGHTS = CARD_RANKS.slice(0, 10).map((_, top) => [...CARD_RANKS, 'A' as const].slice(top, top + 5));

const ACE = 0b1;
const COURT = 0b1110;
const RUNS = STRAIGHTS.map((ranks) => ranks.reduce((set, rank) => set | (1 << CARD_RANKS.indexOf(rank)), 0));
const PLACES = new Map<Card, number>(NATURALS.map((card, place) => [card, place]));

const SIZES = new Uint8Array(1 << CARD_RANKS.length);
for (let set = 1; set < SIZES.length; set++) SIZES[set] = size(set >> 1) + (set & 1);

function size(set: number): number {
  return SIZES[set] ?? 0;
}

function hasRun(set: number, needed: number): boolean {
  if (size(set) < needed) return false;
  for (const run of RUNS) if (size(set & run) >= needed) return true;
  return false;
}

function bestHand(s: number, h: number, d: number, c: number, jokers: number, faces: number): Hand {
  const needed = 5 - jokers;
  const flush = Math.max(size(s), size(h), size(d), size(c)) >= needed;
  if (flush && (hasRun(s, needed) || hasRun(h, needed) || hasRun(d, needed) || hasRun(c, needed))) {
    return 'straight flush';
  }

  // The ranks that are held at least once, twice, three times and four times.
  const once = s | h | d | c;
  const twice = (s & h) | (d & c) | ((s | h) & (d | c));
  const thrice = (s & h & (d | c)) | (d & c & (s | h));
  const alike = jokers + (s & h & d & c ? 4 : thrice ? 3 : twice ? 2 : once ? 1 : 0);

  if (alike >= 5) return 'five of a kind';
  if (alike === 4) return 'four of a kind';
  if (alike === 3 && size(twice) >= 2) return 'full house';
  if (flush) return 'flush';
  if (hasRun(once, needed)) return 'straight';
  if (alike === 3) return 'three of a kind';
  if (size(twice) >= 2) return 'two pair';
  if (alike === 2) return jokers === 2 || (jokers === 1 ? once : twice) & faces ? 'face pair' : 'pair';
  return jokers === 1 || once & ACE ? 'ace high' : 'nothing';
}

/** The best hand among any number of different cards. */
export function readHand(cards: readonly Card[], aceIsFace: boolean): Reading {
  let [s, h, d, c, jokers] = [0, 0, 0, 0, 0];
  for (const card of cards) {
    const place = PLACES.get(card);
    if (place === undefined) jokers++;
    else if (place < 13) s |= 1 << place;
    else if (place < 26) h |= 1 << (place - 13);
    else if (place < 39) d |= 1 << (place - 26);
    else c |= 1 << (place - 39);
  }
  const faces = aceIsFace ? COURT | ACE : COURT;
  const hand = bestHand(s, h, d, c, jokers, faces);
  return { hand, usesJoker: jokers > 0 && hand !== bestHand(s, h, d, c, 0, faces) };
}
