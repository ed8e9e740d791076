// The plainest evaluator there is, sharing nothing with Skein's: every five cards, with every card for each joker.
// oxfmt-ignore
const CHART = ['nothing', 'ace high', 'pair', 'face pair', 'two pair', 'three of a kind', 'straight', 'flush', 'full house', 'four of a kind', 'five of a kind', 'straight flush'];
const ORDER = '23456789TJQKA';

/** The row made by five cards or fewer, none of them wild. */
export function plainRow(cards: readonly string[], aceIsFace: boolean): string {
  const values = cards.map((card) => ORDER.indexOf(card[0]!) + 2).sort((a, b) => a - b);
  const counts = [...new Set(values)].map((value) => values.filter((each) => each === value).length);
  const shape = counts
    .filter((count) => count > 1)
    .sort((a, b) => b - a)
    .join('');
  const flush = cards.length === 5 && cards.every((card) => card[1] === cards[0]![1]);
  const straight = counts.length === 5 && (values[4]! - values[0]! === 4 || (values[3] === 5 && values[4] === 14));
  if (straight && flush) return 'straight flush';
  if (shape === '5') return 'five of a kind';
  if (shape === '4') return 'four of a kind';
  if (shape === '32') return 'full house';
  if (flush) return 'flush';
  if (straight) return 'straight';
  if (shape === '3') return 'three of a kind';
  if (shape === '22') return 'two pair';
  const pair = values.find((value, index) => value === values[index + 1]);
  if (pair) return pair > 10 && (aceIsFace || pair < 14) ? 'face pair' : 'pair';
  return values.includes(14) ? 'ace high' : 'nothing';
}

function subsets(cards: readonly string[], size: number): string[][] {
  if (size === 0) return [[]];
  return cards.flatMap((card, index) => subsets(cards.slice(index + 1), size - 1).map((rest) => [card, ...rest]));
}

function bestOfFive(cards: readonly string[], aceIsFace: boolean): number {
  const wild = cards.findIndex((card) => card.startsWith('X'));
  if (wild < 0) return CHART.indexOf(plainRow(cards, aceIsFace));
  // Suits count only in a flush, and a joker may copy a card, so it loses nothing by following another card's suit.
  const suit = cards.find((card) => !card.startsWith('X'))?.[1] ?? 's';
  return Math.max(...ORDER.split('').map((rank) => bestOfFive(cards.with(wild, rank + suit), aceIsFace)));
}

export function plainReading(cards: readonly string[], aceIsFace: boolean) {
  const best = (held: readonly string[]) =>
    Math.max(...subsets(held, Math.min(5, held.length)).map((five) => bestOfFive(five, aceIsFace)));
  const row = best(cards);
  return { hand: CHART[row], usesJoker: best(cards.filter((card) => !card.startsWith('X'))) < row };
}
