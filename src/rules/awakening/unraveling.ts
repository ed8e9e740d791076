// Tests are kept as runs, not one by one, so that ten years cost no more than ten minutes.
import { MINUTE } from '@/rules/duration';
import { choice } from '@/rules/fields';
import { defineRuling, ruled, type Rulings } from '@/rules/rulings';
import { alphabetical } from '@/rules/words';

export const TEST_INTERVAL = 10 * MINUTE;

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
export interface Run {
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
}

export type UnravelingEvent = { at: number } & (
  | { type: 'offstage' | 'onstage' }
  | { type: 'sees' | 'leaves'; sleeper: string }
  /** With no `ordinal`, a result settles the oldest test that the Sleeper owes. */
  | { type: 'test'; sleeper: string; successes: number; ordinal?: number }
);

const dueAt = (run: Run, index: number): number => run.at + index * TEST_INTERVAL;

/** Files every test that has fallen due by `now`, that very second included. */
function caughtUp(spell: Unraveling, now: number): Unraveling {
  const watchers = spell.watchers.map((watcher): Watcher => {
    if (watcher.next === null || watcher.next > now) return watcher;
    const count = Math.floor((now - watcher.next) / TEST_INTERVAL) + 1;
    const run = { ordinal: watcher.tests + 1, at: watcher.next, count };
    return {
      ...watcher,
      next: dueAt(run, count),
      last: dueAt(run, count - 1),
      tests: watcher.tests + count,
      ...(spell.offstage ? { scored: [...watcher.scored, { ...run, each: 1 }] } : { owed: [...watcher.owed, run] }),
    };
  });
  return { ...spell, watchers };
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
  return { ...watcher, next: Math.max(first, (watcher.last ?? -Infinity) + TEST_INTERVAL) };
}

/** The spell after one event. Nothing changes a spell that has unravelled. */
export function step(before: Unraveling, event: UnravelingEvent): Unraveling {
  const spell = caughtUp(before, event.at);
  if (tally(spell).unravelledAt !== null) return spell;
  if (!('sleeper' in event)) return { ...spell, offstage: event.type === 'offstage' };

  const { sleeper } = event;
  const isNew = event.type === 'sees' && !spell.watchers.some((watcher) => watcher.sleeper === sleeper);
  const newcomers: Watcher[] = isNew ? [{ sleeper, next: null, last: null, tests: 0, owed: [], scored: [] }] : [];
  const watchers = [...spell.watchers, ...newcomers].map((watcher) => {
    if (watcher.sleeper !== sleeper) return watcher;
    if (event.type === 'test') return settled(watcher, event.ordinal ?? watcher.owed[0]?.ordinal ?? 0, event.successes);
    return event.type === 'sees' ? seeing(watcher, event.at, spell.offstage) : { ...watcher, next: null };
  });
  return { ...spell, watchers };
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
    predictedEnd: stands && spell.offstage ? tally(caughtUp(spell, horizon)).unravelledAt : null,
    watchers: spell.watchers.map(({ sleeper, next, owed }) => ({
      sleeper,
      next: stands ? next : null,
      owed: stands ? owed : [],
      successes: bySleeper.get(sleeper) ?? 0,
    })),
  };
}

/** Plays a list of events through, and lists each test that is owed at `now`. */
export function unravel(story: { potency: number; now: number; events: readonly UnravelingEvent[] }, rulings: Rulings) {
  const start: Unraveling = {
    potency: story.potency,
    total: ruled(rulings, unravelTotal),
    offstage: false,
    watchers: [],
  };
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
