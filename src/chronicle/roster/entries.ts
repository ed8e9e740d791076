import * as v from 'valibot';
import { listed } from '@/basics/words';
import { defineEntry } from '@/chronicle/log/entry';
import { addPeople, changePerson } from '@/chronicle/people/entries';
import { newPersonSchema } from '@/chronicle/people/newcomers';
import { idSchema, NO_PERSON, sceneRef } from '@/chronicle/references';

/** `people` are new, and go into `scene`. `updates` holds only the traits that differed. */
export const importRoster = defineEntry({
  type: 'people.import',
  schema: v.object({
    people: v.array(newPersonSchema),
    scene: sceneRef('Scene'),
    updates: v.array(v.object({ person: idSchema, traits: newPersonSchema.entries.traits })),
  }),
  check: (state, data, filing) => addPeople.check?.(state, data, filing),
  joins: (data, id) => addPeople.joins?.(data, id) ?? [],
  apply(state, data, filing) {
    const { people, updates } = data;
    if (people.length === 0 && updates.length > 0 && !updates.some(({ person }) => state.people[person])) {
      return NO_PERSON;
    }
    for (const { person: id, traits } of updates) {
      const person = state.people[id];
      if (person) changePerson(state, filing.sets, person, () => Object.assign(person.traits, traits));
    }
  },
  names: (data, id) => addPeople.names?.(data, id) ?? [],
  describe({ people, updates }, name) {
    const parts = Object.entries({
      added: people.map((person) => person.name),
      updated: updates.map(({ person }) => name(person)),
    }).flatMap(([what, names]) => (names.length > 0 ? `${what} ${listed(names, 3)}` : []));
    return `Imported a roster: ${parts.join('; ') || 'nothing changed'}`;
  },
});
