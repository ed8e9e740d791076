import type { EntryType } from '@/chronicle/entry';
import type { Journal } from '@/chronicle/journal';
import { act, type Action, type Decision } from '@/chronicle/write';
import type { Result } from '@/rules/problem';
import { append, stampNow } from './append';
import { accountForTime } from './heartbeat';
import { useSkein } from './store';
import { withLog } from './writer';

/** Does an action, and gives the new entry's id, or the refusal for the caller to show. */
export const attempt = (action: Action): Promise<Result<string>> =>
  withLog(() => {
    accountForTime();
    return append(action);
  });

/** Shows a message in the shell's alert, until the next action. */
export const showRefusal = (refusal: string | undefined): void => useSkein.setState({ refusal });

/** Does an action, and gives the new entry's id. A refusal shows in the shell, and gives no id. */
export async function perform(action: Action): Promise<string | undefined> {
  const result = await attempt(action);
  if (result.ok) return result.value;
  showRefusal(result.problem.message);
  return undefined;
}

/** Records one thing that the ST did. */
export const record = <T>(type: EntryType<T>, decision: Decision<NoInfer<T>>): Promise<string | undefined> =>
  perform(act(type, decision));

/** The journal as it would be after an action. Nothing is recorded. */
export const preview = (action: Action, journal: Journal): Result<Journal> => action(journal, stampNow());
