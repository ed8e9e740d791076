// What headings mean. They are the traits of every rule set, hidden or not, so that none is lost.
import { specOf } from '@/basics/fields';
import { comparable } from '@/basics/words';
import { notes, player, type Trait } from '@/chronicle/people/traits';
import type { Cell, Row } from './sheet';

export const NAME = 'Name';
/** The headings are looked for in this many rows, below any title. */
export const HEADINGS_WITHIN = 100;

export type Meaning = Trait | typeof NAME;

export const labelOf = (meaning: Meaning): string => (meaning === NAME ? NAME : specOf(meaning.schema).label);

/** Letters and digits alone, so that "Character_Name:" and "character name" are one heading. */
export const key = (words: string): string => comparable(words).replace(/[^\p{L}\p{N}]/gu, '');

export type Meanings = ReadonlyMap<string, Meaning>;

export const meaningsOf = (traits: readonly Trait[]): Meanings =>
  new Map<string, Meaning>([
    ...['Name', 'Character', 'Character name'].map((heading) => [key(heading), NAME] as const),
    [key('Player name'), player],
    [key('Note'), notes],
    ...traits.flatMap((trait) => (trait.headings ?? []).map((heading) => [key(heading), trait] as const)),
    ...traits.map((trait) => [key(labelOf(trait)), trait] as const),
  ]);

export const meaningOf = (meanings: Meanings, cell: Cell): Meaning | undefined =>
  typeof cell === 'string' && cell !== '' ? meanings.get(key(cell)) : undefined;

/** How many different columns a row names. One with a Name among them beats any without. */
function headingScore(meanings: Meanings, { cells }: Row): number {
  const named = new Set(cells.flatMap((cell) => meaningOf(meanings, cell) ?? []));
  return named.size + (named.has(NAME) ? meanings.size : 0);
}

/** The first of those with the highest score, if any scores at all. */
export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score);
  const highest = Math.max(0, ...scores);
  return highest > 0 ? items[scores.indexOf(highest)] : undefined;
}

export const headingRow = (meanings: Meanings, rows: readonly Row[]): Row | undefined =>
  best(rows.slice(0, HEADINGS_WITHIN), (row) => headingScore(meanings, row));

/** How much like a roster these rows look. */
export const rosterScore = (meanings: Meanings, rows: readonly Row[]): number =>
  headingScore(meanings, headingRow(meanings, rows) ?? { number: 0, cells: [] });
