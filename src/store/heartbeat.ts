// Watches the wall clock: moves the story clocks, and notices sleep and steps of the system clock.
import * as v from 'valibot';
import { longAbsence } from '@/chronicle/log/amendments';
import { wallTime } from '@/chronicle/log/entry';
import { timeBrings } from '@/chronicle/log/previews';
import { actionOf } from '@/chronicle/log/write';
import { atTime } from '@/chronicle/time/clock';
import { addToLog } from './append';
import { setDraft, shareDraft } from './drafts';
import { readLocal, writeLocal } from './local';
import { isReadOnly, OFFSET, showTime, steadyNow, useSkein } from './store';
import { withLog } from './writer';

const TICK = 1000;
/** The two clocks drift apart by less than this between ticks. */
const DRIFT = 2000;
const SHORT_ABSENCE = 2 * 60_000;
const LONG_ABSENCE = 60 * 60_000;
const LAST_SEEN = 'last-seen';
/** An absence is ruled on once, in any tab. */
export const ABSENCES = shareDraft('absences');

/** The spans, asleep or closed, that the ST has yet to rule on. One that is already a break has its `entry`. */
export const absencesSchema = v.array(
  v.object({ from: v.number(), to: v.number(), brought: v.array(v.string()), entry: v.optional(v.string()) }),
);
export type Absence = v.InferOutput<typeof absencesSchema>[number];

/** This tab's last look at the time. `stopwatch` is from a clock that never steps. */
let lastLook: { chronicle: string; steady: number; stopwatch: number } | undefined;
let catchingUp = false;

/** The steady time at which any tab last had the chronicle open, or 0 if that is not known. */
export function lastSeenIn(chronicle: string): number {
  const seen = readLocal(chronicle, LAST_SEEN);
  return v.is(wallTime, seen) ? seen : 0;
}

function lookAtTime() {
  const { chronicleId, decided: journal } = useSkein.getState();
  const now = steadyNow();
  const own = lastLook?.chronicle === chronicleId ? lastLook : undefined;
  const seen = Math.max(journal.state.time.now, own?.steady ?? 0, lastSeenIn(chronicleId));
  const expected = Math.max(seen, own ? own.steady + performance.now() - own.stopwatch : 0);
  const steppedBack = expected - now > DRIFT ? Math.round(expected - now) : 0;
  const span = { from: seen, to: now + steppedBack };
  const away = journal.state.time.live.length > 0 && span.to - span.from > SHORT_ABSENCE;
  return { steppedBack, span, away };
}

export function markSeen(steady: number): void {
  const { chronicleId } = useSkein.getState();
  lastLook = { chronicle: chronicleId, steady, stopwatch: performance.now() };
  writeLocal(chronicleId, LAST_SEEN, steady);
}

/** Accounts for the time since any tab last looked. Only for use inside `withLog`, so that one tab does it. */
export function accountForTime(): void {
  if (isReadOnly(useSkein.getState())) return;
  const { steppedBack, span, away } = lookAtTime();
  const { chronicleId, decided: journal, drafts } = useSkein.getState();
  if (steppedBack > 0) writeLocal(chronicleId, OFFSET, steadyNow() - Date.now() + steppedBack);
  if (away) {
    const brought = timeBrings(journal.engine, atTime(journal.state, span.from), atTime(journal.state, span.to));
    const taken = span.to - span.from > LONG_ABSENCE ? addToLog(actionOf(longAbsence, span)) : undefined;
    const earlier = readLocal(chronicleId, ABSENCES) ?? drafts[ABSENCES];
    const absence: Absence = { ...span, brought, entry: taken?.ok ? taken.value : undefined };
    setDraft(ABSENCES, [...(v.is(absencesSchema, earlier) ? earlier : []), absence]);
  }
  markSeen(span.to);
  showTime();
}

export function tick(): void {
  const skein = useSkein.getState();
  if (catchingUp || !skein.chronicleId || isReadOnly(skein)) return;
  const { steppedBack, span, away } = lookAtTime();
  if (steppedBack > 0 || away) {
    catchingUp = true;
    void withLog(accountForTime).finally(() => (catchingUp = false));
  } else {
    markSeen(span.to);
    showTime();
  }
}

export function startHeartbeat(): void {
  setInterval(tick, TICK);
  document.addEventListener('visibilitychange', tick);
}
