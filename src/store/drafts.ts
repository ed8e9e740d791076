// Half-filled forms and other choices on screen. They survive navigation and reload, and are no part of the log.
import { useCallback } from 'react';
import * as v from 'valibot';
import { localKey, localKeys, readLocal, writeLocal } from './local';
import { useSkein } from './store';

export const storedDrafts = (chronicle: string): Record<string, unknown> =>
  Object.fromEntries(localKeys(chronicle).map((key) => [key, readLocal(chronicle, key)]));

/** `undefined` clears the draft. */
export function setDraft(key: string, value: unknown): void {
  const { chronicleId, drafts } = useSkein.getState();
  useSkein.setState({ drafts: { ...drafts, [key]: value } });
  writeLocal(chronicleId, key, value);
}

/** Clears every draft whose key begins with `key/`. */
export function clearDrafts(key: string): void {
  for (const each of Object.keys(useSkein.getState().drafts)) if (each.startsWith(`${key}/`)) setDraft(each, undefined);
}

const shared: string[] = [];

/** Makes a draft the same in every tab. Others are each tab's own until it reloads. */
export function shareDraft(key: string): string {
  shared.push(key);
  return key;
}

export function followSharedDrafts(): void {
  window.addEventListener('storage', (event) => {
    const { chronicleId, drafts } = useSkein.getState();
    const key = shared.find((each) => localKey(chronicleId, each) === event.key);
    if (key) useSkein.setState({ drafts: { ...drafts, [key]: readLocal(chronicleId, key) } });
  });
}

/** Like `useState`, but kept. A stored value that does not fit `schema` gives way to `blank`. */
export function useDraft<T>(
  key: string,
  schema: v.GenericSchema<T>,
  blank: NoInfer<T>,
): [T, (value: T | undefined) => void] {
  const stored = useSkein((skein) => skein.drafts[key]);
  const set = useCallback((value: T | undefined) => setDraft(key, value), [key]);
  return [stored !== undefined && v.is(schema, stored) ? stored : blank, set];
}
