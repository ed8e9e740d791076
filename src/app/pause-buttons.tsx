import { Pause, Play } from 'lucide-react';
import { openScenes } from '@/chronicle/state';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { COMMANDS } from './shell-commands';

/** Whether Pause all is holding any scene, and whether it is holding them all. */
export function useResting(): { resumable: boolean; resting: boolean } {
  const state = useChronicle();
  const scenes = openScenes(state);
  const resumable = !state.night.ended && scenes.some(({ held }) => held);
  return { resumable, resting: resumable && scenes.every(({ mode }) => mode === 'paused') };
}

export const PauseButton = ({ brief }: { brief?: boolean }) => (
  <Button icon={Pause} title="Pause all" className="shrink-0" onClick={COMMANDS.pause.run}>
    <span className={brief ? 'sr-only' : ''}>Pause all</span>
  </Button>
);

export const ResumeButton = ({ brief }: { brief?: boolean }) => (
  <Button look="primary" icon={Play} className="shrink-0" onClick={COMMANDS.resume.run}>
    <span className={brief ? 'sr-only' : ''}>Resume</span>
  </Button>
);
