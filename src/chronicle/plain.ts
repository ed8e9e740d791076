import { current, isDraft, type Draft } from 'immer';
import { isolated } from '@/basics/direction';

/** A deep copy of JSON data, several times quicker than `structuredClone` on small values. */
export function copy<T>(value: T, eachText?: (text: string) => string): T {
  if (typeof value !== 'object' || value === null) {
    return eachText && typeof value === 'string' ? (eachText(value) as T) : value;
  }
  if (Array.isArray(value)) return value.map((part: unknown) => copy(part, eachText)) as T;
  const result = { ...value };
  for (const key in result) result[key] = copy(result[key], eachText);
  return result;
}

/** Part of the state as plain data, to hand to a rule or to scan: reading through a draft is slow. */
export const peek = <T>(value: T): T => (isDraft(value) ? current<T>(value as Draft<T>) : value);

/** A copy of an entry's data to file or to word, in which users' text cannot reorder what it is set among. */
export const isolatedCopy = <T>(value: T): T => copy(value, isolated);

/** Visits every piece of text in some JSON data, keys included. */
export function forEachText(value: unknown, visit: (text: string) => void): void {
  if (typeof value === 'string') visit(value);
  else if (Array.isArray(value)) for (const part of value) forEachText(part, visit);
  else if (typeof value === 'object' && value) {
    for (const key in value) {
      visit(key);
      forEachText((value as Record<string, unknown>)[key], visit);
    }
  }
}

/** Whether two pieces of JSON data are equal, whatever the order of their keys. `aside` is a key to pass over. */
export function alike(a: unknown, b: unknown, aside?: string): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b || Array.isArray(a) !== Array.isArray(b)) return false;
  const [one, other] = [a as Record<string, unknown>, b as Record<string, unknown>];
  for (const key in one) if (key !== aside && !alike(one[key], other[key], aside)) return false;
  for (const key in other) if (key !== aside && one[key] === undefined && other[key] !== undefined) return false;
  return true;
}
