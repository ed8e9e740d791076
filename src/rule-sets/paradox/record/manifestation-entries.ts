// A Manifestation is an effect on its summoner. It may also be brought in as a person.
import * as v from 'valibot';
import { text } from '@/basics/fields';
import { counted } from '@/basics/words';
import { removeEffect, secondsLeft, startEffect } from '@/chronicle/effects/effects';
import { NO_EFFECT } from '@/chronicle/effects/entries';
import { defineEntry } from '@/chronicle/log/entry';
import { removePeople } from '@/chronicle/people/entries';
import { withConsequences } from '@/chronicle/pools/consequences';
import { idSchema, NO_PERSON } from '@/chronicle/references';
import { onPerson, type Chronicle, type Effect, type Person } from '@/chronicle/state';
import { castEntries, paradoxFields, sentences, titled } from './entries';

declare module '@/chronicle/state' {
  interface RuleSetStates {
    /** For each person who is an entity, the id of their Manifestation. */
    entities: Record<string, string>;
  }
}

export const manifestationSchema = v.object({
  ...castEntries,
  entity: text('Entity'),
  powers: text('Powers'),
  name: paradoxFields.name,
  within: paradoxFields.within,
  notes: paradoxFields.notes,
});

export const recordManifestation = withConsequences(
  defineEntry({
    type: 'paradox.manifestation',
    recap: () => 'Paradox',
    schema: manifestationSchema,
    apply(state, { mage, dots, entity, powers, name, within, notes, duration }, { id }) {
      const more = sentences(powers, within !== undefined && `Came within ${counted(within, 'yard')}`);
      return startEffect(state, {
        id,
        label: titled('Manifestation', name ?? entity),
        note: sentences(notes, name && entity),
        bearer: onPerson(mage),
        duration,
        facts: { paradox: { type: 'manifestation', more, dots, entity, name } },
      });
    },
    names: ({ name, entity }, id) => [[id, titled('Manifestation', name ?? entity)]],
    describe: ({ mage, entity, name, duration: { words } }, nameOf) =>
      `${nameOf(mage)}: ${titled('Manifestation', name ?? entity)}, ${words}`,
  }),
);

export function manifestationInForce(state: Chronicle, id: string): Effect | undefined {
  const effect = state.effects[id];
  return effect?.facts?.paradox?.type === 'manifestation' && secondsLeft(state, effect) > 0 ? effect : undefined;
}

/** Whoever a Manifestation was brought in as. Two devices that were apart may each have brought it in. */
export const entitiesOf = (state: Chronicle, effect: string): Person[] =>
  Object.entries(state.sets.entities).flatMap(([person, own]) => (own === effect && state.people[person]) || []);

/** The person joins the roster with this entry. */
export const bringIn = defineEntry({
  type: 'paradox.entity',
  schema: v.object({ effect: idSchema, person: idSchema }),
  check(state, { effect }) {
    if (!manifestationInForce(state, effect)) return NO_EFFECT;
    return entitiesOf(state, effect).length > 0 ? 'It is on the roster already.' : undefined;
  },
  // They have joined whatever became of the Manifestation, and are marked if it is over.
  apply(state, { effect, person }) {
    if (!state.people[person]) return NO_PERSON;
    state.sets.entities[person] = effect;
  },
  describe: ({ effect }, name) => `${name(effect)} came in as a person`,
});

/** Ends a Manifestation, and takes whoever it was brought in as off the roster. */
export const banish = defineEntry({
  type: 'paradox.banish',
  recap: () => 'Paradox',
  schema: v.object({ effect: idSchema }),
  settles: ({ effect }) => [[effect]],
  apply(state, { effect: id }, filing) {
    const [effect, people] = [state.effects[id], entitiesOf(state, id).map((person) => person.id)];
    if (!effect && people.length === 0) return NO_EFFECT;
    if (effect) removeEffect(state, effect);
    if (people.length > 0) removePeople.apply(state, { people }, filing);
  },
  describe: ({ effect }, name) => `Banished ${name(effect)}`,
});
