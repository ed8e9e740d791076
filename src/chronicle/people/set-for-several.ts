import * as v from 'valibot';
import { listed } from '@/basics/words';
import { defineEntry } from '@/chronicle/log/entry';
import { idSchema, NO_PERSON, personRef } from '@/chronicle/references';
import { setTrait } from './entries';
import { traitsOf, traitValue } from './traits';

/** `setTrait` for several people, so that one Undo takes back all of it. */
export const setForSeveral = defineEntry({
  type: 'people.traits',
  schema: v.object({
    people: v.pipe(v.array(personRef('Person')), v.nonEmpty()),
    trait: idSchema,
    value: v.optional(traitValue),
  }),
  apply(state, { people, ...change }, context) {
    const known = people.filter((id) => state.people[id]);
    if (known.length === 0) return NO_PERSON;
    for (const person of known) setTrait.apply(state, { person, ...change }, context);
  },
  correction: ({ trait }, sets) =>
    v.object({ value: v.optional(traitsOf(sets).find(({ id }) => id === trait)?.schema ?? traitValue) }),
  describe: ({ people, ...change }, name, sets) =>
    setTrait.describe({ person: '', ...change }, () => listed(people.map(name), 4), sets),
});
