// The rooms of the ST sheet, and each one's share of the agenda.
import { grouped } from '@/basics/grouped';
import { alphabetical, comparable } from '@/basics/words';
import { ELSEWHERE, openScenes, sceneOf, type Chronicle } from '@/chronicle/state';
import type { Agenda, Running } from '@/chronicle/time/agenda';

export interface Room {
  key: string;
  name: string;
  /** None where wards hang and no scene is open. */
  scene?: string;
  agenda: Agenda;
}

/** What is due or coming goes with whatever it concerns, whichever clock it runs on. */
export function roomsIn(state: Chronicle, { running, due, next }: Agenda): Room[] {
  const keyOf = ({ room, bearer }: Running) => (room ? `room ${comparable(room)}` : sceneOf(state, bearer));
  const keys = new Map(running.map((each) => [each.id, keyOf(each)]));
  const byRoom = grouped(running, keyOf);
  const ofScene = (scene: string) => ({ key: scene, name: state.scenes[scene]?.name ?? '', scene });
  const shut = [...byRoom].flatMap(([key, [{ room }]]) => (room ? { key, name: room } : []));
  return [
    ...openScenes(state).map(({ id }) => ofScene(id)),
    ...shut.sort((a, b) => alphabetical(a.name, b.name)),
    ofScene(ELSEWHERE),
  ].map((room) => ({
    ...room,
    agenda: {
      running: byRoom.get(room.key) ?? [],
      due: due.filter(({ on, since }) => (on ? sceneOf(state, on) : since.scene) === room.key),
      next: next.filter(({ id, at }) => (keys.get(id) ?? at.scene) === room.key),
    },
  }));
}
