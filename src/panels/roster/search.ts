import { searchable, soughtIn } from '@/basics/words';
import type { Chronicle, Person } from '@/chronicle/state';

/** Kept for as long as the person is unchanged, since a search reads everyone at each key. */
const texts = new WeakMap<Person, string>();

function textOf(person: Person): string {
  const known = texts.get(person);
  if (known !== undefined) return known;
  // Not the numbers, or "Sleeper 2" would find every Sleeper with Resolve 2.
  const words = Object.values(person.traits).filter((value) => typeof value === 'string');
  const text = searchable([person.name, ...words].join(' '));
  texts.set(person, text);
  return text;
}

/** A test for someone who has every word of the query in their name, traits or scene. */
export function personMatcher(query: string, scenes: Chronicle['scenes']): (person: Person) => boolean {
  const words = soughtIn(query);
  const places = new Map(Object.values(scenes).map(({ id, name }) => [id, searchable(name)]));
  return (person) => words.every((word) => textOf(person).includes(word) || places.get(person.scene)?.includes(word));
}

/** Someone else whose name differs from theirs only in its accents, and so may be the same person. */
export function lookalikeOf(people: readonly Person[], { id, name }: Person): Person | undefined {
  const plain = searchable(name);
  return people.find((other) => other.id !== id && textOf(other).startsWith(plain) && searchable(other.name) === plain);
}
