export type Memory = 'forgets' | 'uneasy' | 'remembers';

export const memoryOf = (willpower: number): Memory =>
  willpower >= 8 ? 'remembers' : willpower >= 5 ? 'uneasy' : 'forgets';

export const MEMORIES: Record<Memory, { willpower: string; meaning: string }> = {
  forgets: { willpower: '1–4', meaning: 'loses the event altogether' },
  uneasy: { willpower: '5–7', meaning: 'recalls a dream, or explains it away' },
  remembers: { willpower: '8–10', meaning: 'keeps all of it' },
};

export const SIGHTS = ['vulgar', 'improbable', 'covert', 'supernatural', 'anomaly'] as const;
/** What the Sleeper saw. Improbable is covert magic that the ST finds hard to believe. */
export type Sight = (typeof SIGHTS)[number];

export interface Disbelief {
  triggered: 'yes' | 'no' | 'st-call';
  reason: string;
}

const EXEMPT: Partial<Record<Sight, string>> = {
  covert: 'Covert magic that could be chance stirs no Disbelief.',
  supernatural: 'The powers of other supernatural creatures stir no Disbelief.',
  anomaly: 'An Anomaly is immune to Disbelief.',
};

export function disbelief(sight: Sight, seenCast: boolean): Disbelief {
  const exemption = EXEMPT[sight];
  if (exemption) return { triggered: 'no', reason: exemption };
  return seenCast
    ? { triggered: 'yes', reason: `Seeing ${sight} magic cast always stirs Disbelief.` }
    : { triggered: 'st-call', reason: 'They only noticed the effect afterwards, so Disbelief is your call.' };
}
