// The only parts of the screen that render on a tick.
import { Pause, Play, Swords, type LucideIcon } from 'lucide-react';
import { memo } from 'react';
import { secondsInBrief } from '@/basics/duration';
import { ruled, turnSeconds } from '@/basics/rulings';
import { capitalised, counted } from '@/basics/words';
import type { ClockMode } from '@/chronicle/state';
import { clockFaceWithSeconds } from '@/chronicle/time/calendar';
import { sceneTime, secondsUntil, type Moment } from '@/chronicle/time/clock';
import { useTicking } from '@/store/store';

export function SceneClock({ scene, className = '' }: { scene: string; className?: string }) {
  const face = useTicking((state) => clockFaceWithSeconds(state, sceneTime(state, scene)));
  return <span className={`tabular-nums ${className}`}>{face}</span>;
}

/** Longer than this outlasts most fights, and is clearer as a time. */
const MOST_TURNS = 20;

export function Countdown({ to, className = '' }: { to: Moment; className?: string }) {
  const left = useTicking((state) => {
    const seconds = Math.max(0, secondsUntil(state, to));
    const turns = Math.ceil(seconds / ruled(state.rulings, turnSeconds));
    const { mode, held = mode } = state.scenes[to.scene] ?? {};
    return held === 'turns' && turns <= MOST_TURNS ? counted(turns, 'turn') : secondsInBrief(seconds);
  });
  return <span className={`whitespace-nowrap tabular-nums ${className}`}>{left}</span>;
}

/** "now", "2m ago", "1h 05m ago". */
export function Ago({ since }: { since: Moment }) {
  const words = useTicking((state) => {
    const seconds = -secondsUntil(state, since);
    return seconds < 60 ? 'now' : `${seconds < 3600 ? `${Math.floor(seconds / 60)}m` : secondsInBrief(seconds)} ago`;
  });
  return <span className="whitespace-nowrap tabular-nums">{words}</span>;
}

const MODE_ICONS: Record<ClockMode, LucideIcon> = { live: Play, turns: Swords, paused: Pause };

export const ModeMark = memo(function ModeMark({ mode }: { mode: ClockMode }) {
  const Icon = MODE_ICONS[mode];
  return (
    <span className={`inline-flex items-center gap-1 ${mode === 'live' ? 'text-good' : 'text-soft'}`}>
      <Icon className="size-4" />
      <span>{capitalised(mode)}</span>
    </span>
  );
});
