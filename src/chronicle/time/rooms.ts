// A room is a scene's name, and outlasts the scene.
import { comparable } from '@/basics/words';
import type { Chronicle } from '@/chronicle/state';

type Scenes = Chronicle['scenes'];
/** The agenda asks for every ward on each action, and the scenes seldom change. */
const found = new WeakMap<Scenes, Map<string, string | undefined>>();

/** The open scene of a room, however its name is spelt. */
export function sceneNamed({ scenes }: Pick<Chronicle, 'scenes'>, room: string): string | undefined {
  const known = found.get(scenes) ?? new Map<string, string | undefined>();
  if (Object.isFrozen(scenes)) found.set(scenes, known);
  if (!known.has(room)) {
    const sought = comparable(room);
    known.set(room, Object.values(scenes).find(({ name }) => comparable(name) === sought)?.id);
  }
  return known.get(room);
}
