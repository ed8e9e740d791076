import { ArrowLeftRight } from 'lucide-react';
import { PauseButton, ResumeButton, useResting } from '@/app/pause-buttons';
import { SaveStatus } from '@/app/save-status';
import { SceneFace } from '@/app/scene-button';
import { COMMANDS } from '@/app/shell-commands';
import { useSelectedScene } from '@/store/selected-scene';
import { Button } from '@/ui/controls/button';

/** A phone's header. */
export function RoomLine() {
  const { resting } = useResting();
  return (
    <div className="flex h-13 items-center gap-1 pr-2 pl-0.5">
      <Button look="quiet" icon={ArrowLeftRight} aria-label="Next scene" onClick={COMMANDS.nextScene.run} />
      <p className="flex min-w-0 grow flex-col leading-5">
        <SceneFace scene={useSelectedScene()} />
      </p>
      <SaveStatus />
      <span className="ml-1 flex">{resting ? <ResumeButton brief /> : <PauseButton brief />}</span>
    </div>
  );
}
