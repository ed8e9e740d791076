// The scene that the ST is running. Each tab has its own.
import { ELSEWHERE, openScenes } from '@/chronicle/state';
import { keepForTab, keptForTab } from './local';
import { useSkein, type Skein } from './store';

const selected = ({ present, scene }: Skein): string =>
  scene && present.scenes[scene] ? scene : (openScenes(present)[0]?.id ?? ELSEWHERE);

/** It is always the id of an open scene. */
export const useSelectedScene = (): string => useSkein(selected);

export const selectedScene = (): string => selected(useSkein.getState());

export function selectScene(scene: string): void {
  useSkein.setState({ scene });
  keepForTab(`${useSkein.getState().chronicleId}/selected`, 'scene', scene);
}

export function storedScene(chronicle: string): string | undefined {
  const { scene } = keptForTab(`${chronicle}/selected`);
  return typeof scene === 'string' ? scene : undefined;
}
