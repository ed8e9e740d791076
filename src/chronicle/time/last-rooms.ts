// Where the night before was played, for opening those rooms again.
import * as v from 'valibot';
import { comparable, listed } from '@/basics/words';
import { isOfType } from '@/chronicle/log/amendments';
import { defineEntry } from '@/chronicle/log/entry';
import type { Journal } from '@/chronicle/log/journal';
import { namerOf } from '@/chronicle/log/wording';
import { openScenes } from '@/chronicle/state';
import { openScene, sceneName } from './scene-entries';
import { startNight } from './time-entries';

const sceneId = (entry: string, index: number): string => `${entry}.${index}`;

export const reopenRooms = defineEntry({
  type: 'scene.reopen',
  setsModes: true,
  schema: v.object({ rooms: v.pipe(v.array(sceneName), v.nonEmpty()) }),
  check: (state, { rooms }, filing) =>
    rooms
      .map((name, index) =>
        openScene.check?.(state, { name, mode: 'live' }, { ...filing, id: sceneId(filing.id, index) }),
      )
      .find(Boolean),
  apply(state, { rooms }, filing) {
    rooms.forEach((name, index) =>
      openScene.apply(state, { name, mode: 'live' }, { ...filing, id: sceneId(filing.id, index) }),
    );
  },
  names: ({ rooms }, id) => rooms.map((name, index) => [sceneId(id, index), name]),
  describe: ({ rooms }) => `Opened ${listed(rooms, 6)} again (Live)`,
});

/** The rooms that were played in last night and are not open, until tonight's first scene is opened. */
export function lastRooms(journal: Journal): string[] {
  const { entries, amendments, noEffect, state } = journal;
  if (state.night.ended || state.night.number === 1) return [];
  const scenes: string[] = [];
  let starts = 0;
  for (let place = entries.length - 1; place >= 0 && starts < 2; place--) {
    const entry = entries[place];
    if (!entry || amendments.voids.has(entry.id) || noEffect.has(place)) continue;
    if (isOfType(entry, startNight)) {
      if (++starts === 1) scenes.push(...entry.data.end.toReversed());
    } else if (isOfType(entry, openScene) || isOfType(entry, reopenRooms)) {
      if (starts === 0) return [];
      scenes.push(
        ...(isOfType(entry, reopenRooms)
          ? entry.data.rooms.map((_, index) => sceneId(entry.id, index)).reverse()
          : [entry.id]),
      );
    }
  }
  const rooms = new Map(
    scenes
      .reverse()
      .map(namerOf(journal))
      .map((name) => [comparable(name), name]),
  );
  for (const { name } of openScenes(state)) rooms.delete(comparable(name));
  return [...rooms.values()];
}
