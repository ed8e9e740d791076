// The traits that the three Ascension rule sets share.
import { whole } from '@/basics/fields';
import { capitalised } from '@/basics/words';
import { defineTrait, mayBeMage, traitOf, type Trait } from '@/chronicle/people/traits';
import type { Person } from '@/chronicle/state';
import { SPHERES, type Sphere, type Spheres } from '@/rule-sets/ascension/rules/spheres';

export const arete = defineTrait('arete', 'Ascension', whole('Arete', 1, 10));

export const stamina = defineTrait('stamina', 'Ascension', whole('Stamina', 0, 10));

const sphereTraits = Object.fromEntries(
  SPHERES.map((sphere) => [sphere, defineTrait(sphere, 'Ascension', whole(capitalised(sphere), 0, 10))]),
) as Record<Sphere, Trait<number>>;

export const ASCENSION_TRAITS = [arete, ...Object.values(sphereTraits)];

/** Traits that only the other game's mages have. */
const AWAKENING_MARKS = ['gnosis', 'path', 'wisdom'];

/** Who to offer as a caster: anyone with Arete, or a mage whose sheet does not mark them as of the other game. */
export const mayHaveArete = (person: Person): boolean =>
  arete.id in person.traits || (mayBeMage(person) && !AWAKENING_MARKS.some((mark) => mark in person.traits));

/** None if the sheet lists no Sphere at all, since then nothing is known. */
export function spheresOf(person: Person | undefined): Spheres | undefined {
  const known = SPHERES.flatMap((sphere) => {
    const level = traitOf(person, sphereTraits[sphere]);
    return level === undefined ? [] : [[sphere, level] as const];
  });
  return known.length > 0 ? Object.fromEntries(known) : undefined;
}
