import type { Person } from '@/chronicle/state';
import { spheresOf } from '@/rule-sets/ascension/record/traits';
import { lackOfSpheres, type Spheres } from '@/rule-sets/ascension/rules/spheres';
import { lacksForPart } from '@/rule-sets/challenges/rules/concert';

/** A warning, if their sheet lists Spheres and not the ones needed. */
export function lacking(mage: Person | undefined, needed: Spheres = {}, lackey = false): string[] {
  const known = spheresOf(mage);
  return lackOfSpheres(mage?.name ?? '', lacksForPart(needed, known ?? {}, lackey), known);
}
