// Health boxes. No wound brings a penalty or turns into a worse one: the parent games differ on both.
import { sumOf } from '@/basics/numbers';
import { health, traitOf } from '@/chronicle/people/traits';
import type { Chronicle } from '@/chronicle/state';

/** Worst first, as the boxes are marked. */
export const WOUNDS = ['aggravated', 'lethal', 'bashing'] as const;
export type Wound = (typeof WOUNDS)[number];
export const WOUND_MARKS: Record<Wound, string> = { aggravated: '✱', lethal: 'X', bashing: '/' };
const USUAL_BOXES = 7;

declare module '@/chronicle/state' {
  interface RuleSetStates {
    wounds: Record<string, Partial<Record<Wound, number>>>;
  }
}

export interface Health {
  wounds: Partial<Record<Wound, number>>;
  /** Each box's mark, if it has one. */
  boxes: (Wound | undefined)[];
  unmarked: number;
  /** Wounds past the last box. */
  over: number;
  down: boolean;
}

export function healthOf(state: Chronicle, person: string): Health {
  const wounds = state.sets.wounds[person] ?? {};
  const length = traitOf(state.people[person], health) ?? USUAL_BOXES;
  const total = sumOf(Object.values(wounds));
  const marks = WOUNDS.flatMap((wound) => Array<Wound>(Math.min(length, wounds[wound] ?? 0)).fill(wound));
  return {
    wounds,
    boxes: Array.from({ length }, (_, box) => marks[box]),
    unmarked: Math.max(0, length - total),
    over: Math.max(0, total - length),
    down: total >= length,
  };
}

export const isDown = (state: Chronicle, person: string): boolean =>
  person in state.sets.wounds && healthOf(state, person).down;

/** "1 aggravated, 2 bashing". */
export const woundsInWords = ({ wounds }: Health): string =>
  WOUNDS.flatMap((wound) => (wounds[wound] ? `${wounds[wound]} ${wound}` : [])).join(', ');

/** For an entry's `apply`. Fewer than no boxes heals. */
export function changeWounds(state: Chronicle, person: string, wound: Wound, boxes: number): void {
  if (!state.people[person]) return;
  const { [wound]: before = 0, ...others } = state.sets.wounds[person] ?? {};
  const wounds = before + boxes > 0 ? { ...others, [wound]: before + boxes } : others;
  if (Object.keys(wounds).length > 0) state.sets.wounds[person] = wounds;
  else delete state.sets.wounds[person];
}
