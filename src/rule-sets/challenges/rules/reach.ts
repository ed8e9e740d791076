import type { RulesTable } from '@/basics/table';
import { counted } from '@/basics/words';

/** The last row of the tables, which every higher rating shares. */
export const TOP_ROW = 10;

// Each list starts at rating 1, and its last item holds for every rating above.
export const PLACES = [
  'in view',
  'home or workplace',
  'well known',
  'visited once',
  'only seen or described',
  'anywhere on Earth',
] as const;
export const LINKS = [
  'kin, or part of the body',
  'dearest friend or treasure',
  'colleague or belonging',
  'acquaintance, or thing once held',
  'stranger, or passing touch',
  'none at all',
] as const;
const GAUNTLETS = [
  '2–4, Node or caern',
  '5, wilderness',
  '6, countryside',
  '7, most towns',
  '8, city centre',
  '9, Technocracy lab',
] as const;
const YEARS = [1, 5, 20, 50, 100, 500, 700, 800, 900, 1000] as const;

/** The Gauntlet that Paradox raises, which is past the thickest of the others. */
export const PARADOX_GAUNTLET = 10;

/** A column's cell for a rating, held within the column. */
export const atRating = <T>(column: readonly [T, ...T[]], rating: number): T =>
  column[Math.min(rating, column.length) - 1] ?? column[0];

export function reach(rating: number) {
  const years = atRating(YEARS, rating);
  const top = rating >= TOP_ROW;
  return {
    place: atRating(PLACES, rating),
    link: atRating(LINKS, rating),
    gauntlet: top ? 'a Paradox Gauntlet' : atRating(GAUNTLETS, rating),
    years,
    time: `${counted(years, 'year')}${top ? ' or more' : ''}`,
  };
}

interface Aim {
  place?: (typeof PLACES)[number];
  link?: (typeof LINKS)[number];
  gauntlet?: number;
  years?: number;
}

/** The least rating that reaches all of an aim. A place and a link are two ways to one subject, so the easier counts. */
export function ratingNeeded({ place, link, gauntlet = 0, years = 0 }: Aim): number {
  const ways = [place && PLACES.indexOf(place), link && LINKS.indexOf(link)].flatMap((row) => row ?? []);
  return Math.max(
    ways.length > 0 ? Math.min(...ways) + 1 : 1,
    gauntlet >= PARADOX_GAUNTLET ? TOP_ROW : gauntlet - 3,
    YEARS.findIndex((most) => years <= most) + 1 || TOP_ROW,
  );
}

export const ratingHeading = (rating: number): string => (rating < TOP_ROW ? String(rating) : `${TOP_ROW}+`);

export const reachTable: RulesTable = {
  id: 'challenge-reach',
  title: 'Challenge range, Gauntlet and Time',
  columns: ['Rating', 'Place', 'Or link', 'Gauntlet', 'Time'],
  rows: YEARS.map((_, row) => {
    const { place, link, gauntlet, time } = reach(row + 1);
    return [ratingHeading(row + 1), place, link, gauntlet, time];
  }),
};
