// When each clock ran. After any entry, the running clocks are those that read Live in the log up to there, with only
// the voids and corrections up to there. So undoing a pause, or a scene's end, starts a clock from then and moves none.
import { typeOf } from '@/chronicle/engine';
import { revisionsOf } from '@/chronicle/log/amended';
import { isAmendment, targetsOf } from '@/chronicle/log/amendments';
import type { Entry } from '@/chronicle/log/entry';
import { keptOf, type EntrySet } from '@/chronicle/log/entry-set';
import { copy } from '@/chronicle/plain';
import type { Chronicle } from '@/chronicle/state';
import { scenesToRun } from './clock';

/** All that the clocks' modes depend on. */
type Stage = Pick<Chronicle, 'scenes' | 'night'>;

export interface Switches {
  /** The entries that set modes, and those that amend them, in order. */
  readonly entries: readonly Entry[];
  /** For each of those, the first step that it bears on. */
  readonly reach: ReadonlyMap<string, number>;
  /** For each entry that sets modes, the stage after it as now amended. */
  readonly steps: readonly { entry: Entry; stage: Stage }[];
  /** By entry, the scenes whose clocks run from there on. */
  readonly live: ReadonlyMap<string, readonly string[]>;
}

export const NO_SWITCHES: Switches = { entries: [], reach: new Map(), steps: [], live: new Map() };

function staged({ engine }: EntrySet, { scenes, night }: Stage, entry: Entry, data: unknown): Stage {
  const state = copy({ ...engine.empty, scenes, night });
  typeOf(engine, entry).apply(state, copy(data), { id: entry.id, sets: [] });
  return { scenes: state.scenes, night: state.night };
}

/** The switches of a set, given those that it had `before` it grew, when its first `kept` entries were as they are. */
export function switchesOf(set: EntrySet, kept: number, before: Switches): Switches {
  const setsModes = (entry: Entry) => typeOf(set.engine, entry).setsModes;
  const head = keptOf(set, kept, before.entries);
  const ids = new Set<string>();
  const tail = set.entries.slice(kept).filter((entry) => {
    const matters = setsModes(entry) || targetsOf(entry).some((id) => ids.has(id) || before.reach.has(id));
    return matters && ids.add(entry.id);
  });
  const entries = head.concat(tail);
  const so = before.entries.slice(head.length).every((entry, place) => entry === tail[place]) ? before : NO_SWITCHES;
  if (so.entries.length === entries.length) return so;

  const [reach, steps, live] = [new Map(so.reach), [...so.steps], new Map(so.live)];
  const stage = (): Stage => steps.at(-1)?.stage ?? set.engine.empty;
  const amendments = so.entries.filter(isAmendment);
  for (const entry of entries.slice(so.entries.length)) {
    const first = Math.min(steps.length, ...targetsOf(entry).map((id) => reach.get(id) ?? Infinity));
    reach.set(entry.id, first);
    if (setsModes(entry)) steps.push({ entry, stage: staged(set, stage(), entry, entry.data) });
    else {
      amendments.push(entry);
      const { voids, corrected } = revisionsOf(set, amendments);
      for (const { entry: each } of steps.splice(first)) {
        const data = corrected.get(each.id)?.data ?? each.data;
        steps.push({ entry: each, stage: voids.has(each.id) ? stage() : staged(set, stage(), each, data) });
      }
    }
    live.set(entry.id, scenesToRun(stage()));
  }
  return { entries, reach, steps, live };
}
