import * as v from 'valibot';
import type { Running } from '@/chronicle/time/agenda';
import { useDraft } from '@/store/drafts';

const choicesSchema = v.record(v.string(), v.boolean());

/** Whether something goes on its bearer's slip. Until the ST says, only what the bearer is sure to know does. */
export function useSlipChoices() {
  const [choices, setChoices] = useDraft('hand-outs/on-slips', choicesSchema, {});
  return {
    onSlip: (running: Running): boolean => choices[running.id] ?? Boolean(running.public || running.known),
    choose: (running: Running, on: boolean): void => setChoices({ ...choices, [running.id]: on }),
  };
}
