import { freeze, produce } from 'immer';
import { typeOf, type Engine } from '@/chronicle/engine';
import { addPerson } from '@/chronicle/people/newcomers';
import { copy, isolatedCopy } from '@/chronicle/plain';
import type { Chronicle } from '@/chronicle/state';
import { runClocks, steadyTime, timeAt } from '@/chronicle/time/clock';
import type { Amendments } from './amendments';
import type { Entry } from './entry';

/** Past this many entries, changing a copy of the state is quicker than changing a draft of it. */
const LONG_REPLAY = 60;

/** Files entries in order. `noEffect` is told of each that had no effect, and why. */
export function fold(
  engine: Engine,
  before: Chronicle,
  entries: readonly Entry[],
  { voids, corrections, breaks }: Amendments,
  noEffect: (index: number, reason: string) => void,
): Chronicle {
  const fileAll = (state: Chronicle): void => {
    let ahead = breaks.filter(({ to }) => to > state.time.now);
    for (const [index, entry] of entries.entries()) {
      const type = typeOf(engine, entry);
      type.always?.(state, entry.data);
      state.time = timeAt(state, steadyTime(state, entry.at), ahead);
      if (ahead[0] && ahead[0].to <= state.time.now) ahead = ahead.slice(1);
      if (!voids.has(entry.id)) {
        for (const newcomer of entry.adds ?? []) addPerson(state, engine.sets, isolatedCopy(newcomer));
        const data = isolatedCopy(corrections.get(entry.id) ?? entry.data);
        const reason = type.apply(state, data, { id: entry.id, sets: engine.sets });
        if (reason) noEffect(index, reason);
      }
      if (entry.live) runClocks(state, entry.live);
    }
  };
  if (entries.length <= LONG_REPLAY) return produce(before, fileAll);
  const state = copy(before);
  fileAll(state);
  return freeze(state, true);
}
