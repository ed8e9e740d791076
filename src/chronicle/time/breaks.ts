// A break is one device's word that nobody was playing. Other devices' entries within it say otherwise.
import { HOUR } from '@/basics/duration';
import { typeOf } from '@/chronicle/engine';
import { clockJump, isBreak, isOfType } from '@/chronicle/log/amendments';
import type { Entry } from '@/chronicle/log/entry';
import { firstPlace, type EntrySet } from '@/chronicle/log/entry-set';
import type { Span } from './clock';

/** A longer silence is a break even between other devices' entries, as a longer absence is. */
const LONGEST_LULL = HOUR * 1000;

/** What is left of a break: each silence in it that is over an hour long, or over half of it. */
function trimmed({ engine, entries }: EntrySet, entry: Entry & { data: Span }): Span[] {
  const { from, to } = entry.data;
  const isOwn = isOfType(entry, clockJump)
    ? ({ device }: Entry) => !device || device === entry.device || entry.data.ahead.includes(device)
    : ({ device }: Entry) => device === entry.device;
  const upTo = (time: number) => firstPlace(entries, ({ at }) => at <= time);
  const played = entries
    .slice(upTo(from), upTo(Math.min(to, entry.at)))
    .filter((each) => !isOwn(each) && !isBreak(each) && !typeOf(engine, each).automatic)
    .map(({ at }) => at);
  return [from, ...played]
    .map((start, place) => ({ from: start, to: played[place] ?? to }))
    .filter((silence) => silence.to - silence.from > Math.min(LONGEST_LULL, (to - from) / 2));
}

/** The time that these breaks take off the clocks: in order, with no overlaps. */
export function breaksOf(set: EntrySet, breaks: readonly (Entry & { data: Span })[]): Span[] {
  const result: Span[] = [];
  for (const { from, to } of breaks.flatMap((entry) => trimmed(set, entry)).sort((a, b) => a.from - b.from)) {
    const last = result.at(-1);
    if (last && from <= last.to) last.to = Math.max(last.to, to);
    else result.push({ from, to });
  }
  return result;
}

/** The first moment that is a break in one list and not in the other. */
export function firstDifference(one: readonly Span[], other: readonly Span[]): number {
  for (let place = 0; ; place++) {
    const [a, b] = [one[place], other[place]];
    if (!a || !b || a.from !== b.from) return Math.min(a?.from ?? Infinity, b?.from ?? Infinity);
    if (a.to !== b.to) return Math.min(a.to, b.to);
  }
}
