import { actionOf } from '@/chronicle/log/write';
import { ELSEWHERE } from '@/chronicle/state';
import { enterSpell } from '@/rule-sets/hung-spells/record/casting-entries';
import { nextNumber } from '@/rule-sets/hung-spells/record/spell';

export const WARD = {
  scene: ELSEWHERE,
  name: 'Fire ward',
  spheres: { forces: 3 },
  vulgar: true,
  helpers: [],
  arete: 3,
  triggers: [{ words: 'the door opens' }],
  tamperSwitch: false,
  openSpace: false,
  planted: false,
  baseDifficulty: 6,
  difficulty: 6,
  upkeep: 1,
};

/** Enters an armed ward, but for these changes. */
export const hangWard = (changes: Partial<Parameters<typeof enterSpell.describe>[0]> = {}) =>
  actionOf(enterSpell, (state) => ({
    ...WARD,
    number: nextNumber(state),
    successes: 3,
    paradox: 4,
    life: { words: 'permanent', ends: 'never' as const },
    pooled: true,
    ...changes,
  }));
