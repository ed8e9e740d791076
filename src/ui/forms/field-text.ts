// Between a field's value and the text in its box. Most fields do this alone; these need the chronicle too.
import { readField, showField, specOf, type Field } from '@/basics/fields';
import { ok, refuse, type Result } from '@/basics/problem';
import { ruled, turnSeconds } from '@/basics/rulings';
import { tidied } from '@/basics/words';
import { personNamed } from '@/chronicle/people/people';
import type { Chronicle, Person } from '@/chronicle/state';

/** Marks a picked person's id, so that the pick outlasts a change of name. Nobody can type it. */
const PICKED = '\u0001';
export const NEW_NAME = 'new-name';

export const pickedText = (id: string): string => PICKED + id;

export const personInText = (state: Pick<Chronicle, 'people'>, text: string): Person | undefined =>
  text.startsWith(PICKED) ? state.people[text.slice(1)] : personNamed(state, text);

/** What a person picker shows. */
export const nameInText = (state: Pick<Chronicle, 'people'>, text: string): string =>
  text.startsWith(PICKED) ? (personInText(state, text)?.name ?? '') : text;

const STAND_IN = '+';

/** The id of whoever is in a person box. A new name has no id until it is recorded, so it is given a stand-in. */
export function idOrStandIn(state: Chronicle, { text }: { text: string }): string | undefined {
  const name = tidied(nameInText(state, text));
  return personInText(state, text)?.id ?? (name ? STAND_IN + name : undefined);
}

export const nameStoodFor = (id: string): string | undefined => (id.startsWith(STAND_IN) ? id.slice(1) : undefined);

export const nameOrStandIn = (state: Chronicle, id = ''): string | undefined =>
  nameStoodFor(id) ?? state.people[id]?.name;

export const toText = (schema: Field, value: unknown): string =>
  specOf(schema).control === 'person' && typeof value === 'string'
    ? (nameStoodFor(value) ?? pickedText(value))
    : showField(schema, value);

export function fromText<T>(schema: Field<T>, text: string, state: Chronicle): Result<T> {
  const seconds = ruled(state.rulings, turnSeconds);
  if (specOf(schema).control !== 'person') return readField(schema, text, seconds);
  const person = personInText(state, text);
  if (person) return ok(person.id as T);
  const name = nameInText(state, text).trim();
  const read = readField(schema, name, seconds);
  return name && read.ok ? refuse(NEW_NAME, `${name} is not on the roster.`) : read;
}
