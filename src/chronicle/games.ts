// Which games a club plays. The rule sets of the others are hidden.
import * as v from 'valibot';
import { listed } from '@/basics/words';
import { defineEntry } from '@/chronicle/log/entry';
import type { RuleSet } from './rule-set';

export const gamesOf = (sets: readonly RuleSet[]): string[] => [...new Set(sets.flatMap(({ game }) => game ?? []))];

/** With no game picked, nothing is hidden. */
export const resolveGames = (sets: readonly RuleSet[], games: readonly string[]) => ({
  hidden:
    games.length === 0 ? [] : sets.flatMap(({ id, game }) => (game === undefined || games.includes(game) ? [] : id)),
});

export const chooseGames = defineEntry({
  type: 'chronicle.games',
  schema: v.object({ hidden: v.array(v.string()) }),
  apply(state, { hidden }) {
    state.hidden = hidden;
  },
  describe: ({ hidden }, _, sets) =>
    `The club plays ${listed(gamesOf(sets.filter(({ id }) => !hidden.includes(id)))) || 'no game'}`,
});
