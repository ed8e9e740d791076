import { seeded } from '@/basics/random';
import type { Resolution } from '@/basics/resolution';
import type { Chronicle } from '@/chronicle/state';
import { resisting, resolveCardTest, type TakenTest } from '@/rule-sets/awakening/record/card-test';
import { resolveAndComposure } from '@/rule-sets/awakening/record/traits';
import { drawCards } from '@/rule-sets/awakening/rules/card-test';
import { step } from '@/rule-sets/unraveling/rules/unraveling';
import type { TestResult } from './entries';
import { owing, progressOf, spellTime, spellWithId, testsInTurn, type WatchedSpell } from './spells';

type Results = Resolution<{ results: TestResult[] }>;

/** One Sleeper's result, which settles the oldest test that they owe. */
export function resolveResult(inputs: { spell: string; sleeper: string; test?: TakenTest }, state: Chronicle): Results {
  const { spell: id, sleeper, test } = inputs;
  const spell = spellWithId(state, id);
  const oldest = spell && progressOf(state, spell).witnesses.find((each) => each.sleeper === sleeper)?.owed[0];
  return {
    data: oldest && test && { results: [{ spell: id, sleeper, ordinal: oldest.ordinal, ...test }] },
    computed: {},
    receipt: test?.receipt ?? { sums: [] },
    warnings: [],
  };
}

/** Of those who owe a test, the ones that Skein can draw for, and the ones whose sheets give no pool. */
export function drawable(state: Chronicle, spell: WatchedSpell) {
  const all = owing(state, spell);
  return {
    ready: all.filter(({ person }) => resolveAndComposure(person) !== undefined),
    noPool: all.filter(({ person }) => resolveAndComposure(person) === undefined).map(({ person }) => person),
  };
}

/** One draw settles no more than this, or one for each Sleeper, so that years of owed tests cannot hang it. */
const MOST_DRAWS = 1000;

function drawnFor(state: Chronicle, spell: WatchedSpell, seed: number): TestResult[] {
  const { ready } = drawable(state, spell);
  const [random, at] = [seeded(seed), spellTime(state, spell)];
  const results: TestResult[] = [];
  let progress = progressOf(state, spell);
  for (const { sleeper, ordinal } of testsInTurn(ready)) {
    const test = resolveCardTest({ ...resisting(state, sleeper), cards: drawCards(random) }, {}, state).data;
    if (!test) continue;
    results.push({ spell: spell.id, sleeper, ordinal, ...test });
    progress = step(progress, { type: 'test', at, sleeper, ordinal, successes: test.successes });
    if (progress.unravelled || results.length >= Math.max(MOST_DRAWS, ready.length)) break;
  }
  return results;
}

/** Draws for the tests owed against one spell, oldest first, until it unravels. With none, recording it says so. */
export function resolveDraw(
  { spell: id, seed }: { spell: string; seed: number },
  state: Chronicle,
): Results & { data: { results: TestResult[] } } {
  const spell = spellWithId(state, id);
  const results = spell ? drawnFor(state, spell, seed) : [];
  return { data: { results }, computed: {}, receipt: { sums: [] }, warnings: [] };
}
