// Scenes end, but their names stay as rooms: every scene that was called Library is the Library.
import { grouped } from '@/basics/grouped';
import { comparable } from '@/basics/words';
import { ELSEWHERE } from '@/chronicle/state';
import type { Namer } from './entry';
import type { Journal } from './journal';
import { shutRoomName } from './settings';
import { namerOf } from './wording';

export interface Room {
  name: string;
  /** The one that is open, or else the latest. */
  scene: string;
  scenes: readonly string[];
}

export const roomName = (name: Namer, scene: string): string => shutRoomName(scene) ?? name(scene);

/** The rooms in which something happened while they had no scene. */
export function shutRoomsInLog({ settings }: Journal): string[] {
  const rooms: string[] = [];
  for (const { scene } of settings.of) if (scene && shutRoomName(scene)) rooms.push(scene);
  return rooms;
}

/** Every room that has had a scene, in the order of first opening; any others among `also`; and then Elsewhere. */
export function roomsOf(journal: Journal, also: Iterable<string> = []): Room[] {
  const name = namerOf(journal);
  const scenes = new Set<string>();
  for (const { stage } of journal.switches.steps) for (const id in stage.scenes) scenes.add(id);
  for (const scene of also) if (shutRoomName(scene) !== undefined) scenes.add(scene);
  scenes.delete(ELSEWHERE);
  return [...grouped([...scenes, ELSEWHERE], (id) => comparable(roomName(name, id))).values()].map((alike) => {
    const real = alike.filter((id) => shutRoomName(id) === undefined);
    const scene = real.find((id) => journal.state.scenes[id]) ?? real.at(-1) ?? alike[0];
    return { name: roomName(name, scene), scene, scenes: alike };
  });
}
