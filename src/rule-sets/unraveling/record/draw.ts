import type { Random } from '@/basics/random';
import { modifiersOn } from '@/chronicle/effects/effects';
import { copy } from '@/chronicle/plain';
import type { Chronicle } from '@/chronicle/state';
import { resolveAndComposure } from '@/rule-sets/awakening/record/traits';
import { cardTest, drawCards } from '@/rule-sets/awakening/rules/card-test';
import { appliesTo } from '@/rule-sets/awakening/rules/test-kinds';
import { fileResult, type TestResult } from './entries';
import { standingOf, type WatchedSpell } from './spells';

/** One draw settles no more than this, so that years of owed tests cannot hang it. */
const MOST_DRAWS = 200;

/** What is on a Sleeper, or on their scene, that bears on a Disbelief test. */
export const disbeliefModifiers = (state: Chronicle, sleeper: string) =>
  modifiersOn(state, sleeper).filter(({ to }) => appliesTo(to, 'Resolve + Composure'));

/** The oldest test that each Sleeper owes against a spell, oldest first. */
export const oldestOwed = (state: Chronicle, spell: WatchedSpell) =>
  standingOf(state, spell)
    .watchers.flatMap(({ sleeper, owed: [run] }) => (run ? [{ sleeper, ordinal: run.ordinal, at: run.at }] : []))
    .sort((a, b) => a.at - b.at);

/** Draws for the tests owed against one spell, oldest first, until it unravels. A Sleeper with no pool is left owing. */
export function drawForAll(before: Chronicle, id: string, random: Random): TestResult[] {
  const spell = copy(before.sets.unraveling[id]);
  if (!spell) return [];
  const state = { ...before, sets: { ...before.sets, unraveling: { [id]: spell } } };
  const results: TestResult[] = [];
  while (results.length < MOST_DRAWS) {
    const poolOf = (sleeper: string) => resolveAndComposure(state.people[sleeper]) ?? 0;
    const test = oldestOwed(state, spell).find(({ sleeper }) => poolOf(sleeper) > 0);
    if (!test) break;
    const { sleeper, ordinal } = test;
    const cards = drawCards(random);
    const modifiers = disbeliefModifiers(state, sleeper).map(({ from, value }) => ({ label: from, value }));
    const drawn = cardTest({ pool: poolOf(sleeper), cards, modifiers }, state.rulings);
    const result = { spell: id, sleeper, ordinal, cards, ...drawn };
    fileResult(state, result);
    results.push(result);
  }
  return results;
}
