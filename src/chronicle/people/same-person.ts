// Two on the roster may turn out to be one: added on two devices, or once by a mistyped name.
import * as v from 'valibot';
import { evidence } from '@/basics/fields';
import { defineEntry } from '@/chronicle/log/entry';
import { forEachText } from '@/chronicle/plain';
import { idSchema, NO_PERSON } from '@/chronicle/references';
import { personName } from './newcomers';

const schema = v.object({ person: idSchema, was: v.string(), as: idSchema, name: evidence(personName) });
type Sameness = v.InferOutput<typeof schema>;

/** All that names `person`, before or after this entry, applies to `as`, who is called `name`. */
export const samePerson = defineEntry({
  type: 'people.same',
  schema,
  check(state, { person, as }) {
    if (person === as) return 'Choose two different people.';
    return state.people[person] && state.people[as] ? undefined : NO_PERSON;
  },
  apply(state, { as, name }) {
    const person = state.people[as];
    if (!person) return NO_PERSON;
    person.name = name;
  },
  names: ({ as, name }) => [[as, name]],
  describe: ({ was, name }) =>
    was === name ? `The two called ${name} are the same person` : `${was} is the same person as ${name}`,
});

export function sameAsOf(said: readonly Sameness[]): Map<string, string> {
  const sameAs = new Map<string, string>();
  for (const { person, as } of said) {
    const [gone, kept] = [sameAs.get(person) ?? person, sameAs.get(as) ?? as];
    if (gone === kept) continue;
    for (const [id, other] of sameAs) if (other === gone) sameAs.set(id, kept);
    sameAs.set(gone, kept);
  }
  return sameAs;
}

/** Data that names only the people who are kept. */
export function withSame(data: unknown, sameAs: ReadonlyMap<string, string>): unknown {
  let namesOne = false;
  forEachText(data, (text) => (namesOne ||= sameAs.has(text)));
  return namesOne ? replaced(data, sameAs) : data;
}

function replaced(value: unknown, sameAs: ReadonlyMap<string, string>): unknown {
  if (typeof value === 'string') return sameAs.get(value) ?? value;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((part) => replaced(part, sameAs));
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => [sameAs.get(key) ?? key, replaced(part, sameAs)]),
  );
}

/** Changes data so that no list names one of these people twice, as it may once two of them are one. */
export function nameOnce(value: unknown, people: ReadonlySet<unknown>): void {
  if (typeof value !== 'object' || value === null) return;
  for (const part of Object.values(value)) nameOnce(part, people);
  if (!Array.isArray(value)) return;
  for (let place = value.length - 1; place > 0; place--) {
    if (people.has(value[place]) && value.indexOf(value[place]) < place) value.splice(place, 1);
  }
}
