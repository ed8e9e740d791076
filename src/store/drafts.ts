// Half-filled forms. Each tab has its own, which survive navigation and reload and are no part of the log.
import { useCallback } from 'react';
import * as v from 'valibot';
import { keepForTab, keptForTab } from './local';
import { useSkein } from './store';

export const storedDrafts = (chronicle: string): Record<string, unknown> => keptForTab(`${chronicle}/drafts`);

/** `undefined` clears the draft. */
export function setDraft(key: string, value: unknown): void {
  const { chronicleId, drafts } = useSkein.getState();
  useSkein.setState({ drafts: { ...drafts, [key]: value } });
  keepForTab(`${chronicleId}/drafts`, key, value);
}

/** Clears every draft whose key begins with `key/`. */
export function clearDrafts(key: string): void {
  for (const each of Object.keys(useSkein.getState().drafts)) if (each.startsWith(`${key}/`)) setDraft(each, undefined);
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
