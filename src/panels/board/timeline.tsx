import { DAY, HOUR, MINUTE, MONTH, WEEK } from '@/basics/duration';
import { runningInWords } from '@/chronicle/log/previews';
import type { Running } from '@/chronicle/time/agenda';
import { clockFace, storyDate } from '@/chronicle/time/calendar';
import { secondsUntil, type Moment } from '@/chronicle/time/clock';
import { useChronicle, useTicking } from '@/store/store';
import { useShowMore } from '@/ui/controls/show-more';

/** The marks are evenly spaced, so that a turn and a month both show. */
const MARKS = [
  { seconds: 0, label: 'now', brief: 'now' },
  { seconds: MINUTE, label: '1 min', brief: '1m' },
  { seconds: 10 * MINUTE, label: '10 min', brief: '10m' },
  { seconds: HOUR, label: '1 hour', brief: '1h' },
  { seconds: DAY, label: '1 day', brief: '1d' },
  { seconds: WEEK, label: '1 week', brief: '1w' },
];
const STRETCH = 100 / MARKS.length;
const COLUMNS =
  'grid grid-cols-[minmax(0,2fr)_minmax(0,3fr)_6rem] items-center gap-x-3 @max-xl:grid-cols-[minmax(0,1fr)_auto]';

function percentAlong(seconds: number): number {
  const index = MARKS.findLastIndex((mark) => mark.seconds <= seconds);
  const [from = 0, to = MONTH] = [MARKS[index]?.seconds, MARKS[index + 1]?.seconds];
  return Math.min(100, Math.round(STRETCH * (Math.max(0, index) + (seconds - from) / (to - from))));
}

function Thread({ ends }: { ends: Moment }) {
  const percent = useTicking((state) => percentAlong(secondsUntil(state, ends)));
  const rules = { background: `linear-gradient(90deg, var(--color-line) 1px, transparent 0) 0 0 / ${STRETCH}% 100%` };
  return (
    <span className="flex h-6.5 items-center @max-xl:order-1 @max-xl:col-span-full @max-xl:h-4" style={rules}>
      <span className="h-0.5 bg-thread" style={{ width: `${percent}%` }} />
      <span className="-ml-1 size-2.5 shrink-0 rounded-full bg-thread" />
    </span>
  );
}

/** What ends when, across every scene, each by its own scene's clock. */
export function Timeline({ running }: { running: readonly Running[] }) {
  const state = useChronicle();
  const timed = running
    .flatMap((each) =>
      typeof each.ends === 'string' ? [] : [{ each, ends: each.ends, left: secondsUntil(state, each.ends) }],
    )
    .sort((a, b) => a.left - b.left);
  const [shown, more] = useShowMore(timed, 10);
  if (timed.length === 0) return null;
  return (
    <section aria-label="Timeline" className="card py-3 contain-content">
      <div className={COLUMNS}>
        <h2 className="text-xl">What ends when</h2>
        <div aria-hidden className="flex whitespace-nowrap text-soft @max-xl:col-span-full">
          {MARKS.map(({ label, brief }) => (
            <span key={label} className="w-0 flex-1">
              <span className="inline-block -translate-x-1/2 @max-3xl:hidden">{label}</span>
              <span className="inline-block @xl:-translate-x-1/2 @3xl:hidden">{brief}</span>
            </span>
          ))}
        </div>
      </div>
      <ul>
        {shown.map(({ each, ends, left }) => (
          <li key={each.id} className={`${COLUMNS} @max-xl:pt-1.5`}>
            <span className="truncate touch:whitespace-normal" title={runningInWords(state, each)}>
              {runningInWords(state, each)}
            </span>
            <Thread ends={ends} />
            <span className="text-right tabular-nums">
              {left < DAY ? `at ${clockFace(state, ends.at)}` : storyDate(state, ends.at)}
            </span>
          </li>
        ))}
      </ul>
      {more}
    </section>
  );
}
