// Hung spells and the rooms that they hang in.
import { alphabetical, comparable } from '@/basics/words';
import { peek } from '@/chronicle/plain';
import type { Wards } from '@/chronicle/rule-set';
import { ELSEWHERE, openScenes, type Chronicle } from '@/chronicle/state';
import { asWard } from './agenda';
import { spellsWhere } from './life';
import { fireSpell } from './meeting-entries';
import { resolveFiring } from './resolve-firing';
import { armedSpells, bearerOfSpell, isPastItsTime, spellWithId, waitingSpells, type HungSpell } from './spell';

const wouldLast = (state: Chronicle, spell: HungSpell): boolean =>
  spell.decays === 'scene' ? spell.scene !== ELSEWHERE && spell.scene in state.scenes : !isPastItsTime(state, spell);

export const wards: Wards = {
  armedIn: (state, scene) =>
    armedSpells(state)
      .filter((spell) => bearerOfSpell(state, spell).id === scene)
      .map(({ id }) => id),
  firing(state, id) {
    const spell = state.sets.hanging.waiting[id];
    return spell && { type: fireSpell.type, data: resolveFiring({ spell }, {}, state).data };
  },
  unmet: (state) =>
    state.sets.hanging.spent
      .filter((spell) => ['fired', 'dismantled'].includes(spell.state) && wouldLast(state, spell))
      .map((spell) => ({ ward: asWard(state, spell), hasFired: spell.state === 'fired' })),
  reprinted: (state, id) => spellWithId(state, id)?.reprinted ?? false,
};

/** What Place offers: the open scenes, then the rooms of ended ones and wherever else a spell hangs. */
export function roomsOf(state: Chronicle): string[] {
  const places = waitingSpells(state).flatMap(({ place, carrier }) => (place && !carrier ? place : []));
  const rooms = new Map<string, string>();
  const open = openScenes(state).map(({ name }) => name);
  for (const name of [...open, ...[...new Set([...state.sets.hanging.rooms, ...places])].sort(alphabetical)]) {
    if (!rooms.has(comparable(name))) rooms.set(comparable(name), name);
  }
  return [...rooms.values()];
}

export function keepRoom(state: Chronicle, scene: string): void {
  const name = state.scenes[scene]?.name;
  if (name && !peek(state.sets.hanging.rooms).includes(name)) state.sets.hanging.rooms.push(name);
}

export function renameRoom(state: Chronicle, was: string, is: string): void {
  const old = comparable(was);
  const isOld = (room = '') => comparable(room) === old;
  state.sets.hanging.rooms = state.sets.hanging.rooms.filter((room) => !isOld(room));
  for (const spell of spellsWhere(state, ({ place, hungIn }) => isOld(place) || isOld(hungIn))) {
    if (isOld(spell.place)) spell.place = is;
    if (isOld(spell.hungIn)) spell.hungIn = is;
  }
}
