import { choice, whole } from '@/basics/fields';
import { defineTrait, mayBeMage } from '@/chronicle/people/traits';
import type { Person } from '@/chronicle/state';
import { PATHS } from '@/rule-sets/paradox/rules/anomaly';
import { VICES } from '@/rule-sets/paradox/rules/branding';

export const path = defineTrait('path', 'Awakening', choice('Path', PATHS));
export const vice = defineTrait('vice', 'Awakening', choice('Vice', VICES));
export const wisdom = defineTrait('wisdom', 'Awakening', whole('Wisdom', 0, 10));
export const gnosis = defineTrait('gnosis', 'Awakening', whole('Gnosis', 1, 10));

/** A mage whose sheet has Arete and no Gnosis plays by other rules. */
export const mayHaveGnosis = (person: Person): boolean =>
  gnosis.id in person.traits || (mayBeMage(person) && !('arete' in person.traits));
