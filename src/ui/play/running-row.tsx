import { ChevronDown, ChevronRight, Monitor, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import { heldTo } from '@/basics/numbers';
import { modifierInWords } from '@/chronicle/effects/effects';
import type { Running } from '@/chronicle/time/agenda';
import { secondsUntil, type Moment } from '@/chronicle/time/clock';
import { useTicking } from '@/store/store';
import { useShowMore } from '@/ui/controls/show-more';
import { memoAlike } from '@/ui/page/memo-alike';
import { hrefOf } from '@/ui/page/route';
import { Countdown } from './clocks';
import { EffectControls } from './effect-controls';

function TimeLeftBar({ ends, length }: { ends: Moment; length: number }) {
  const percent = useTicking((state) => heldTo(Math.ceil((100 * secondsUntil(state, ends)) / length), 0, 100));
  return (
    <span className="col-span-full mt-1 h-1 rounded-full bg-line">
      <span className="block h-full rounded-full bg-thread" style={{ width: `${percent}%` }} />
    </span>
  );
}

interface RowProps {
  running: Running;
  bearerName?: string;
  startsOpen?: boolean;
}

/** Something running, with its time left. A plain effect opens to be changed; anything else leads to its panel. */
export const RunningRow = memoAlike(function RunningRow({ running, bearerName, startsOpen = false }: RowProps) {
  const { id, label, note, ends, length, modifiers = [], route, warning } = running;
  const [open, setOpen] = useState(startsOpen);
  const Chevron = route ? ChevronRight : ChevronDown;
  // A scene on the Board is wide enough for the note to stand beside the label.
  const look =
    'grid w-full grid-cols-[minmax(0,1fr)_auto] content-center touch:min-h-11 items-start gap-x-3 rounded-lg px-2 py-1 text-left hover:bg-raised @xl/scene:grid-cols-[10rem_1fr_auto]';
  const summary = (
    <>
      <span className={`min-w-0 ${warning ? 'text-amber' : ''}`}>
        {warning && <TriangleAlert className="mr-1 inline align-text-bottom" />}
        <span>{bearerName ? `${bearerName}: ${label}` : label}</span>
        {running.public && <Monitor role="img" aria-label="public" className="ml-1.5 inline size-4 text-soft" />}
      </span>
      <span className="flex max-w-48 phone:max-w-36 items-center justify-end gap-2 text-right @xl/scene:col-start-3">
        {typeof ends === 'string' ? <span className="min-w-0 text-soft">{ends}</span> : <Countdown to={ends} />}
        <Chevron className={`size-4 text-soft ${open ? 'rotate-180' : ''}`} />
      </span>
      {(note || modifiers.length > 0) && (
        <span
          className={`col-span-full whitespace-pre-line text-soft @xl/scene:col-[2] @xl/scene:row-start-1 ${open ? '' : 'line-clamp-2'}`}
        >
          {[...modifiers.map(modifierInWords), note].filter(Boolean).join(' · ')}
        </span>
      )}
      {typeof ends !== 'string' && length !== undefined && <TimeLeftBar ends={ends} length={length} />}
    </>
  );
  return (
    <li className={open ? 'rounded-lg bg-page' : ''}>
      {route ? (
        <a className={look} href={hrefOf(route)}>
          {summary}
        </a>
      ) : (
        <button type="button" className={look} aria-expanded={open} onClick={() => setOpen(!open)}>
          {summary}
        </button>
      )}
      {open && <EffectControls id={id} />}
    </li>
  );
});

/** What is running on one person or scene. */
export function RunningList({ label, running }: { label?: string; running: readonly Running[] }) {
  const [shown, more] = useShowMore(running, 8);
  return (
    <div className="-mx-2 min-w-0 justify-self-stretch">
      <ul aria-label={label}>
        {shown.map((each) => (
          <RunningRow key={each.id} running={each} />
        ))}
      </ul>
      {more}
    </div>
  );
}
