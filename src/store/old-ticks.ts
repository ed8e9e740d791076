import * as v from 'valibot';
import { keepOldTicks } from '@/chronicle/hand-outs/old-ticks';
import { stampIn } from './device';
import { readLocal } from './local';
import { addToLog } from './open-doc';
import { useSkein } from './store';

const ticksSchema = v.record(v.string(), v.boolean());

/** Format 1 left its slip ticks in localStorage. Without them, a slip would print what the ST had kept off it. */
export function carryOldTicks(): void {
  const { chronicleId, journal } = useSkein.getState();
  const ticks = readLocal(chronicleId, 'hand-outs/on-slips');
  // With one id it is one entry, however many tabs open the chronicle, and however often.
  const stamp = { ...stampIn(chronicleId), id: `${journal.device}.old-ticks` };
  if (v.is(ticksSchema, ticks)) addToLog(keepOldTicks(ticks), stamp);
}
