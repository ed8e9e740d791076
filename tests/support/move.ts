import type { Action } from '@/chronicle/log/write';
import type { Script } from '@/chronicle/script';

/** How large a chronicle random play should grow towards. */
export interface Scale {
  people: number;
  hungSpells: number;
}

/** One thing that an ST might do. It gives nothing if it makes no sense just now; a refusal is fine too. */
export interface Move {
  /** How often, beside the other moves. A move that an ST makes every few minutes is about 10. */
  weight: number;
  make(script: Script, scale: Scale): Action | undefined;
}

export const pick = <T>(script: Script, items: readonly T[]): T | undefined =>
  items.length > 0 ? items[script.random(0, items.length - 1)] : undefined;

export const chance = (script: Script, oneIn: number): boolean => script.random(1, oneIn) === 1;

export const anyone = (script: Script) => pick(script, Object.values(script.journal.state.people));

export const anyScene = (script: Script): string => pick(script, Object.keys(script.journal.state.scenes))!;
