import { newId } from '@/chronicle/script';
import type { Action, Stamp } from '@/chronicle/write';
import { ok, refuse, type Result } from '@/rules/problem';
import { dice } from './dice';
import { useSkein, viewOf } from './store';

export const stampNow = (): Stamp => ({ id: newId(dice), at: Date.now() });

/** Adds an action's entry to the open journal and shows it. Only for use inside `withLog`. */
export function append(action: Action): Result<string> {
  const { journal, faults } = useSkein.getState();
  if (faults.length > 0)
    return refuse('read-only', 'Part of this chronicle cannot be read, so nothing is written to it.');
  const stamp = stampNow();
  const result = action(journal, stamp);
  if (!result.ok) return result;
  useSkein.setState({ ...viewOf(result.value), refusal: undefined });
  return ok(stamp.id);
}
