import { newId } from '@/chronicle/script';
import type { Action, Stamp } from '@/chronicle/write';
import { ok, refuse, type Result } from '@/rules/problem';
import { dice } from './dice';
import { isReadOnly, useSkein, viewOf } from './store';

export const stampNow = (): Stamp => ({ id: newId(dice), at: Date.now() });

/** Adds an action's entry to the open journal and shows it. Only for use inside `withLog`. */
export function append(action: Action): Result<string> {
  const skein = useSkein.getState();
  if (isReadOnly(skein)) return refuse('read-only', 'This chronicle is read only, so that was not recorded.');
  const stamp = stampNow();
  const result = action(skein.journal, stamp);
  if (!result.ok) return result;
  useSkein.setState({ ...viewOf(result.value), refusal: undefined });
  return ok(stamp.id);
}
