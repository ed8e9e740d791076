import { choice } from '@/basics/fields';
import { defineRuling } from '@/basics/rulings';
import { dueAt, scoreBy, seeing, settled, TEST_INTERVAL, withTestsDue, type Witness } from './witness';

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

export interface Unraveling {
  potency: number;
  total: typeof unravelTotal.standard;
  offstage: boolean;
  /** None, once it has unravelled. */
  witnesses: Witness[];
  /** When it went, and at what total. Worked out whenever a test scores, so that no other event adds the scores up. */
  unravelled?: { at: number; total: number };
  /** The time of the last event, by which every test is filed. A crowd's arrivals all share one. */
  asOf?: number;
}

export const unseen = (potency: number, total: Unraveling['total'], offstage = false): Unraveling => ({
  potency,
  total,
  offstage,
  witnesses: [],
});

export type UnravelingEvent = { at: number } & (
  | { type: 'offstage' | 'onstage' }
  /** A `stranger` is known to be no witness yet, which spares a crowd a search each. */
  | { type: 'sees' | 'leaves'; sleeper: string; stranger?: boolean }
  | { type: 'test'; sleeper: string; successes: number; ordinal: number }
);

/** The successes that count against Potency, from the tests that were due by `time`. */
const totalBy = (spell: Unraveling, time: number): number =>
  spell.witnesses.reduce((total, witness) => {
    const own = scoreBy(witness, time);
    return spell.total === 'shared' ? total + own : Math.max(total, own);
  }, 0);

/** Ends the spell if its total has passed Potency. The total only grows, so the second when it did is found by halving. */
function judged(spell: Unraveling, now: number): Unraveling {
  if (totalBy(spell, now) <= spell.potency) return spell;
  let stood = spell.witnesses.flatMap(({ scored }) => scored).reduce((first, { at }) => Math.min(first, at), now) - 1;
  let at = now;
  while (at - stood > 1) {
    const middle = Math.floor((stood + at) / 2);
    if (totalBy(spell, middle) > spell.potency) at = middle;
    else stood = middle;
  }
  return { ...spell, witnesses: [], unravelled: { at, total: totalBy(spell, at) } };
}

/** Files every test that has fallen due by `now`, that very second included. */
export function caughtUp(spell: Unraveling, now: number): Unraveling {
  if (spell.asOf === now || !spell.witnesses.some(({ next }) => next !== null && next <= now)) return spell;
  const witnesses = spell.witnesses.map((witness) => withTestsDue(witness, now, spell.offstage));
  const after = { ...spell, asOf: now, witnesses };
  return spell.offstage ? judged(after, now) : after;
}

/** The spell after one event. A caught-up spell comes back as the same object if the event has no bearing on it. */
export function step(before: Unraveling, event: UnravelingEvent): Unraveling {
  const spell = caughtUp(before, event.at);
  if (spell.unravelled) return spell;
  if (!('sleeper' in event)) return { ...spell, offstage: event.type === 'offstage' };

  const { sleeper } = event;
  const index =
    event.type === 'sees' && event.stranger ? -1 : spell.witnesses.findIndex((witness) => witness.sleeper === sleeper);
  const was = spell.witnesses[index] ?? { sleeper, next: null, last: null, tests: 0, owed: [], scored: [] };
  const changed = (is: Witness): Unraveling =>
    is === was
      ? spell
      : {
          ...spell,
          asOf: event.at,
          witnesses: index < 0 ? spell.witnesses.concat(is) : spell.witnesses.with(index, is),
        };
  if (event.type === 'sees') return changed(seeing(was, event.at, spell.offstage));
  if (event.type !== 'test') return changed(was.next === null ? was : { ...was, next: null });
  const after = changed(settled(was, event.ordinal, event.successes));
  return after !== spell && event.successes > 0 ? judged(after, event.at) : after;
}

export interface Standing {
  total: number;
  unravelledAt: number | null;
  /** When an offstage spell will go if nothing changes. */
  predictedEnd: number | null;
  witnesses: Witness[];
}

export function standing(before: Unraveling, now: number): Standing {
  const spell = caughtUp(before, now);
  const { unravelled, offstage, potency, witnesses } = spell;
  const later = offstage && !unravelled ? caughtUp(spell, now + (potency + 1) * TEST_INTERVAL) : undefined;
  return {
    total: unravelled?.total ?? totalBy(spell, now),
    unravelledAt: unravelled?.at ?? null,
    predictedEnd: later?.unravelled?.at ?? null,
    witnesses,
  };
}

/** Each test that these witnesses owe: the oldest first, and those of one second in the witnesses' order. */
export function* owedTests(witnesses: readonly Witness[]): Generator<{ sleeper: string; ordinal: number; at: number }> {
  let left = witnesses.flatMap(({ sleeper, owed }) => owed.map((run) => ({ ...run, sleeper })));
  while (left.length > 0) {
    const oldest = left.reduce((first, { at }) => Math.min(first, at), Infinity);
    for (const { sleeper, ordinal, at } of left) if (at === oldest) yield { sleeper, ordinal, at };
    left = left
      .map((run) =>
        run.at === oldest ? { ...run, ordinal: run.ordinal + 1, at: dueAt(run, 1), count: run.count - 1 } : run,
      )
      .filter(({ count }) => count > 0);
  }
}
