import { Pause } from 'lucide-react';
import { ELSEWHERE, onPerson, sceneOf } from '@/chronicle/state';
import { modeOf } from '@/chronicle/time/clock';
import { useChronicle } from '@/store/store';

/** Says why a timer on someone's clock is not counting down, if it is not. */
export function StoppedClock({ person }: { person: string }) {
  const state = useChronicle();
  const scene = sceneOf(state, onPerson(person));
  const mode = modeOf(state, scene);
  if (mode === 'live') return null;
  const name = state.scenes[scene]?.name;
  const why =
    scene === ELSEWHERE
      ? 'No scene is Live, so this counts down only when you skip time.'
      : mode === 'turns'
        ? `${name} is in Turns, not Live, so this counts down only by turns and skips.`
        : `${name} is paused, so this counts down only once it is Live, or you skip time.`;
  return (
    <p className="flex gap-1.5 text-soft">
      <Pause className="mt-1 size-4" />
      <span className="min-w-0">{why}</span>
    </p>
  );
}
