import { alphabetical, comparable } from '@/basics/words';
import type { Chronicle, Person } from '@/chronicle/state';
import { sceneTime } from '@/chronicle/time/clock';

type People = Chronicle['people'];

/** Keeps one result for each roster. Only a frozen roster is sure to stay as it is. */
function perRoster<T>(derive: (people: People) => T): (state: Pick<Chronicle, 'people'>) => T {
  const results = new WeakMap<People, T>();
  return ({ people }) => {
    const result = results.get(people) ?? derive(people);
    if (Object.isFrozen(people)) results.set(people, result);
    return result;
  };
}

/** Everyone, by name. */
export const roster = perRoster((people): readonly Person[] =>
  Object.values(people).sort((a, b) => alphabetical(a.name, b.name)),
);

const byName = perRoster((people) => new Map(Object.values(people).map((person) => [comparable(person.name), person])));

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
