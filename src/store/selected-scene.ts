import { ELSEWHERE, openScenes, type Chronicle } from '@/chronicle/state';
import { setDraft } from './drafts';
import { useSkein } from './store';

const selected = (state: Chronicle, draft: unknown): string =>
  typeof draft === 'string' && state.scenes[draft] ? draft : (openScenes(state)[0]?.id ?? ELSEWHERE);

/** The id of the scene that the ST is running. It is always an open one. */
export const useSelectedScene = (): string => useSkein((skein) => selected(skein.present, skein.drafts.scene));

export function selectedScene(): string {
  const { present, drafts } = useSkein.getState();
  return selected(present, drafts.scene);
}

export const selectScene = (id: string): void => setDraft('scene', id);
