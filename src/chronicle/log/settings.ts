// Where and when each entry happened, and to whom. Only the fold knows who stood where, so it notes this as it goes.
import { typeOf } from '@/chronicle/engine';
import { alike, RECEIPT } from '@/chronicle/plain';
import type { Whereabouts } from '@/chronicle/rule-set';
import { ELSEWHERE, sceneOf, type Chronicle } from '@/chronicle/state';
import { sceneTime } from '@/chronicle/time/clock';
import { openScene } from '@/chronicle/time/scene-entries';
import { isAmendment, targetsOf } from './amendments';
import { dataOf, type AmendedSet } from './data';
import { inOrder, type Entry } from './entry';
import { entryWithId, newcomersOf, placeOf } from './entry-set';

export interface Setting {
  readonly night: number;
  /** It may have ended since, or be a `shutRoom`. What befalls the whole chronicle, or people in several rooms, has none. */
  readonly scene: string | undefined;
  /** Those whom it names, those who bear what it names, and the caster of the one thing that it is about. */
  readonly people: readonly string[];
}

/** By place in the log. Two lists, with equal settings shared, are far quicker to store than an object an entry. */
export interface Settings {
  readonly of: Setting[];
  /** Story time, on the clock of the entry's scene, or else on Elsewhere's. */
  readonly times: number[];
}

/** The settings that a fold notes, which follow the first `from` of the `earlier`. */
export interface Noted extends Settings {
  readonly earlier: Settings;
  readonly from: number;
}

const joined = <T>(earlier: T[], from: number, later: T[]): T[] =>
  (from < earlier.length ? earlier.slice(0, from) : earlier).concat(later);

export const settingsOf = ({ earlier, from, of, times }: Noted): Settings => ({
  of: joined(earlier.of, from, of),
  times: joined(earlier.times, from, times),
});

const SHUT = '#';
/** Stands for the scene of a room that has none open, as where a ward hangs. */
const shutRoom = (name: string): string => SHUT + name;
export const shutRoomName = (scene: string): string | undefined =>
  scene.startsWith(SHUT) ? scene.slice(1) : undefined;

export const sceneAt = (state: Chronicle, { bearer, room }: Whereabouts): string =>
  room === undefined ? sceneOf(state, bearer) : shutRoom(room);

const NOWHERE = { scene: undefined, people: [] };

/** The id of the entry that made something. */
function makerOf(id: string): string {
  const dot = id.indexOf('.');
  return dot < 0 ? id : id.slice(0, dot);
}

/** What an entry's data says of its place. Each kind of sign counts for more than the next. */
interface Signs {
  people: string[];
  /** A scene that it names. */
  named?: string;
  /** Where its subject is: the first person or thing, outside any list, that is in a scene. */
  subject?: string;
  /** Where all those in its lists are, or false if they are apart. */
  listed?: string | false;
}

function noteScene(signs: Signs, scene: string, inList: boolean): void {
  if (inList) signs.listed = (signs.listed ?? scene) === scene && scene;
  else if ((signs.subject ?? ELSEWHERE) === ELSEWHERE) signs.subject = scene;
}

/** For one run of the fold: a function that notes each entry's setting, in order, as it is filed. */
export function settingsWriter(log: AmendedSet, state: Chronicle, settings: Noted) {
  const { engine, index } = log;
  const locators = engine.sets.filter((set) => 'whereIs' in set);
  /** The last setting of each person, and of each scene with nobody named. */
  const shared = new Map<string | undefined, Setting>();

  function noteThing(signs: Signs, entry: Entry, id: string, inList: boolean): void {
    let thing: Whereabouts | undefined = state.effects[id];
    for (const set of locators) thing ??= set.whereIs?.(state, id);
    if (thing) {
      if (thing.bearer.kind === 'person') signs.people.push(thing.bearer.id);
      if (thing.by && !inList) signs.people.push(thing.by);
      return noteScene(signs, sceneAt(state, thing), inList);
    }
    // Anything else, such as a ritual, is where the subject of the entry that made it now is.
    const maker = entryWithId(log, makerOf(id));
    if (!maker || inOrder(maker, entry) >= 0) return;
    const its: Signs = { people: [] };
    read(its, undefined, dataOf(log, maker), '', false);
    if (!inList) signs.people.push(...its.people);
    const scene = its.named && state.scenes[its.named] ? its.named : its.subject;
    if (scene) noteScene(signs, scene, inList);
  }

  /** With no `entry`, it follows no ids and enters no lists. */
  function read(signs: Signs, entry: Entry | undefined, value: unknown, key: string, inList: boolean): void {
    if (typeof value === 'string') {
      if (index.joinings.has(value)) {
        signs.people.push(value);
        const scene = state.people[value]?.scene;
        if (scene) noteScene(signs, scene, inList);
      } else if (value === ELSEWHERE ? key === 'scene' || key === 'id' : index.versions.has(makerOf(value))) {
        if (key === 'scene' || state.scenes[value]) signs.named ??= inList ? undefined : value;
        else if (entry) noteThing(signs, entry, value, inList);
      }
    } else if (Array.isArray(value)) {
      if (entry) for (const part of value) read(signs, entry, part, key, true);
    } else if (typeof value === 'object' && value && key !== RECEIPT) {
      for (const own in value) read(signs, entry, (value as Record<string, unknown>)[own], own, inList);
    }
  }

  function whereOf(entry: Entry, data: unknown): Omit<Setting, 'night'> {
    const signs: Signs = { people: [] };
    if (isAmendment(entry)) {
      const place = placeOf(log, targetsOf(entry)[0] ?? '') ?? -1;
      return (place < settings.from ? settings.earlier.of[place] : settings.of[place - settings.from]) ?? NOWHERE;
    }
    if (entry.type === openScene.type) return { scene: entry.id, people: [] };
    read(signs, entry, data, '', false);
    for (const { id, scene } of newcomersOf(engine, entry, data)) {
      signs.people.push(log.amendments.sameAs.get(id) ?? id);
      noteScene(signs, state.scenes[scene] ? scene : ELSEWHERE, !entry.adds);
    }
    const { people, named, subject, listed } = signs;
    const scene = named ?? (typeOf(engine, entry).setsModes ? undefined : (subject ?? (listed || undefined)));
    return { scene, people };
  }

  function note({ scene, people }: Omit<Setting, 'night'>): void {
    const night = state.night.number;
    const key = people[0] ?? scene;
    const last = shared.get(key);
    const fits = last?.night === night && last.scene === scene && alike(last.people, people);
    const setting = fits ? last : { night, scene, people: people.length > 1 ? [...new Set(people)] : people };
    if (!fits) shared.set(key, setting);
    settings.of.push(setting);
    settings.times.push(sceneTime(state, scene && state.scenes[scene] ? scene : ELSEWHERE));
  }

  return <T>(entry: Entry, data: unknown, file: () => T): T => {
    const where = whereOf(entry, data);
    if (where.scene) note(where);
    const filed = file();
    // The start of a night belongs to the night that it starts.
    if (!where.scene) note(where);
    return filed;
  };
}
