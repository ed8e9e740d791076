// Chronicles that hold nothing of the ST's, and so are not worth moving to the host.
import type { Journal } from '@/chronicle/log/journal';
import { SAMPLE_NAME } from '@/chronicle/sample-night';
import { pauseAll } from '@/chronicle/time/time-entries';

export const FIRST_NAME = 'My chronicle';

export const isBlank = ({ name, length }: { name: string; length: number }): boolean =>
  length === 1 && name === FIRST_NAME;

/** The sample is played by no device, in whole seconds, and ends at its only pause. */
function isSample({ entries, state }: Journal): boolean {
  const start = entries[0]?.at ?? 0;
  return (
    state.name === SAMPLE_NAME &&
    entries.every(({ at, device }) => !device && (at - start) % 1000 === 0) &&
    entries.findIndex(({ type }) => type === pauseAll.type) === entries.length - 1
  );
}

export const isUntouched = (journal: Journal): boolean =>
  isBlank({ name: journal.state.name, length: journal.entries.length }) || isSample(journal);
