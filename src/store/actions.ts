import { refuse, type Result } from '@/basics/problem';
import type { EntryType } from '@/chronicle/log/entry';
import type { Journal } from '@/chronicle/log/journal';
import { actionOf, type Action, type Decision } from '@/chronicle/log/write';
import { stampIn } from './device';
import { COPIED_AFTER, writeCopy } from './file-copy';
import { accountForTime } from './heartbeat';
import { addToLog } from './open-doc';
import { useSkein } from './store';

const stampNow = () => stampIn(useSkein.getState().chronicleId);

/** Shows a message in the shell's alert, until the next action. */
export const showRefusal = (refusal: string | undefined): void => useSkein.setState({ refusal });

let recording = false;

/** Whether the change that the store is making comes from an action in this tab. */
export const isRecording = (): boolean => recording;

/** Does an action, and gives the new entry's id, or the refusal for the caller to show. */
export async function tryAction(action: Action): Promise<Result<string>> {
  try {
    recording = true;
    accountForTime();
    const result = addToLog(action, stampNow());
    if (!result.ok) return result;
    const { journal, refusal } = useSkein.getState();
    if (refusal) showRefusal(undefined);
    if (COPIED_AFTER.includes(journal.entries.at(-1)?.type ?? '')) void writeCopy();
    return result;
  } catch (error) {
    reportError(error);
    return refuse('fault', `A fault in Skein kept that from being recorded (${String(error)}).`);
  } finally {
    recording = false;
  }
}

/** Does an action, and gives the new entry's id. A refusal shows in the shell, and gives no id. */
export async function runAction(action: Action): Promise<string | undefined> {
  const result = await tryAction(action);
  if (result.ok) return result.value;
  showRefusal(result.problem.message);
  return undefined;
}

/** Records one thing that the ST did. */
export const recordEntry = <T>(type: EntryType<T>, decision: Decision<NoInfer<T>>): Promise<string | undefined> =>
  runAction(actionOf(type, decision));

/** The journal as it would be after an action. Nothing is recorded. */
export const preview = (action: Action, journal: Journal): Result<Journal> => action(journal, stampNow());
