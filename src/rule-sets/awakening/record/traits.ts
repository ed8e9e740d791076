import { text, whole } from '@/basics/fields';
import { defineTrait, isSleeper, mayBeMage, traitOf, willpower, type Trait } from '@/chronicle/people/traits';
import type { Person } from '@/chronicle/state';

const attribute = (id: string, label: string): Trait<number> => ({
  ...defineTrait(id, 'General', whole(label, 1, 10)),
  inCrowds: 2,
});

export const resolve = attribute('resolve', 'Resolve');
export const composure = attribute('composure', 'Composure');
export const cabal = defineTrait('cabal', 'Awakening', text('Cabal'));
export const gnosis = defineTrait('gnosis', 'Awakening', whole('Gnosis', 1, 10));

/** The ids of Arete and the Spheres, which only a sheet of the other game has. */
const ASCENSION = 'arete correspondence entropy forces life matter mind prime spirit time'.split(' ');

/** A mage of this game: anyone with Gnosis but a Sleeper, or a mage whose sheet shows nothing of the other game. */
export const mayHaveGnosis = (person: Person): boolean =>
  gnosis.id in person.traits
    ? !isSleeper(person)
    : mayBeMage(person) && !ASCENSION.some((trait) => trait in person.traits);

/** Resolve + Composure, if the sheet has both. */
export function resolveAndComposure(person: Person | undefined): number | undefined {
  const [first, second] = [traitOf(person, resolve), traitOf(person, composure)];
  return first === undefined || second === undefined ? undefined : first + second;
}

/** In this game, Willpower is Resolve + Composure. */
export function suggestWillpower(person: Person, trait: Trait): number | undefined {
  const both = trait === willpower ? resolveAndComposure(person) : undefined;
  return both && Math.min(both, 10);
}
