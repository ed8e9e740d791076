import { matcher, searchable, soughtIn } from '@/basics/words';
import type { Person } from '@/chronicle/state';

/** Each word typed begins a word of the name, as "dan" does "Dana" and "Mr Danvers", but not "Jordan". */
export function begins(typed: string, { name }: Person): boolean {
  const words = searchable(name).split(/\s+/);
  const parts = [...words, ...words.flatMap((word) => word.split(/[^\p{L}\p{N}]+/u))];
  return soughtIn(typed).every((sought) => parts.some((part) => part.startsWith(sought)));
}

/**
 * Who a name that is being typed may be: the whole name, a whole word, the start, then the middle. Of those that fit
 * alike, people in the scene come first and the absent last.
 */
export function peopleLike(
  people: readonly Person[],
  typed: string,
  scene: string,
  isAbsent: (person: Person) => boolean = () => false,
): Person[] {
  const matches = matcher(typed);
  const sought = soughtIn(typed).join(' ');
  function rankOf(person: Person): number {
    const name = searchable(person.name);
    if (!begins(typed, person)) return 4;
    return name === sought ? 0 : ` ${name} `.includes(` ${sought} `) ? 1 : name.startsWith(sought) ? 2 : 3;
  }
  return people
    .filter(({ name }) => matches(name))
    .map((person) => ({ person, rank: 3 * rankOf(person) + (isAbsent(person) ? 2 : Number(person.scene !== scene)) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ person }) => person);
}
