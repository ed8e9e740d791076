import { whole } from '@/basics/fields';
import { defineTrait, traitOf } from '@/chronicle/people/traits';
import type { Person } from '@/chronicle/state';

export const resolve = defineTrait('resolve', 'General', whole('Resolve', 1, 10));
export const composure = defineTrait('composure', 'General', whole('Composure', 1, 10));

/** Resolve + Composure, if the sheet has both. */
export function resolveAndComposure(person: Person | undefined): number | undefined {
  const [first, second] = [traitOf(person, resolve), traitOf(person, composure)];
  return first === undefined || second === undefined ? undefined : first + second;
}
