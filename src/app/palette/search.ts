// How the palette ranks what it finds.
import { remembered } from '@/basics/remembered';
import { plainDigits, searchable } from '@/basics/words';
import type { Findable } from './findables';

/** Between spaces, and with no punctuation, so that " fi" is the start of a word. */
const wordsOf = (text: string): string =>
  ` ${searchable(text)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;

const split = (text: string): string[] => wordsOf(text).split(' ').filter(Boolean);
const has = (text: string, parts: readonly string[]): boolean => parts.every((part) => text.includes(part));

/** The number in "2", "02", "#2" or "No. 2". */
const cardNumberIn = (query: string): number => Number(/^(?:no\.?|#)? ?(\d+)$/.exec(plainDigits(query))?.[1]);

/** Every word of the title is begun in the query. */
export function namesInFull(query: string, { title }: Findable): boolean {
  const sought = split(query);
  return split(title).every((word, place) => word.startsWith(sought[place] ?? ' '));
}

interface Indexed {
  item: Findable;
  title: string;
  all: string;
  more: string;
}

const indexed = remembered((item: Findable): Indexed => ({
  item,
  title: wordsOf(item.title),
  all: wordsOf(`${item.title} ${item.detail ?? ''}`),
  more: wordsOf(item.table ? [item.table.columns, item.table.rows].flat(2).join(' ') : (item.words ?? '')),
}));

/** A card by its number comes first, then titles that begin with the words. What is not shown counts last. */
export function searchOver(items: readonly Findable[]): (query: string) => readonly Findable[] {
  // Not built until something is typed, so that the palette opens at once.
  let index: Indexed[] | undefined;
  return (query) => {
    const sought = split(query);
    if (sought.length === 0) return items;
    const number = cardNumberIn(query);
    // A number is a card's, so "3" does not find 13 or 30.
    const begun = sought.map((word) => (/^\d+$/.test(word) ? ` ${word} ` : ` ${word}`));
    const [start, phrase] = [begun.join('').replaceAll('  ', ' '), ` ${sought.join(' ')} `];

    function rankOf({ item, title, all, more }: Indexed): number {
      if (item.number === number) return -1;
      if (item.records && (!Number.isNaN(number) || !has(title, begun))) return Infinity;
      const late = item.spent ? 3.5 : 0;
      if (!has(all, sought)) return has(all + more, begun) ? (item.table ? 9 : 5 + late) : Infinity;
      if (title.startsWith(start)) return late + (title === phrase ? 0 : 1);
      return late + (has(title, begun) ? 2 : has(all, begun) ? 3 : 4);
    }
    index ??= items.map((item) => indexed(item));
    return index
      .map((each) => ({ item: each.item, rank: rankOf(each) }))
      .filter(({ rank }) => rank < Infinity)
      .sort((a, b) => a.rank - b.rank)
      .map(({ item }) => item);
  };
}
