// When each clock ran. After any entry, the running clocks are those that read Live in the log up to there, with only
// the voids and corrections up to there. So undoing a pause, or a scene's end, starts a clock from then and moves none.
import { typeOf } from '@/chronicle/engine';
import { revisionsOf } from '@/chronicle/log/amended';
import { isAmendment, targetsOf } from '@/chronicle/log/amendments';
import { inOrder, type Entry } from '@/chronicle/log/entry';
import { firstPlace, keptOf, type EntrySet } from '@/chronicle/log/entry-set';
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

/** How many of the entries, at most `length`, have steps that none of the rest has amended; and how many steps. */
function soundPart({ entries, reach, steps }: Switches, length: number): [entries: number, steps: number] {
  let [kept, count, reached] = [entries.length, steps.length, Infinity];
  while (kept > length || reached < count) {
    const entry = entries[--kept];
    reached = Math.min(reached, reach.get(entry?.id ?? '') ?? 0);
    if (steps[count - 1]?.entry === entry) count -= 1;
  }
  return [kept, count];
}

/** The switches of a set, given those that it had `before` it grew, when its first `kept` entries were as they are. */
export function switchesOf(set: EntrySet, kept: number, before: Switches): Switches {
  const { engine } = set;
  const head = keptOf(set, kept, before.entries);
  const ids = new Set<string>();
  const isSwitch = (id: string) => ids.has(id) || before.reach.has(id);
  const tail = set.entries.slice(kept).filter((entry) => {
    const amends = targetsOf(entry).some(isSwitch);
    return (amends || typeOf(engine, entry).setsModes) && ids.add(entry.id);
  });
  const dropped = before.entries.slice(head);
  if (dropped.length === tail.length && dropped.every((entry, place) => entry === tail[place])) return before;

  const entries = before.entries.slice(0, head).concat(tail);
  const [length, count] = soundPart(before, head);
  const [reach, steps, live] = [new Map(before.reach), before.steps.slice(0, count), new Map(before.live)];
  for (const { id } of before.entries.slice(length)) for (const byEntry of [reach, live]) byEntry.delete(id);
  const stage = (): Stage => steps.at(-1)?.stage ?? engine.empty;
  const blank = copy(engine.empty);
  const staged = (entry: Entry, data: unknown): Stage => {
    const state = { ...blank, scenes: copy(stage().scenes), night: copy(stage().night) };
    typeOf(engine, entry).apply(state, copy(data), { id: entry.id, sets: [] });
    return { scenes: state.scenes, night: state.night };
  };
  const amendments = entries.slice(0, length).filter(isAmendment);
  for (const entry of entries.slice(length)) {
    const first = Math.min(steps.length, ...targetsOf(entry).map((id) => reach.get(id) ?? Infinity));
    reach.set(entry.id, first);
    if (!isAmendment(entry)) steps.push({ entry, stage: staged(entry, entry.data) });
    else {
      amendments.push(entry);
      // None amends what comes after it.
      const since = firstPlace(amendments, (each) => inOrder(each, steps[first]?.entry ?? entry) < 0);
      const { voids, corrected } = revisionsOf(set, amendments.slice(since));
      for (const { entry: each } of steps.splice(first)) {
        const data = corrected.get(each.id)?.data ?? each.data;
        steps.push({ entry: each, stage: voids.has(each.id) ? stage() : staged(each, data) });
      }
    }
    live.set(entry.id, scenesToRun(stage()));
  }
  return { entries, reach, steps, live };
}
