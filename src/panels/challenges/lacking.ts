import { spheresOf } from '@/chronicle/ascension/traits';
import type { Person } from '@/chronicle/state';
import { lackOfSpheres, type Spheres } from '@/rules/ascension/spheres';
import { lacksForPart } from '@/rules/challenge/concert';

/** A warning, if their sheet lists Spheres and not the ones needed. */
export function lacking(mage: Person | undefined, needed: Spheres = {}, lackey = false): string[] {
  const known = spheresOf(mage);
  return lackOfSpheres(mage?.name ?? '', lacksForPart(needed, known ?? {}, lackey), known);
}
