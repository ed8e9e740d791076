// One Sleeper's tests of one spell. They are kept as runs, so that ten years cost no more than ten minutes.
import { MINUTE } from '@/basics/duration';

export const TEST_INTERVAL = 10 * MINUTE;

/** `count` tests, ten minutes apart. The first is due `at`, and is that Sleeper's test number `ordinal`. */
interface Run {
  ordinal: number;
  at: number;
  count: number;
}

export interface Witness {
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

export function withTestsDue(witness: Witness, now: number, offstage: boolean): Witness {
  if (witness.next === null || witness.next > now) return witness;
  const count = Math.floor((now - witness.next) / TEST_INTERVAL) + 1;
  const run = { ordinal: witness.tests + 1, at: witness.next, count };
  return {
    ...witness,
    next: dueAt(run, count),
    last: dueAt(run, count - 1),
    tests: witness.tests + count,
    ...(offstage ? { scored: withRun(witness.scored, { ...run, each: 1 }) } : { owed: withRun(witness.owed, run) }),
  };
}

export function settled(witness: Witness, ordinal: number, successes: number): Witness {
  const run = witness.owed.find((each) => ordinal >= each.ordinal && ordinal < each.ordinal + each.count);
  if (!run) return witness;
  const index = ordinal - run.ordinal;
  const rest = [
    { ...run, count: index },
    { ordinal: ordinal + 1, at: dueAt(run, index + 1), count: run.count - index - 1 },
  ].filter(({ count }) => count > 0);
  const test = { ordinal, at: dueAt(run, index), count: 1, each: successes };
  return {
    ...witness,
    owed: witness.owed.flatMap((each) => (each === run ? rest : [each])),
    scored: successes > 0 ? withRun(witness.scored, test) : witness.scored,
  };
}

export function seeing(witness: Witness, at: number, offstage: boolean): Witness {
  if (witness.next !== null) return witness;
  const first = offstage ? at + TEST_INTERVAL : at;
  return withTestsDue({ ...witness, next: Math.max(first, (witness.last ?? -Infinity) + TEST_INTERVAL) }, at, offstage);
}

/** Their successes from the tests that were due by `time`. */
export const scoreBy = ({ scored }: Witness, time: number): number =>
  scored.reduce((total, run) => total + run.each * dueBy(run, time), 0);
