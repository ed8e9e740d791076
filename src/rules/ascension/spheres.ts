// What the three Ascension rule sets (Dusk, hung spells, challenges) share.
import { capitalised } from '@/rules/words';

export const SPHERES = [
  'correspondence',
  'entropy',
  'forces',
  'life',
  'matter',
  'mind',
  'prime',
  'spirit',
  'time',
] as const;
export type Sphere = (typeof SPHERES)[number];
export type Spheres = Partial<Record<Sphere, number>>;

/** The Spheres with a level of 1 or more, highest first. */
export const sphereLevels = (spheres: Spheres): { sphere: Sphere; level: number }[] =>
  SPHERES.map((sphere) => ({ sphere, level: spheres[sphere] ?? 0 }))
    .filter(({ level }) => level > 0)
    .sort((a, b) => b.level - a.level);

/** "Forces 3, Prime 2". */
export const spheresInWords = (spheres: Spheres): string =>
  sphereLevels(spheres)
    .map(({ sphere, level }) => `${capitalised(sphere)} ${level}`)
    .join(', ');

/** Those of the needed Spheres that the mage lacks or has too low. */
export const spheresLacking = (needed: Spheres, known: Spheres): Spheres =>
  Object.fromEntries(
    sphereLevels(needed)
      .filter(({ sphere, level }) => (known[sphere] ?? 0) < level)
      .map(({ sphere, level }) => [sphere, level]),
  );
