import { text, whole } from '@/basics/fields';
import { defineTrait, traitOf, willpower, type Trait } from '@/chronicle/people/traits';
import type { Person } from '@/chronicle/state';

const attribute = (id: string, label: string): Trait<number> => ({
  ...defineTrait(id, 'General', whole(label, 1, 10)),
  inCrowds: 2,
});

export const resolve = attribute('resolve', 'Resolve');
export const composure = attribute('composure', 'Composure');
export const cabal = defineTrait('cabal', 'Awakening', text('Cabal'));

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
