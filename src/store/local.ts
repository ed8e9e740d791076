// Small things kept outside the log, in Web Storage. Play goes on if the browser refuses them.
import { useSyncExternalStore } from 'react';
import * as v from 'valibot';

/** sessionStorage is one tab's own, and outlasts a reload. */
type Area = 'localStorage' | 'sessionStorage';

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** `owner` is a chronicle's id, or `app`. */
export const readLocal = (owner: string, key: string, area: Area = 'localStorage'): unknown =>
  attempt((): unknown => JSON.parse(window[area].getItem(`skein/${owner}/${key}`) ?? 'null') ?? undefined);

export function writeLocal(owner: string, key: string, value: unknown, area: Area = 'localStorage'): void {
  const name = `skein/${owner}/${key}`;
  const written = value !== undefined && attempt(() => (window[area].setItem(name, JSON.stringify(value)), true));
  // An old value must not outlast a new one that was refused.
  if (!written) attempt(() => window[area].removeItem(name));
}

function keysOf(owner: string, area: Area): string[] {
  const prefix = `skein/${owner}/`;
  const all = attempt(() => Object.keys(window[area])) ?? [];
  return all.flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
}

const AREAS = ['localStorage', 'sessionStorage'] as const;

export function forgetLocal(owner: string): void {
  for (const area of AREAS) for (const key of keysOf(owner, area)) writeLocal(owner, key, undefined, area);
}

export function keepForTab(owner: string, key: string, value: unknown): void {
  for (const area of AREAS) writeLocal(owner, key, value, area);
}

/** What this tab has kept. A tab that is new to `owner` starts from what any tab kept last, as after a crash. */
export function keptForTab(owner: string): Record<string, unknown> {
  const area = readLocal('known', owner, 'sessionStorage') ? 'sessionStorage' : 'localStorage';
  const kept = keysOf(owner, area).map((key) => [key, readLocal(owner, key, area)] as const);
  for (const [key, value] of kept) writeLocal(owner, key, value, 'sessionStorage');
  writeLocal('known', owner, true, 'sessionStorage');
  return Object.fromEntries(kept);
}

/** A typed value that all tabs share. Where storage refuses it or loses it, this tab remembers it. */
export function sharedValue<T>(key: string, schema: v.GenericSchema<T>, blank: NoInfer<T>) {
  const remembered = new Map<string, T>();
  const listeners = new Set<() => void>();
  function subscribe(listener: () => void) {
    listeners.add(listener);
    window.addEventListener('storage', listener);
    return () => {
      listeners.delete(listener);
      window.removeEventListener('storage', listener);
    };
  }
  function read(owner: string): T {
    const stored = readLocal(owner, key);
    if (v.is(schema, stored)) remembered.set(owner, stored);
    return remembered.get(owner) ?? blank;
  }
  function write(owner: string, value: T): void {
    remembered.set(owner, value);
    writeLocal(owner, key, value);
    for (const listener of listeners) listener();
  }
  const useValue = (owner: string) =>
    JSON.parse(useSyncExternalStore(subscribe, () => JSON.stringify(read(owner)))) as T;
  return { read, write, subscribe, useValue };
}
