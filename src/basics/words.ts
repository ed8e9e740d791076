import { unmarked } from './direction';

// One formatter, because making one for each number is slow.
const NUMBER = new Intl.NumberFormat('en');

/** "10,000". */
export const withCommas = (value: number): string => NUMBER.format(value);

/** "1 test", "3 tests", "2 successes". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${withCommas(count)} ${count === 1 ? one : many}`;

export const successesInWords = (count: number): string => counted(count, 'success', 'successes');

/** "+2", "−1", with a true minus sign. */
export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "Ann, Bo and Cy", or past `most` names "Ann, Bo and 12 more". */
export function listed(items: readonly string[], most = Infinity): string {
  const shown = items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;

/** On one line, with single spaces, in one Unicode form. */
export const tidied = (text: string): string => unmarked(text).normalize('NFC').trim().replace(/\s+/g, ' ');

/** Single-spaced words from a plain keyboard, as nearly every name is. */
const PLAIN_WORDS = /^[!-_a-~]+(?: [!-_a-~]+)*$/;

/** Text as it is compared: letter case, stray spaces, Unicode form and the style of quotes make no difference. */
export const comparable = (text: string): string =>
  text === '' || PLAIN_WORDS.test(text)
    ? text.toLowerCase()
    : tidied(text.normalize('NFKC').replace(INVISIBLE, ''))
        .toLowerCase()
        .replace(/[‘’‛ʼ`′]/g, "'")
        .replace(/[“”„‟]/g, '"')
        .replace(/[‐‑‒–—−]/g, '-');

/** Alphabetical, with "Sleeper 2" before "Sleeper 10". */
export const alphabetical: (a: string, b: string) => number = new Intl.Collator('en', { numeric: true }).compare;

/** The letters that Unicode does not take apart into a plain one and its accent. */
// oxfmt-ignore
const PLAIN_LETTERS: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ð: 'd', ħ: 'h', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe', þ: 'th', ς: 'σ' };

/** Text as it is searched: as it is compared, and without accents too. */
export const searchable = (text: string): string =>
  /^[ -_a-~]*$/.test(text)
    ? text.toLowerCase()
    : comparable(text)
        .normalize('NFD')
        .replace(/\p{M}/gu, '')
        .replace(/[øłđðħıßæœþς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);

/** The words of a query, as they are looked for in `searchable` text. */
export const soughtIn = (query: string): string[] => searchable(query).split(/\s+/).filter(Boolean);

/** A test for text that holds every word of the query, in any order, accents aside. */
export function matcher(query: string): (text: string) => boolean {
  const words = soughtIn(query);
  return (text) => {
    const plain = searchable(text);
    return words.every((word) => plain.includes(word));
  };
}

/** Full-width and Arabic digits, and any dash, as a plain keyboard types them. */
export const plainDigits = (text: string): string =>
  comparable(text).replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
