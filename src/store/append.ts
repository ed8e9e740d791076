import { ok, refuse, type Result } from '@/basics/problem';
import type { Journal } from '@/chronicle/log/journal';
import type { Action, Stamp } from '@/chronicle/log/write';
import { newId } from '@/chronicle/script';
import { dice } from './dice';
import { setJournal, isReadOnly, steadyNow, useSkein, viewOf } from './store';

export const stampNow = (): Stamp => ({ id: newId(dice), at: steadyNow(), wall: Date.now() });

/** What an action makes of a journal. */
interface Outcome {
  before: Journal;
  id: string;
  after: Result<Journal>;
}

function outcomeOf(action: Action, before: Journal): Outcome {
  const stamp = stampNow();
  return { before, id: stamp.id, after: action(before, stamp) };
}

/**
 * Shows an action before it has the lock. A browser paints once after a click before it grants a lock or reads
 * storage, so waiting for those costs a whole frame. Nothing is shown while other work is ahead of it.
 */
export function showEarly(action: Action): Outcome | undefined {
  const { decided, saveState } = useSkein.getState();
  if (saveState !== 'saved') return undefined;
  const outcome = outcomeOf(action, decided);
  if (outcome.after.ok) useSkein.setState(viewOf(outcome.after.value));
  return outcome;
}

/** Adds an action's entry to the log, inside `withLog`. What was shown `early` stands only if the log is the same. */
export function addToLog(action: Action, early?: Outcome): Result<string> {
  const skein = useSkein.getState();
  if (isReadOnly(skein)) return refuse('read-only', 'This chronicle is read only, so that was not recorded.');
  const { id, after } = early?.before === skein.decided ? early : outcomeOf(action, skein.decided);
  if (!after.ok) return after;
  setJournal(after.value, { refusal: undefined });
  return ok(id);
}
