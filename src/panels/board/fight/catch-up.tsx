import { MINUTE, secondsInBrief } from '@/basics/duration';
import { behindAfterFight } from '@/chronicle/fights/order';
import { useTicking } from '@/store/store';
import { SkipButton } from '@/ui/play/skip-button';

/** After a fight, brings the room's clock level with the furthest other. */
export function CatchUp({ scene }: { scene: string }) {
  const seconds = useTicking((state) => behindAfterFight(state, scene));
  if (seconds < MINUTE) return null;
  return (
    <SkipButton {...{ scene, seconds }} repeats={false}>
      {`Catch up ${secondsInBrief(seconds)}`}
    </SkipButton>
  );
}
