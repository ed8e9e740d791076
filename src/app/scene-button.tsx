import { capitalised } from '@/basics/words';
import { ELSEWHERE } from '@/chronicle/state';
import { isLive } from '@/chronicle/time/clock';
import { selectScene, useSelectedScene } from '@/store/selected-scene';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { SceneClock } from '@/ui/play/clocks';
import { StsInRoom } from './sts-in-room';

/** A scene's name over its clock and mode. */
export function SceneFace({ scene }: { scene: string }) {
  const state = useChronicle();
  const { name, mode = 'paused', turns = 0 } = state.scenes[scene] ?? {};
  return (
    <>
      <span className="max-w-40 truncate font-serif text-lg leading-6 phone:max-w-full">{name}</span>{' '}
      <span className="flex gap-1.5 whitespace-nowrap">
        <SceneClock scene={scene} />{' '}
        {scene === ELSEWHERE ? (
          !isLive(state, ELSEWHERE) && <span className="text-soft">Paused</span>
        ) : (
          <span className={mode === 'live' ? 'text-good' : 'text-soft'}>
            {mode === 'turns' ? `Turn ${turns + 1}` : capitalised(mode)}
          </span>
        )}
      </span>
    </>
  );
}

export function SceneButton({ scene }: { scene: string }) {
  return (
    <Button
      className="flex-col items-start justify-start gap-0 px-2.5 py-0.5 aria-[pressed=false]:bg-card"
      aria-pressed={useSelectedScene() === scene}
      onClick={() => selectScene(scene)}
    >
      <SceneFace scene={scene} /> <StsInRoom scene={scene} />
    </Button>
  );
}
