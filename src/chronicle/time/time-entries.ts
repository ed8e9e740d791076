import * as v from 'valibot';
import { secondsInWords } from '@/basics/duration';
import { length } from '@/basics/fields';
import { listed } from '@/basics/words';
import { secondsLeft, timerOf } from '@/chronicle/effects/effects';
import { defineEntry } from '@/chronicle/log/entry';
import { applyRefill, refillInWords, refillSchema } from '@/chronicle/pools/refill';
import { idSchema, NO_SCENE, sceneRef } from '@/chronicle/references';
import { ELSEWHERE, openScenes, type Chronicle, type Scene } from '@/chronicle/state';
import { advanceScene } from './clock';
import { closeScene, endOneSceneEffects, hold, NIGHT_IS_OVER } from './scene-entries';

const ALL_PAUSED = 'Every clock is paused already.';
const NONE_HELD = 'No clock is waiting to resume.';
const NIGHT_ENDED = 'The night has ended already.';

const someScenes = v.optional(v.array(idSchema));
const among = (state: Chronicle, named: readonly string[] | undefined): Scene[] =>
  openScenes(state).filter(({ id }) => named?.includes(id) ?? true);

/** It names its scenes, so that it stops none that its device has not seen. `spared` are left running. */
export const pauseAll = defineEntry({
  type: 'time.pause',
  setsModes: true,
  schema: v.object({ scenes: someScenes, spared: someScenes }),
  complete: (data, state) => ({
    ...data,
    scenes: among(state, data.scenes).flatMap(({ id }) => (data.spared?.includes(id) ? [] : id)),
  }),
  apply(state, data) {
    const scenes = among(state, data.scenes);
    if (scenes.every(({ mode }) => mode === 'paused')) return ALL_PAUSED;
    scenes.forEach(hold);
  },
  alreadySo: ALL_PAUSED,
  describe: ({ spared }, name) =>
    `Paused every clock${spared?.length ? `, but left ${listed(spared.map(name), 4)} running, out of touch` : ''}`,
});

const held = (state: Chronicle, named: readonly string[] | undefined) =>
  among(state, named).filter((scene) => scene.held);

export const resumeAll = defineEntry({
  type: 'time.resume',
  setsModes: true,
  schema: v.object({ scenes: someScenes }),
  complete: ({ scenes }, state) => ({ scenes: held(state, scenes).map(({ id }) => id) }),
  apply(state, data) {
    if (state.night.ended) return NIGHT_IS_OVER;
    const scenes = held(state, data.scenes);
    if (scenes.length === 0) return NONE_HELD;
    for (const scene of scenes) {
      scene.mode = scene.held ?? scene.mode;
      delete scene.held;
    }
  },
  alreadySo: NONE_HELD,
  describe: () => 'Resumed the clocks',
});

/** Skips and turns are one series in each scene, since each moves its clock on from a reading. */
const clockOf = ({ scene }: { scene: string; seconds: number }): string => `clock ${scene}`;

export const nextTurn = defineEntry({
  type: 'time.turn',
  schema: v.object({ scene: sceneRef('Scene'), seconds: length('Length') }),
  series: clockOf,
  apply(state, { scene: id, seconds }) {
    const scene = state.scenes[id];
    if (!scene) return NO_SCENE;
    // A turn in a Live scene belongs to no fight.
    if ((scene.held ?? scene.mode) !== 'live') scene.turns += 1;
    advanceScene(state, id, seconds);
  },
  describe: ({ scene }, name) => `${name(scene)}: next turn`,
});

export const skip = defineEntry({
  type: 'time.skip',
  schema: v.object({ scene: sceneRef('Scene'), seconds: length('Skip') }),
  series: clockOf,
  apply: (state, { scene, seconds }) => (state.scenes[scene] ? advanceScene(state, scene, seconds) : NO_SCENE),
  describe: ({ scene, seconds }, name) => `${name(scene)}: skipped ${secondsInWords(seconds)}`,
});

export const endNight = defineEntry({
  type: 'night.end',
  setsModes: true,
  schema: v.object({}),
  apply(state) {
    if (state.night.ended) return NIGHT_ENDED;
    openScenes(state).forEach(hold);
    state.night.ended = true;
  },
  alreadySo: NIGHT_ENDED,
  describe: () => 'Ended the night',
});

export const timePassed = length('Story time since last night');

/**
 * `end` has the scenes that end, and `keep` the running things that the time between nights does not touch.
 * `follows` is the number of the night that ended.
 */
export const startNight = defineEntry({
  type: 'night.start',
  setsModes: true,
  schema: v.object({
    passed: timePassed,
    end: v.array(idSchema),
    keep: v.array(idSchema),
    refill: v.optional(refillSchema),
    follows: v.optional(v.number()),
  }),
  complete: (data, { night }) => ({ ...data, follows: night.number }),
  settles: ({ follows, ...rest }) => [[`night ${follows}`, rest], ...rest.end.map((scene) => [scene] as const)],
  apply(state, { passed, end, keep, refill, follows = Infinity }, { sets }) {
    if (follows < state.night.number) return 'That night has started already.';
    if (!state.night.ended) return 'The night has not ended.';
    // Elsewhere never ends, so its one-scene effects would otherwise last for good.
    if (passed > 0) endOneSceneEffects(state, ELSEWHERE, keep);
    for (const scene of end) closeScene(state, sets, scene, keep, []);
    for (const set of sets) set.nightStarting?.(state, passed, keep);
    const kept = keep.flatMap((id) => state.effects[id] ?? []).filter((effect) => secondsLeft(state, effect) > 0);
    for (const timer of new Set(kept.map((effect) => timerOf(state, effect)))) {
      timer.started += passed;
      if (typeof timer.ends === 'number') timer.ends += passed;
    }
    for (const scene of Object.values(state.scenes)) scene.base += passed * 1000;
    if (refill) applyRefill(state, sets, refill);
    state.night = { number: state.night.number + 1, ended: false };
  },
  describe({ passed, refill }, name, sets) {
    const given = refill && refillInWords(refill, name, sets);
    const when = passed > 0 ? `${secondsInWords(passed)} on` : 'where the last ended';
    return `Started a new night, ${when}${given ? `; ${given}` : ''}`;
  },
});

export const timeEntries = [pauseAll, resumeAll, nextTurn, skip, endNight, startNight];
