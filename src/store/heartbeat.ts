// Watches the wall clock: moves the story clocks, and notices sleep, steps of the clock and other devices' clocks.
import { longAbsence } from '@/chronicle/log/amendments';
import { wallTime } from '@/chronicle/log/entry';
import { coverJump } from '@/chronicle/log/merge';
import { timeBrings } from '@/chronicle/log/previews';
import { actionOf } from '@/chronicle/log/write';
import { atTime, type Span } from '@/chronicle/time/clock';
import { noteAbsence } from './absences';
import { keepUpWith, offsetIn, setTimeIn, stampIn, timeIn } from './device';
import { sharedValue } from './local';
import { addToLog, type Origin, type Provider } from './open-doc';
import { isGuest, isReadOnly, showTime, useSkein } from './store';

const TICK = 1000;
/** The two clocks drift apart by less than this between ticks. */
const DRIFT = 2000;
const SHORT_ABSENCE = 2 * 60_000;
const LONG_ABSENCE = 60 * 60_000;

/** The chronicle's time at which any tab last had it open, or 0 if that is not known. */
export const lastSeen = sharedValue('last-seen', wallTime, 0);

/** This tab's last look at the time. `stopwatch` is from a clock that never steps. */
let lastLook: { chronicle: string; time: number; stopwatch: number; offset: number } | undefined;

function wasAway(span: Span): void {
  const { chronicleId, journal } = useSkein.getState();
  const brought = timeBrings(journal.engine, atTime(journal.state, span.from), atTime(journal.state, span.to));
  // Tabs that wake together give it one id, so that it is one entry.
  const stamp = { ...stampIn(chronicleId), id: `${journal.device}.away-${span.from}` };
  const taken = span.to - span.from > LONG_ABSENCE ? addToLog(actionOf(longAbsence, span), stamp) : undefined;
  noteAbsence({ ...span, brought, entry: taken?.ok ? taken.value : undefined });
}

/** Accounts for the time since any tab last looked. */
export function accountForTime(): void {
  const skein = useSkein.getState();
  const { chronicleId: chronicle, journal } = skein;
  if (!chronicle || isReadOnly(skein)) return;
  // An offset goes down only when a tab takes the host's time, which is no step of this device's clock to be undone.
  const own = lastLook?.chronicle === chronicle && lastLook.offset <= offsetIn(chronicle) ? lastLook : undefined;
  const from = Math.max(journal.state.time.now, own?.time ?? 0, lastSeen.read(chronicle));
  const expected = Math.max(from, own ? own.time + performance.now() - own.stopwatch : 0);
  keepUpWith(chronicle, expected - timeIn(chronicle) > DRIFT ? expected : journal.state.time.now);
  const to = timeIn(chronicle);
  lastLook = { chronicle, time: to, stopwatch: performance.now(), offset: offsetIn(chronicle) };
  // A phone is locked for most of the night, while its scene goes on.
  if (!isGuest(skein) && journal.state.time.live.length > 0 && to - from > SHORT_ABSENCE) wasAway({ from, to });
  lastSeen.write(chronicle, to);
}

/** A guest sets its clock to the host's, which is known to lie within a span. */
export function takeTime(chronicle: string, { from, to }: Span): void {
  const own = timeIn(chronicle);
  if (from <= own && own <= to) return;
  const time = own < from ? from : to;
  setTimeIn(chronicle, time);
  lastSeen.write(chronicle, time);
}

export function tick(): void {
  accountForTime();
  if (!isReadOnly(useSkein.getState())) showTime();
}

/** Entries from a device whose clock is ahead must not run this one's Live clocks on. */
export function coverOtherClocks(chronicle: string): void {
  const stamp = stampIn(chronicle);
  const covered = isGuest(useSkein.getState()) ? undefined : addToLog(coverJump, stamp);
  const { time } = useSkein.getState().journal.state;
  if (covered?.ok) noteAbsence({ from: stamp.at, to: time.now, brought: [], entry: covered.value, isJump: true });
  keepUpWith(chronicle, time.now);
}

export const watchOtherClocks: Provider = (chronicle, doc) =>
  void doc.on('update', (_update, origin: Origin) => {
    if (origin !== 'action' && origin !== 'tab' && origin !== 'storage') coverOtherClocks(chronicle);
  });

export function startHeartbeat(): void {
  setInterval(tick, TICK);
  document.addEventListener('visibilitychange', tick);
}
