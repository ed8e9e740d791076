// What a hung spell must have. A broken requirement is a warning, which the ST may pass.
import { ruled, type Rulings } from '@/basics/rulings';
import { hangSenses } from './rulings';
import type { Trigger } from './triggers';

interface Triggered {
  triggers: readonly Trigger[];
  tamperSwitch: boolean;
  arete?: number;
}

export function triggerWarnings({ triggers, tamperSwitch, arete = Infinity }: Triggered, rulings: Rulings): string[] {
  const count = triggers.length + Number(tamperSwitch);
  const senseless = ruled(rulings, hangSenses) === 'strict' && triggers.some(({ needs }) => !needs);
  return [
    count === 0 && 'A hung spell needs a trigger.',
    count > arete &&
      `${count} triggers${tamperSwitch ? ', with the tamper switch,' : ''} are more than Arete ${arete} allows.`,
    senseless && 'By house rule, each trigger needs a Sphere to sense it.',
  ].filter((warning) => warning !== false);
}

export const CROWDED_FROM = 4;
export const UNSTABLE_FROM = 6;
export const CROWDING_RISKS = 'Spells may go off early, trade triggers, blend, or collapse in one aggravated blast.';

/** For the number of spells on one carrier, or in one confined space. */
export function crowding(spells: number): 'safe' | 'crowded' | 'unstable' {
  if (spells >= UNSTABLE_FROM) return 'unstable';
  return spells >= CROWDED_FROM ? 'crowded' : 'safe';
}
