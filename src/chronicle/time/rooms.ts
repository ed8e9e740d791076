import { remembered } from '@/basics/remembered';
import { comparable } from '@/basics/words';
import { keyOf } from '@/chronicle/namesakes';
// A room is a scene's name, and outlasts the scene.
import { valuesOf } from '@/chronicle/plain';
import type { Chronicle } from '@/chronicle/state';

/** The agenda asks for every ward on each action, so each room is looked for once. */
const roomsAsked = remembered((_: Chronicle['scenes']) => new Map<string, string | undefined>());

/** The open scene of a room, however its name is spelt. */
export function sceneNamed({ scenes }: Pick<Chronicle, 'scenes'>, room: string): string | undefined {
  const known = roomsAsked(scenes);
  if (!known.has(room)) {
    const sought = comparable(room);
    known.set(room, valuesOf(scenes).find((scene) => keyOf(scene) === sought)?.id);
  }
  return known.get(room);
}
