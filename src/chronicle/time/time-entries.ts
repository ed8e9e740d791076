import * as v from 'valibot';
import { secondsInWords } from '@/basics/duration';
import { length } from '@/basics/fields';
import { secondsLeft, timerOf } from '@/chronicle/effects/effects';
import { defineEntry, wallTime } from '@/chronicle/log/entry';
import { idSchema, NO_SCENE, sceneRef } from '@/chronicle/references';
import { ELSEWHERE, openScenes } from '@/chronicle/state';
import { advanceScene } from './clock';
import { closeScene, endOneSceneEffects, hold, NIGHT_IS_OVER } from './scene-entries';

export const pauseAll = defineEntry({
  type: 'time.pause',
  schema: v.object({}),
  apply(state) {
    const scenes = openScenes(state);
    if (scenes.every(({ mode }) => mode === 'paused')) return 'Every clock is paused already.';
    scenes.forEach(hold);
  },
  describe: () => 'Paused every clock',
});

export const resumeAll = defineEntry({
  type: 'time.resume',
  schema: v.object({}),
  apply(state) {
    if (state.night.ended) return NIGHT_IS_OVER;
    const held = openScenes(state).filter((scene) => scene.held);
    if (held.length === 0) return 'No clock is waiting to resume.';
    for (const scene of held) {
      scene.mode = scene.held ?? scene.mode;
      delete scene.held;
    }
  },
  describe: () => 'Resumed the clocks',
});

export const nextTurn = defineEntry({
  type: 'time.turn',
  schema: v.object({ scene: sceneRef('Scene'), seconds: length('Length') }),
  apply(state, { scene: id, seconds }) {
    const scene = state.scenes[id];
    if (!scene) return NO_SCENE;
    scene.turns += 1;
    advanceScene(state, id, seconds);
  },
  describe: ({ scene }, name) => `${name(scene)}: next turn`,
});

export const skip = defineEntry({
  type: 'time.skip',
  schema: v.object({ scene: sceneRef('Scene'), seconds: length('Skip') }),
  apply: (state, { scene, seconds }) => (state.scenes[scene] ? advanceScene(state, scene, seconds) : NO_SCENE),
  describe: ({ scene, seconds }, name) => `${name(scene)}: skipped ${secondsInWords(seconds)}`,
});

/** `by` is in milliseconds. */
export const clockSteppedBack = defineEntry({
  type: 'time.step',
  automatic: 'fixed',
  schema: v.object({ by: wallTime }),
  always(state, { by }) {
    state.time = { ...state.time, skew: state.time.skew + by };
  },
  apply: () => undefined,
  describe: ({ by }) => `The computer’s clock went back ${secondsInWords(Math.round(by / 1000))}; story clocks ran on`,
});

export const endNight = defineEntry({
  type: 'night.end',
  schema: v.object({}),
  apply(state) {
    if (state.night.ended) return 'The night has ended already.';
    openScenes(state).forEach(hold);
    state.night.ended = true;
  },
  describe: () => 'Ended the night',
});

export const timePassed = length('Story time since last night');

/** `end` has the scenes that end, and `keep` the running things that the time between nights does not touch. */
export const startNight = defineEntry({
  type: 'night.start',
  schema: v.object({ passed: timePassed, end: v.array(idSchema), keep: v.array(idSchema) }),
  apply(state, { passed, end, keep }, { sets }) {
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
    state.night = { number: state.night.number + 1, ended: false };
  },
  describe: ({ passed }) =>
    `Started a new night, ${passed > 0 ? `${secondsInWords(passed)} on` : 'where the last ended'}`,
});

export const timeEntries = [pauseAll, resumeAll, nextTurn, skip, clockSteppedBack, endNight, startNight];
