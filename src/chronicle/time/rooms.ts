// Scenes end, but their names stay as rooms.
import { remembered } from '@/basics/remembered';
import { comparable } from '@/basics/words';
import { keyOf } from '@/chronicle/namesakes';
import { valuesOf } from '@/chronicle/plain';
import type { Chronicle } from '@/chronicle/state';

const byName = remembered(
  (scenes: Chronicle['scenes']) =>
    new Map(
      valuesOf(scenes)
        .map((scene) => [keyOf(scene), scene.id] as const)
        .reverse(),
    ),
);

/** The open scene of a room, however its name is spelt. Of two with one name, it is the earlier. */
export const sceneNamed = ({ scenes }: Pick<Chronicle, 'scenes'>, room: string): string | undefined =>
  byName(scenes).get(comparable(room));
