// A room is a scene's name, and outlasts the scene: every scene that was called Library is the Library.
import { grouped } from '@/basics/grouped';
import { comparable } from '@/basics/words';
import { ELSEWHERE } from '@/chronicle/state';
import type { Journal } from './journal';
import { namerOf } from './wording';

export interface Room {
  name: string;
  /** The one that is open, or else the latest. */
  scene: string;
  scenes: readonly string[];
}

/** Every room that the chronicle has had, in the order of first opening, and then Elsewhere. */
export function roomsOf(journal: Journal): Room[] {
  const name = namerOf(journal);
  const scenes = new Set<string>();
  for (const { stage } of journal.switches.steps) for (const id in stage.scenes) scenes.add(id);
  scenes.delete(ELSEWHERE);
  return [...grouped([...scenes, ELSEWHERE], (id) => comparable(name(id))).values()].map((alike) => {
    const scene = alike.find((id) => journal.state.scenes[id]) ?? alike.at(-1) ?? ELSEWHERE;
    return { name: name(scene), scene, scenes: alike };
  });
}
