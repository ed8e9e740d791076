import { current, freeze, isDraft, type Draft } from 'immer';
import { isolated } from '@/basics/direction';
import { remembered } from '@/basics/remembered';

type Json = Record<string, unknown>;

/** A deep copy of JSON data, several times quicker than `structuredClone` on small values. */
export function copy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  const result = { ...value };
  for (const key in value) if (typeof value[key] === 'object') result[key] = copy(value[key]);
  return result;
}

/** Freezes a changed copy, in which each part that is still equal to the original's is the original's own again. */
export function rejoined<T>(changed: T, original: unknown): T {
  if (typeof changed !== 'object' || changed === null) return changed;
  const isComparable = typeof original === 'object' && original && Array.isArray(original) === Array.isArray(changed);
  if (!isComparable || Object.isFrozen(changed)) return freeze(changed, true);
  const [is, was, keys] = [changed as Json, original as Json, Object.keys(original)];
  let [same, count] = [true, 0];
  for (const key in is) {
    const [part, old] = [is[key], was[key]];
    const kept = part === old ? part : rejoined(part, old);
    if (kept !== part) is[key] = kept;
    same &&= kept === old && key === keys[count++];
  }
  return same && count === keys.length ? (original as T) : Object.freeze(changed);
}

/** Part of the state as plain data, to hand to a rule or to scan: reading through a draft is slow. */
export const peek = <T>(value: T): T => (isDraft(value) ? current<T>(value as Draft<T>) : value);

/** `Object.values` takes three times as long over a large record. */
export const valuesOf = remembered(<T>(all: Record<string, T>): readonly T[] =>
  Object.keys(all).map((id) => all[id] as T),
);

/** A receipt only shows the working. It names nobody and is never filed, yet it is a large part of an entry. */
export const RECEIPT = 'receipt';

/**
 * A copy of an entry's data to file or to word, in which users' text cannot reorder what it is set among. `visit` is
 * shown what `forEachText` would show it.
 */
export function isolatedCopy<T>(value: T, visit?: (text: string) => void): T {
  if (typeof value === 'string') {
    visit?.(value);
    return isolated(value) as T;
  }
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((part: unknown) => isolatedCopy(part, visit)) as T;
  const result = { ...value };
  for (const key in value) {
    const part = value[key];
    visit?.(key);
    const own = key === RECEIPT ? part : isolatedCopy(part, visit);
    if (own !== part) result[key] = own;
  }
  return result;
}

/** Visits every piece of text in an entry's data, keys included, but for its receipts. */
export function forEachText(value: unknown, visit: (text: string) => void): void {
  if (typeof value === 'string') visit(value);
  else if (Array.isArray(value)) for (const part of value) forEachText(part, visit);
  else if (typeof value === 'object' && value) {
    for (const key in value) {
      visit(key);
      if (key !== RECEIPT) forEachText((value as Json)[key], visit);
    }
  }
}

/** Whether two pieces of JSON data are equal, whatever the order of their keys. `aside` is a key to pass over. */
export function alike(a: unknown, b: unknown, aside?: string): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b || Array.isArray(a) !== Array.isArray(b)) return false;
  const [one, other] = [a as Json, b as Json];
  for (const key in one) if (key !== aside && !alike(one[key], other[key], aside)) return false;
  for (const key in other) if (key !== aside && one[key] === undefined && other[key] !== undefined) return false;
  return true;
}
