// The Wisdom test of a Havoc or Bedlam is owed until it is settled, even once the effect is gone.
import { traitOf } from '@/chronicle/people/traits';
import { onPerson, sceneOf, type Chronicle } from '@/chronicle/state';
import { timeOf } from '@/chronicle/time/clock';
import type { CastInputs } from './bad-cast';
import { wisdom } from './traits';

export interface OwedTest {
  /** The id of the Havoc or Bedlam. */
  effect: string;
  type: 'havoc' | 'bedlam';
  label: string;
  mage: string;
  /** On the mage's own clock. */
  since: number;
  /** Without this, as in format 1, the test goes with its effect. */
  waits?: boolean;
}

declare module '@/chronicle/state' {
  interface RuleSetStates {
    wisdomTests: Record<string, OwedTest>;
  }
}

export const testId = (effect: string): string => `${effect}.wisdom`;

export function oweTest(state: Chronicle, test: Omit<OwedTest, 'since'>): void {
  state.sets.wisdomTests[test.effect] = { ...test, since: timeOf(state, onPerson(test.mage)) };
}

export function owedTest(state: Chronicle, effect: string): OwedTest | undefined {
  const test = state.sets.wisdomTests[effect];
  return test && state.people[test.mage] && (test.waits || state.effects[effect]) ? test : undefined;
}

export const owedTests = (state: Chronicle): OwedTest[] =>
  Object.keys(state.sets.wisdomTests).flatMap((effect) => owedTest(state, effect) ?? []);

/** Takes a test off what is owed, or returns why it is not owed. */
export function settleTest(state: Chronicle, effect: string): string | undefined {
  if (!owedTest(state, effect)) {
    return 'That test is settled already, or not owed.';
  }
  delete state.sets.wisdomTests[effect];
  return undefined;
}

/** The cast that owes this test, as the mage's sheet stands. */
export const castOwing = (state: Chronicle, { mage }: OwedTest): CastInputs => ({
  mage,
  scene: sceneOf(state, onPerson(mage)),
  wisdom: traitOf(state.people[mage], wisdom),
});
