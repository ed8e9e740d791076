import { choice, whole } from '@/basics/fields';
import { defineTrait, isSleeper, mayBeMage } from '@/chronicle/people/traits';
import type { Person } from '@/chronicle/state';
import { PATHS } from '@/rule-sets/paradox/rules/anomaly';
import { VICES } from '@/rule-sets/paradox/rules/branding';

export const path = defineTrait('path', 'Awakening', choice('Path', PATHS));
export const vice = defineTrait('vice', 'Awakening', choice('Vice', VICES));
export const wisdom = defineTrait('wisdom', 'Awakening', whole('Wisdom', 0, 10));
export const gnosis = defineTrait('gnosis', 'Awakening', whole('Gnosis', 1, 10));

/** The ids of Arete and the Spheres, which only a sheet of the other game has. */
const ASCENSION = 'arete correspondence entropy forces life matter mind prime spirit time'.split(' ');

/** A mage of this game: anyone with Gnosis but a Sleeper, or a mage whose sheet shows nothing of the other game. */
export const mayHaveGnosis = (person: Person): boolean =>
  gnosis.id in person.traits
    ? !isSleeper(person)
    : mayBeMage(person) && !ASCENSION.some((trait) => trait in person.traits);
