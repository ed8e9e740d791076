import { copy } from '@/chronicle/plain';
import type { Chronicle } from '@/chronicle/state';
import { cardTest, drawCards } from '@/rules/awakening/card-test';
import type { Random } from '@/rules/random';
import { fileResult, type TestResult } from './entries';
import { standingOf, type WatchedSpell } from './spells';
import { resolveAndComposure } from './traits';

/** One draw settles no more than this, so that years of owed tests cannot hang it. */
const MOST_DRAWS = 200;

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
    const [test] = oldestOwed(state, spell).flatMap(({ sleeper, ordinal }) => {
      const pool = resolveAndComposure(state.people[sleeper]);
      return pool === undefined ? [] : [{ sleeper, ordinal, pool }];
    });
    if (!test) break;
    const cards = drawCards(random);
    const { sleeper, ordinal, pool } = test;
    const result = { spell: id, sleeper, ordinal, cards, ...cardTest({ pool, cards }, state.rulings) };
    fileResult(state, result);
    results.push(result);
  }
  return results;
}
