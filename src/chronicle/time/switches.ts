// When each clock ran. After any entry, the running clocks are those that read Live in the log up to there, with only
// the voids and corrections up to there. So undoing a pause, or a scene's end, starts a clock from then and moves none.
import { typeOf } from '@/chronicle/engine';
import { revisionsOf } from '@/chronicle/log/amended';
import { targetsOf } from '@/chronicle/log/amendments';
import type { Entry } from '@/chronicle/log/entry';
import type { EntrySet } from '@/chronicle/log/entry-set';
import { copy } from '@/chronicle/plain';
import type { Chronicle } from '@/chronicle/state';
import { scenesToRun } from './clock';

/** All that the clocks' modes depend on. */
type Stage = Pick<Chronicle, 'scenes' | 'night'>;

export interface Switches {
  /** The entries that set modes, and those that amend them, in order. */
  readonly entries: readonly Entry[];
  /** For each entry that sets modes, the stage after it as now amended. */
  readonly steps: readonly { entry: Entry; stage: Stage }[];
  /** By entry, the scenes whose clocks run from there on. */
  readonly live: ReadonlyMap<string, readonly string[]>;
}

export const NO_SWITCHES: Switches = { entries: [], steps: [], live: new Map() };

function staged({ engine }: EntrySet, { scenes, night }: Stage, entry: Entry, data: unknown): Stage {
  const state = copy({ ...engine.empty, scenes, night });
  typeOf(engine, entry).apply(state, copy(data), { id: entry.id, sets: [] });
  return { scenes: state.scenes, night: state.night };
}

/** `notable` has every entry that sets modes or amends. The work that `before` did is kept where it is still true. */
export function switchesOf(set: EntrySet, notable: readonly Entry[], before: Switches): Switches {
  /** For each entry that matters, the first step that it bears on. */
  const reach = new Map<string, number>();
  let count = 0;
  const entries = notable.filter((entry) => {
    const own = typeOf(set.engine, entry).setsModes;
    const step = own ? count++ : Math.min(...targetsOf(entry).map((id) => reach.get(id) ?? Infinity));
    return step < Infinity && reach.set(entry.id, step);
  });
  const so = before.entries.every((entry, place) => entry === entries[place]) ? before : NO_SWITCHES;
  if (so.entries.length === entries.length) return so;

  const [steps, live] = [[...so.steps], new Map(so.live)];
  const stage = (): Stage => steps.at(-1)?.stage ?? set.engine.empty;
  const amendments = so.entries.filter((entry) => !typeOf(set.engine, entry).setsModes);
  for (const entry of entries.slice(so.entries.length)) {
    if (typeOf(set.engine, entry).setsModes) steps.push({ entry, stage: staged(set, stage(), entry, entry.data) });
    else {
      amendments.push(entry);
      const { voids, corrected } = revisionsOf(set, amendments);
      for (const { entry: each } of steps.splice(reach.get(entry.id) ?? 0)) {
        const data = corrected.get(each.id)?.data ?? each.data;
        steps.push({ entry: each, stage: voids.has(each.id) ? stage() : staged(set, stage(), each, data) });
      }
    }
    live.set(entry.id, scenesToRun(stage()));
  }
  return { entries, steps, live };
}
