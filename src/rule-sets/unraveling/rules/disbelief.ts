import type { RulesTable } from '@/basics/table';

export const MEMORIES = ['forgets', 'uneasy', 'remembers'] as const;
export type Memory = (typeof MEMORIES)[number];

export const memoryOf = (willpower: number): Memory =>
  willpower >= 8 ? 'remembers' : willpower >= 5 ? 'uneasy' : 'forgets';

/** Its rows are in the order of `MEMORIES`. */
export const memoryTable: RulesTable = {
  id: 'memory',
  title: 'Disbelief and memory',
  columns: ['Willpower', 'The Sleeper'],
  rows: [
    ['1–4', 'Forgets that it happened'],
    ['5–7', 'Is uneasy: it was a dream, or a trick of the light'],
    ['8–10', 'Remembers every detail'],
  ],
  note: 'Vulgar or improbable magic stirs Disbelief. A witness tests Resolve + Composure on sight and every 10 minutes, until the successes pass Potency.',
};

export const SIGHTS = ['vulgar', 'improbable', 'covert', 'supernatural', 'anomaly'] as const;
/** What the Sleeper saw. Improbable is covert magic that the ST finds hard to believe. */
type Sight = (typeof SIGHTS)[number];

export interface Disbelief {
  triggered: 'yes' | 'no' | 'st-call';
  reason: string;
}

const EXEMPT: Partial<Record<Sight, string>> = {
  covert: 'Covert magic that could be chance stirs no Disbelief.',
  supernatural: 'Only a mage’s magic stirs Disbelief.',
  anomaly: 'Disbelief cannot touch an Anomaly.',
};

export function disbelief(sight: Sight, seenCast: boolean): Disbelief {
  const exemption = EXEMPT[sight];
  if (exemption) return { triggered: 'no', reason: exemption };
  return seenCast
    ? { triggered: 'yes', reason: `Seeing ${sight} magic cast always stirs Disbelief.` }
    : { triggered: 'st-call', reason: 'They only noticed the effect afterwards, so Disbelief is your call.' };
}
