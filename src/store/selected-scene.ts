// The scene that the ST is running. Each tab has its own.
import { ELSEWHERE, openScenes } from '@/chronicle/state';
import { keepForTab, keptForTab } from './local';
import { useSkein, type Skein } from './store';

export function selectedIn({ present, scene, isSceneLost }: Skein): string {
  if (scene && present.scenes[scene]) return scene;
  return (isSceneLost ? undefined : openScenes(present)[0]?.id) ?? ELSEWHERE;
}

/** It is always the id of an open scene. */
export const useSelectedScene = (): string => useSkein(selectedIn);

export const selectedScene = (): string => selectedIn(useSkein.getState());

export function selectScene(scene: string): void {
  useSkein.setState({ scene, isSceneLost: false });
  keepForTab(`${useSkein.getState().chronicleId}/selected`, 'scene', scene);
}

/** Another ST has ended it. Its own ST follows its people to Elsewhere, and comes back with them if that is undone. */
export const loseScene = (scene: string): void => useSkein.setState({ scene, isSceneLost: true });

export function storedScene(chronicle: string): string | undefined {
  const { scene } = keptForTab(`${chronicle}/selected`);
  return typeof scene === 'string' ? scene : undefined;
}
