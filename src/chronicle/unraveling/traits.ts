import type { Person } from '@/chronicle/state';
import { defineTrait, traitOf, willpower } from '@/chronicle/traits';
import { memoryOf, type Memory } from '@/rules/awakening/disbelief';
import { whole } from '@/rules/fields';

export const resolve = defineTrait('resolve', 'General', whole('Resolve', 1, 10));
export const composure = defineTrait('composure', 'General', whole('Composure', 1, 10));

/** Resolve + Composure, if the sheet has both. */
export function resolveAndComposure(person: Person | undefined): number | undefined {
  const [first, second] = [traitOf(person, resolve), traitOf(person, composure)];
  return first === undefined || second === undefined ? undefined : first + second;
}

/** "Res+Com 5 · forgets". */
export const sleeperInWords = (person: Person): string =>
  [`Res+Com ${resolveAndComposure(person) ?? '?'}`, memoryOfPerson(person)].filter(Boolean).join(' · ');

export function memoryOfPerson(person: Person | undefined): Memory | undefined {
  const dots = traitOf(person, willpower);
  return dots === undefined ? undefined : memoryOf(dots);
}
