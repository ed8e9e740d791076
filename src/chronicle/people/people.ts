import { remembered } from '@/basics/remembered';
import { alphabetical, comparable } from '@/basics/words';
import { keyOf } from '@/chronicle/namesakes';
import { valuesOf } from '@/chronicle/plain';
import type { Chronicle, Person } from '@/chronicle/state';
import { sceneTime } from '@/chronicle/time/clock';

type People = Chronicle['people'];

function perRoster<T>(derive: (people: People) => T): (state: Pick<Chronicle, 'people'>) => T {
  const of = remembered(derive);
  return ({ people }) => of(people);
}

/** The last roster that was sorted. Comparing names is slow, and most actions change none. */
let sorted: readonly Person[] = [];

/** Everyone, by name. */
export const roster = perRoster((people): readonly Person[] => {
  const same = sorted
    .map(({ id }) => people[id])
    .filter((person, at): person is Person => person?.name === sorted[at]?.name);
  const placed = new Set(same);
  const others = valuesOf(people).filter((person) => !placed.has(person));
  const byNames = (a: Person, b: Person) => alphabetical(a.name, b.name) || (a.id < b.id ? -1 : 1);
  const result = others.length > 0 ? [...same, ...others].sort(byNames) : same;
  if (Object.isFrozen(people)) sorted = result;
  return result;
});

const byName = perRoster((people) => new Map(valuesOf(people).map((person) => [keyOf(person), person])));

export const personNamed = (state: Pick<Chronicle, 'people'>, name: string): Person | undefined =>
  byName(state).get(comparable(name));

export const peopleIn = (state: Pick<Chronicle, 'people'>, scene: string): Person[] =>
  roster(state).filter((person) => person.scene === scene);

/** "Sleeper 1" to "Sleeper 6", or on from the highest number that the crowd already has. */
export function crowdNames(state: Pick<Chronicle, 'people'>, name: string, count: number): string[] {
  const stem = `${comparable(name)} `;
  const highest = [...byName(state).keys()]
    .map((taken) => (taken.startsWith(stem) ? Number(/^\d{1,9}$/.exec(taken.slice(stem.length))?.[0] ?? 0) : 0))
    .reduce((a, b) => Math.max(a, b), 0);
  return Array.from({ length: count }, (_, index) => `${name} ${highest + index + 1}`);
}

/** Puts a person in a scene, with their own clock unbroken. */
export function place(state: Chronicle, person: Person, scene: string): void {
  person.offset += sceneTime(state, person.scene) - sceneTime(state, scene);
  person.scene = scene;
}
