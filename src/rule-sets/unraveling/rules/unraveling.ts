// Tests are kept as runs, not one by one, so that ten years cost no more than ten minutes.
import { MINUTE } from '@/basics/duration';
import { choice } from '@/basics/fields';
import { defineRuling, ruled, type Rulings } from '@/basics/rulings';
import { alphabetical } from '@/basics/words';

const TEST_INTERVAL = 10 * MINUTE;

export const unravelTotal = defineRuling({
  id: 'unravel-total',
  title: 'Unraveling total',
  reason:
    'The source does not say whether several Sleepers pool their successes. A spell keeps the ruling that it began with.',
  schema: choice('Successes add up', ['shared', 'per-sleeper'], {
    shared: 'In one total',
    'per-sleeper': 'For each Sleeper alone',
  }),
  standard: 'shared',
});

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
  scored: (Run & { each: number })[];
}

export interface Unraveling {
  potency: number;
  total: typeof unravelTotal.standard;
  offstage: boolean;
  watchers: Watcher[];
  /** Worked out whenever a test scores, so that no other event has to add the scores up. */
  unravelledAt: number | null;
  /** The time of the last event, by which every test is filed. A crowd's arrivals all share one. */
  asOf?: number;
}

export const unseen = (potency: number, total: Unraveling['total'], offstage = false): Unraveling => ({
  potency,
  total,
  offstage,
  watchers: [],
  unravelledAt: null,
});

export type UnravelingEvent = { at: number } & (
  | { type: 'offstage' | 'onstage' }
  /** A `stranger` is known to be no watcher yet, which spares a crowd a search each. */
  | { type: 'sees' | 'leaves'; sleeper: string; stranger?: boolean }
  /** With no `ordinal`, a result settles the oldest test that the Sleeper owes. */
  | { type: 'test'; sleeper: string; successes: number; ordinal?: number }
);

const dueAt = (run: Run, index: number): number => run.at + index * TEST_INTERVAL;

const judged = (spell: Unraveling): Unraveling => ({ ...spell, unravelledAt: tally(spell).unravelledAt });

function withTestsDue(watcher: Watcher, now: number, offstage: boolean): Watcher {
  if (watcher.next === null || watcher.next > now) return watcher;
  const count = Math.floor((now - watcher.next) / TEST_INTERVAL) + 1;
  const run = { ordinal: watcher.tests + 1, at: watcher.next, count };
  return {
    ...watcher,
    next: dueAt(run, count),
    last: dueAt(run, count - 1),
    tests: watcher.tests + count,
    ...(offstage ? { scored: [...watcher.scored, { ...run, each: 1 }] } : { owed: [...watcher.owed, run] }),
  };
}

/** Files every test that has fallen due by `now`, that very second included. */
export function caughtUp(spell: Unraveling, now: number): Unraveling {
  if (spell.unravelledAt !== null || spell.asOf === now) return spell;
  if (!spell.watchers.some(({ next }) => next !== null && next <= now)) return spell;
  const after = { ...spell, watchers: spell.watchers.map((watcher) => withTestsDue(watcher, now, spell.offstage)) };
  return spell.offstage ? judged(after) : after;
}

function settled(watcher: Watcher, ordinal: number, successes: number): Watcher {
  const run = watcher.owed.find((each) => ordinal >= each.ordinal && ordinal < each.ordinal + each.count);
  if (!run) return watcher;
  const index = ordinal - run.ordinal;
  const rest = [
    { ...run, count: index },
    { ordinal: ordinal + 1, at: dueAt(run, index + 1), count: run.count - index - 1 },
  ].filter(({ count }) => count > 0);
  return {
    ...watcher,
    owed: watcher.owed.flatMap((each) => (each === run ? rest : [each])),
    scored: [...watcher.scored, { ordinal, at: dueAt(run, index), count: 1, each: successes }],
  };
}

function seeing(watcher: Watcher, at: number, offstage: boolean): Watcher {
  if (watcher.next !== null) return watcher;
  const first = offstage ? at + TEST_INTERVAL : at;
  return withTestsDue({ ...watcher, next: Math.max(first, (watcher.last ?? -Infinity) + TEST_INTERVAL) }, at, offstage);
}

/** The spell after one event. A caught-up spell comes back as the same object if the event has no bearing on it. */
export function step(before: Unraveling, event: UnravelingEvent): Unraveling {
  const spell = caughtUp(before, event.at);
  if (spell.unravelledAt !== null) return spell;
  if (!('sleeper' in event)) return { ...spell, offstage: event.type === 'offstage' };

  const { sleeper } = event;
  const index =
    event.type === 'sees' && event.stranger ? -1 : spell.watchers.findIndex((watcher) => watcher.sleeper === sleeper);
  const was = spell.watchers[index] ?? { sleeper, next: null, last: null, tests: 0, owed: [], scored: [] };
  const changed = (is: Watcher): Unraveling =>
    is === was
      ? spell
      : { ...spell, asOf: event.at, watchers: index < 0 ? spell.watchers.concat(is) : spell.watchers.with(index, is) };
  if (event.type === 'sees') return changed(seeing(was, event.at, spell.offstage));
  if (event.type !== 'test') return changed(was.next === null ? was : { ...was, next: null });
  const after = changed(settled(was, event.ordinal ?? was.owed[0]?.ordinal ?? 0, event.successes));
  return after !== spell && event.successes > 0 ? judged(after) : after;
}

function tally(spell: Unraveling): { total: number; unravelledAt: number | null; bySleeper: Map<string, number> } {
  // A run that scores passes Potency within Potency + 1 tests, so the rest of it never counts.
  const scores = spell.watchers.flatMap(({ sleeper, scored }) =>
    scored.flatMap((run) =>
      Array.from({ length: Math.min(run.count, spell.potency + 1) }, (_, index) => ({
        sleeper,
        at: dueAt(run, index),
        successes: run.each,
      })),
    ),
  );
  const bySleeper = new Map<string, number>();
  let total = 0;
  let unravelledAt: number | null = null;
  for (const { sleeper, at, successes } of scores.sort((a, b) => a.at - b.at)) {
    if (unravelledAt !== null && at > unravelledAt) break;
    const own = (bySleeper.get(sleeper) ?? 0) + successes;
    bySleeper.set(sleeper, own);
    total = spell.total === 'shared' ? total + successes : Math.max(total, own);
    if (total > spell.potency) unravelledAt = at;
  }
  return { total, unravelledAt, bySleeper };
}

export interface Standing {
  total: number;
  unravelledAt: number | null;
  /** When an offstage spell will go if nothing changes. */
  predictedEnd: number | null;
  watchers: (Pick<Watcher, 'sleeper' | 'next' | 'owed'> & { successes: number })[];
}

export function standing(before: Unraveling, now: number): Standing {
  const spell = caughtUp(before, now);
  const { total, unravelledAt, bySleeper } = tally(spell);
  const stands = unravelledAt === null;
  const horizon = now + (spell.potency + 1) * TEST_INTERVAL;
  return {
    total,
    unravelledAt,
    predictedEnd: stands && spell.offstage ? caughtUp(spell, horizon).unravelledAt : null,
    watchers: spell.watchers.map(({ sleeper, next, owed }) => ({
      sleeper,
      next: stands ? next : null,
      owed: stands ? owed : [],
      successes: bySleeper.get(sleeper) ?? 0,
    })),
  };
}

/** Plays events through, and lists each test owed at `now`. For the rule cases: a chronicle takes the same steps, one by one. */
export function unravel(story: { potency: number; now: number; events: readonly UnravelingEvent[] }, rulings: Rulings) {
  const start = unseen(story.potency, ruled(rulings, unravelTotal));
  const { total, unravelledAt, watchers } = standing(
    story.events.filter(({ at }) => at <= story.now).reduce(step, start),
    story.now,
  );
  const due = watchers
    .flatMap(({ sleeper, owed }) =>
      owed.flatMap((run) => Array.from({ length: run.count }, (_, index) => ({ at: dueAt(run, index), sleeper }))),
    )
    .sort((a, b) => a.at - b.at || alphabetical(a.sleeper, b.sleeper));
  return { total, unravelledAt, due };
}
