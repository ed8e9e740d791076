// What the three Ascension rule sets (Dusk, hung spells, challenges) share.
import * as v from 'valibot';
import { field, whole } from '@/basics/fields';
import { ok, refuse, type Result } from '@/basics/problem';
import { capitalised, listed, plainDigits } from '@/basics/words';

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

/** The warning, if any. None if `known` is, since a sheet with no Spheres says nothing either way. */
export function lackOfSpheres(who: string, needs: Spheres, known: Spheres | undefined): string[] {
  const lacking = known && spheresInWords(spheresLacking(needs, known));
  return lacking ? [`${who} lacks ${lacking}.`] : [];
}

const levelField = whole('A Sphere’s level', 1, 10);

/** Reads "Forces 3, Prime 2", or any start of a name that fits one Sphere alone: "f3 p2". */
export function parseSpheres(typed: string): Result<Spheres> {
  const spheres: Spheres = {};
  const words = (plainDigits(typed).match(/\d+|[^\d\s,;、،+/&]+/g) ?? []).filter((word) => word !== 'and');
  if (words.length === 0) return refuse('no-sphere', 'Type a Sphere and its level, such as “Forces 3”.');
  for (let at = 0; at < words.length; at += 2) {
    const word = words[at] ?? '';
    const fits = SPHERES.filter((each) => each.startsWith(word));
    const [sphere] = fits;
    if (!sphere) return refuse('unknown-sphere', `“${word}” is not a Sphere. Try “Forces 3, Prime 2”.`);
    if (fits.length > 1) return refuse('which-sphere', `“${word}” begins both ${listed(fits.map(capitalised))}.`);
    const dots = Number(words[at + 1]);
    if (!v.is(levelField, dots)) return refuse('no-level', `${capitalised(sphere)} needs a level from 1 to 10.`);
    spheres[sphere] = Math.max(dots, spheres[sphere] ?? 0);
  }
  return ok(spheres);
}

/** One or more Spheres with their levels. `SpherePicker` draws it. */
export const spheresField = (label: string) =>
  field<Spheres>(v.record(v.picklist(SPHERES), levelField), {
    label,
    control: 'text',
    format: spheresInWords,
    parse: parseSpheres,
  });
