import { Minus, Plus } from 'lucide-react';
import { range } from '@/basics/numbers';
import { adjustPools } from '@/chronicle/pools';
import { gains } from '@/chronicle/pools/consequences';
import { levelAfter, type Level, type Pool } from '@/chronicle/pools/pool';
import { recordEntry } from '@/store/actions';
import { Button } from '@/ui/controls/button';

const MOST_DOTS = 30;
/** A pool with no top shows this many dots at least, so that there are some to click. */
const LEAST_DOTS = 5;

/** One pool as dots. A click on a full dot spends down to it, and on an empty one restores up to it. */
export function PoolDots({ person, pool, level }: { person: string; pool: Pool; level: Level }) {
  const { left, full } = level;
  const change = (by: number) => void recordEntry(adjustPools, { consequences: gains(person, pool, by) });
  const dots = Math.min(MOST_DOTS, Math.max(left, full ?? Math.max(LEAST_DOTS, left + 1)));
  const words = full === undefined ? String(left) : `${left} of ${full}`;
  const flag = pool.flag?.(left, 0);
  return (
    <div
      role="group"
      aria-label={`${pool.label} pool`}
      className="grid grid-cols-[1fr_auto] items-center border-t py-1.5"
    >
      <div className="min-w-0 touch:contents">
        <div
          role="meter"
          aria-label={pool.label}
          aria-valuemin={0}
          aria-valuemax={Math.max(left, full ?? dots)}
          aria-valuenow={left}
          aria-valuetext={words}
        >
          {pool.label}{' '}
          <span className={`tabular-nums ${left === 0 && full ? 'text-amber' : 'text-soft'}`}>{words}</span>
        </div>
        <div
          aria-hidden
          className="-mx-1 flex max-w-61 flex-wrap touch:order-1 touch:col-span-full touch:max-w-113 phone:max-w-57"
        >
          {range(1, dots).map((dot) => (
            <button
              key={dot}
              type="button"
              tabIndex={-1}
              className={`group grid size-6 touch:size-11 place-content-center ${dot % 10 === 5 ? 'mr-1' : ''}`}
              onClick={() => change(dot <= left ? dot - 1 - left : dot - left)}
            >
              <span
                className={`size-4 touch:size-6 rounded-full border-2 group-hover:border-ink ${dot <= left ? 'border-thread bg-thread' : 'border-edge'} ${full !== undefined && dot > full ? 'scale-75' : ''}`}
              />
            </button>
          ))}
        </div>
      </div>
      <div className="flex gap-1">
        {([-1, 1] as const).map((by) => (
          <Button
            key={by}
            repeats
            icon={by < 0 ? Minus : Plus}
            className="w-9 px-0"
            aria-label={`${by < 0 ? (full === undefined ? 'Lose' : 'Spend') : 'Gain'} 1 ${pool.label}`}
            disabled={levelAfter(pool, level, by) === left}
            onClick={() => change(by)}
          />
        ))}
      </div>
      {flag && <p className="order-2 col-span-full text-amber">{flag}</p>}
    </div>
  );
}
