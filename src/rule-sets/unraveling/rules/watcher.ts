// One Sleeper's tests of one spell. They are kept as runs, so that ten years cost no more than ten minutes.
import { MINUTE } from '@/basics/duration';

export const TEST_INTERVAL = 10 * MINUTE;

/** `count` tests, ten minutes apart. The first is due `at`, and is that Sleeper's test number `ordinal`. */
interface Run {
  ordinal: number;
  at: number;
  count: number;
}

export interface Watcher {
  sleeper: string;
  /** When the next test falls due, or null while they cannot see the spell. */
  next: number | null;
  last: number | null;
  /** How many tests have fallen due. */
  tests: number;
  owed: Run[];
  /** The settled tests that scored, and how much `each` did. */
  scored: (Run & { each: number })[];
}

export const dueAt = (run: Run, index: number): number => run.at + index * TEST_INTERVAL;

/** How many of a run's tests are due by `time`, that very second included. */
const dueBy = ({ at, count }: Run, time: number): number =>
  Math.max(0, Math.min(count, Math.floor((time - at) / TEST_INTERVAL) + 1));

/** A run that only carries the last one on is joined to it. */
function withRun<R extends Run & { each?: number }>(runs: R[], run: R): R[] {
  const last = runs.at(-1);
  return last && last.each === run.each && dueAt(last, last.count) === run.at
    ? runs.with(-1, { ...last, count: last.count + run.count })
    : [...runs, run];
}

export function withTestsDue(watcher: Watcher, now: number, offstage: boolean): Watcher {
  if (watcher.next === null || watcher.next > now) return watcher;
  const count = Math.floor((now - watcher.next) / TEST_INTERVAL) + 1;
  const run = { ordinal: watcher.tests + 1, at: watcher.next, count };
  return {
    ...watcher,
    next: dueAt(run, count),
    last: dueAt(run, count - 1),
    tests: watcher.tests + count,
    ...(offstage ? { scored: withRun(watcher.scored, { ...run, each: 1 }) } : { owed: withRun(watcher.owed, run) }),
  };
}

export function settled(watcher: Watcher, ordinal: number, successes: number): Watcher {
  const run = watcher.owed.find((each) => ordinal >= each.ordinal && ordinal < each.ordinal + each.count);
  if (!run) return watcher;
  const index = ordinal - run.ordinal;
  const rest = [
    { ...run, count: index },
    { ordinal: ordinal + 1, at: dueAt(run, index + 1), count: run.count - index - 1 },
  ].filter(({ count }) => count > 0);
  const test = { ordinal, at: dueAt(run, index), count: 1, each: successes };
  return {
    ...watcher,
    owed: watcher.owed.flatMap((each) => (each === run ? rest : [each])),
    scored: successes > 0 ? withRun(watcher.scored, test) : watcher.scored,
  };
}

export function seeing(watcher: Watcher, at: number, offstage: boolean): Watcher {
  if (watcher.next !== null) return watcher;
  const first = offstage ? at + TEST_INTERVAL : at;
  return withTestsDue({ ...watcher, next: Math.max(first, (watcher.last ?? -Infinity) + TEST_INTERVAL) }, at, offstage);
}

/** Their successes from the tests that were due by `time`. */
export const scoreBy = ({ scored }: Watcher, time: number): number =>
  scored.reduce((total, run) => total + run.each * dueBy(run, time), 0);
