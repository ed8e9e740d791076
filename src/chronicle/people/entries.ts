import * as v from 'valibot';
import { specOf, text } from '@/basics/fields';
import { valueInWords } from '@/basics/leaves';
import { listed } from '@/basics/words';
import { removeEffect } from '@/chronicle/effects/effects';
import { defineEntry } from '@/chronicle/log/entry';
import { copy, peek, valuesOf } from '@/chronicle/plain';
import { idSchema, NO_PERSON, NO_SCENE, personRef, sceneRef } from '@/chronicle/references';
import type { RuleSet } from '@/chronicle/rule-set';
import { ELSEWHERE, type Chronicle, type Person } from '@/chronicle/state';
import { namesTaken, nameTaken, newPersonSchema, personName } from './newcomers';
import { place } from './people';
import { traitsOf, traitValue } from './traits';

/** The id of the `index`th person that an entry adds. */
export const personId = (entry: string, index = 0): string => `${entry}.${index}`;

export function changePerson(state: Chronicle, sets: readonly RuleSet[], person: Person, change: () => void): void {
  const before = copy(person);
  change();
  for (const set of sets) set.personChanged?.(state, before, person);
}

export const addPeople = defineEntry({
  type: 'people.add',
  schema: v.object({ people: v.pipe(v.array(newPersonSchema), v.nonEmpty()), scene: sceneRef('Scene') }),
  check: (state, { people }, { id }) => namesTaken(state, people, (holder) => holder.startsWith(`${id}.`)),
  joins: ({ people, scene }, id) => people.map((person, index) => ({ ...person, id: personId(id, index), scene })),
  apply: () => undefined,
  names: ({ people }, id) => people.map(({ name }, index) => [personId(id, index), name]),
  describe({ people, scene }, name) {
    const names = people.map((person) => person.name);
    return `Added ${listed(names, 4)}${scene === ELSEWHERE ? '' : ` to ${name(scene)}`}`;
  },
});

export const renamePerson = defineEntry({
  type: 'people.rename',
  schema: v.object({ person: idSchema, name: personName, was: v.string() }),
  check: (state, { person, name }) => nameTaken(state, name, (holder) => holder === person),
  apply(state, { person: id, name }) {
    const person = state.people[id];
    if (!person) return NO_PERSON;
    person.name = name;
  },
  names: ({ person, name }) => [[person, name]],
  describe: ({ was, name }) => `Renamed ${was} to ${name}`,
});

const traitSchema = (sets: readonly RuleSet[], id: string) => traitsOf(sets).find((trait) => trait.id === id)?.schema;

/** With no value, the trait is cleared. */
export const setTrait = defineEntry({
  type: 'people.trait',
  schema: v.object({ person: personRef('Person'), trait: idSchema, value: v.optional(traitValue) }),
  apply(state, { person: id, trait, value }, { sets }) {
    const person = state.people[id];
    if (!person) return NO_PERSON;
    changePerson(state, sets, person, () => {
      if (value === undefined) delete person.traits[trait];
      else person.traits[trait] = value;
    });
  },
  correction: ({ trait }, sets) =>
    v.object({ person: personRef('Person'), value: v.optional(traitSchema(sets, trait) ?? traitValue) }),
  describe({ person, trait, value }, name, sets) {
    const schema = traitSchema(sets, trait) ?? text(trait);
    return `${name(person)}: ${specOf(schema).label} ${value === undefined ? 'cleared' : valueInWords(schema, value)}`;
  },
});

const somePeople = v.pipe(v.array(personRef('Person')), v.nonEmpty());

const THERE_ALREADY = 'They are there already.';

export const movePeople = defineEntry({
  type: 'people.move',
  schema: v.object({
    people: somePeople,
    scene: sceneRef('To'),
    wards: v.optional(v.record(idSchema, v.array(idSchema))),
  }),
  // They are kept by scene, so that a correction to another room names none.
  complete(data, state, sets) {
    const armed = data.scene === ELSEWHERE ? [] : sets.flatMap((set) => set.wards?.armedIn(state, data.scene) ?? []);
    return armed.length > 0 ? { ...data, wards: { [data.scene]: armed } } : data;
  },
  apply(state, { people, scene }, { sets }) {
    if (!state.scenes[scene]) return NO_SCENE;
    const known = people.flatMap((id) => state.people[id] ?? []);
    const movers = known.filter((person) => person.scene !== scene);
    if (movers.length === 0) return known.length === people.length ? THERE_ALREADY : NO_PERSON;
    for (const person of movers) changePerson(state, sets, person, () => place(state, person, scene));
  },
  alreadySo: THERE_ALREADY,
  describe: ({ people, scene, wards: { [scene]: armed } = {} }, name) =>
    `Moved ${listed(people.map(name), 4)} to ${name(scene)}${armed ? `. Armed there: ${listed(armed.map(name), 4)}` : ''}`,
});

export const removePeople = defineEntry({
  type: 'people.remove',
  schema: v.object({ people: somePeople }),
  apply(state, { people }, { sets }) {
    const leavers = people.flatMap((id) => state.people[id] ?? []);
    if (leavers.length === 0) return NO_PERSON;
    const ids = new Set(people);
    for (const { id, bearer } of valuesOf(peek(state.effects))) {
      const effect = ids.has(bearer.id) && state.effects[id];
      if (effect) removeEffect(state, effect);
    }
    for (const person of leavers) {
      for (const set of sets) set.personChanged?.(state, person, undefined);
      delete state.people[person.id];
    }
  },
  settles: ({ people }) => people.map((id) => [id]),
  describe: ({ people }, name) => `Removed ${listed(people.map(name), 4)} from the roster`,
});

export const peopleEntries = [addPeople, renamePerson, setTrait, movePeople, removePeople];
