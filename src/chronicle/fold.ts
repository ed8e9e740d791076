import { freeze, produce } from 'immer';
import type { Amendments } from './amendments';
import { runClocks, steadyTime, timeAt } from './clock';
import type { Entry } from './entry';
import { copy } from './plain';
import { ALL_SETS, typeOf } from './registry';
import type { Chronicle } from './state';

/** Past this many entries, changing a copy of the state is quicker than changing a draft of it. */
const LONG_REPLAY = 60;

/** Files entries in order. `idle` is told of each that had no effect, and why. */
export function fold(
  before: Chronicle,
  entries: readonly Entry[],
  { voids, corrections, breaks }: Amendments,
  idle: (index: number, reason: string) => void,
): Chronicle {
  const fileAll = (state: Chronicle): void => {
    let ahead = breaks.filter(({ to }) => to > state.time.now);
    for (const [index, entry] of entries.entries()) {
      const type = typeOf(entry);
      type.always?.(state, entry.data);
      state.time = timeAt(state, steadyTime(state, entry.at), ahead);
      if (ahead[0] && ahead[0].to <= state.time.now) ahead = ahead.slice(1);
      if (!voids.has(entry.id)) {
        const data = copy(corrections.get(entry.id) ?? entry.data);
        const reason = type.apply(state, data, { id: entry.id, sets: ALL_SETS });
        if (reason) idle(index, reason);
      }
      if (entry.live) runClocks(state, entry.live);
    }
  };
  if (entries.length <= LONG_REPLAY) return produce(before, fileAll);
  const state = copy(before);
  fileAll(state);
  return freeze(state, true);
}
