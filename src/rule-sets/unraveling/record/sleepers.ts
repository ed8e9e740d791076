import { traitOf, willpower } from '@/chronicle/people/traits';
import type { Person } from '@/chronicle/state';
import { resolveAndComposure } from '@/rule-sets/awakening/record/traits';
import { memoryOf, type Memory } from '@/rule-sets/unraveling/rules/disbelief';

/** "Res+Com 5 · forgets". */
export const sleeperInWords = (person: Person): string =>
  [`Res+Com ${resolveAndComposure(person) ?? '?'}`, memoryOfPerson(person)].filter(Boolean).join(' · ');

export function memoryOfPerson(person: Person | undefined): Memory | undefined {
  const dots = traitOf(person, willpower);
  return dots === undefined ? undefined : memoryOf(dots);
}
