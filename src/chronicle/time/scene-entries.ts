import * as v from 'valibot';
import { choice, text } from '@/basics/fields';
import { capitalised, comparable } from '@/basics/words';
import { moveEffect } from '@/chronicle/effects/effects';
import { defineEntry } from '@/chronicle/log/entry';
import { place } from '@/chronicle/people/people';
import { peek, valuesOf } from '@/chronicle/plain';
import { idSchema, NO_SCENE, sceneRef } from '@/chronicle/references';
import type { RuleSet } from '@/chronicle/rule-set';
import { CLOCK_MODES, ELSEWHERE, onScene, sceneOf, type Chronicle, type Scene } from '@/chronicle/state';
import { sceneMilliseconds, timeOf } from './clock';

export const sceneName = text('Scene name');
export const clockMode = choice('Clock', CLOCK_MODES);
export const NIGHT_IS_OVER = 'The night has ended. Start the next night first.';

const ownScene = (state: Chronicle, id: string): Scene | undefined => (id === ELSEWHERE ? undefined : state.scenes[id]);

function nameTaken(state: Chronicle, name: string, self: string): string | undefined {
  const holder = Object.values(state.scenes).find(
    (scene) => scene.id !== self && comparable(scene.name) === comparable(name),
  );
  return holder && `A scene called ${holder.name} is already open.`;
}

export function hold(scene: Scene): void {
  if (scene.mode === 'paused') return;
  scene.held = scene.mode;
  scene.mode = 'paused';
}

export const openScene = defineEntry({
  type: 'scene.open',
  setsModes: true,
  schema: v.object({ name: sceneName, mode: clockMode }),
  check: (state, { name }, { id }) => nameTaken(state, name, id),
  apply(state, { name, mode }, { id }) {
    const scene = { id, name, mode, base: sceneMilliseconds(state, ELSEWHERE), turns: 0 };
    if (state.night.ended) hold(scene);
    state.scenes[id] = scene;
  },
  names: ({ name }, id) => [[id, name]],
  describe: ({ name, mode }) => `Opened the scene ${name} (${capitalised(mode)})`,
});

export const renameScene = defineEntry({
  type: 'scene.rename',
  schema: v.object({ scene: idSchema, name: sceneName, was: v.string(), nameOnly: v.optional(v.boolean()) }),
  fromFormat1: (data) => ({ ...data, nameOnly: true }),
  check: (state, { scene, name }) => nameTaken(state, name, scene),
  apply(state, { scene: id, name, nameOnly }, { sets }) {
    const scene = ownScene(state, id);
    if (!scene) return NO_SCENE;
    if (!nameOnly) for (const set of sets) set.sceneRenamed?.(state, scene.name, name);
    scene.name = name;
  },
  names: ({ scene, name }) => [[scene, name]],
  describe: ({ was, name }) => `Renamed the scene ${was} to ${name}`,
});

export const setClockMode = defineEntry({
  type: 'scene.mode',
  setsModes: true,
  schema: v.object({ scene: sceneRef('Scene'), mode: clockMode }),
  apply(state, { scene: id, mode }, { sets }) {
    const scene = ownScene(state, id);
    if (!scene) return NO_SCENE;
    if (state.night.ended) return NIGHT_IS_OVER;
    if (mode === 'live' && scene.mode !== 'live') for (const set of sets) set.turnsEnding?.(state, scene);
    scene.mode = mode;
    // The fight is over, so the next one in this room starts at its first turn.
    if (mode === 'live') scene.turns = 0;
    delete scene.held;
  },
  describe: ({ scene, mode }, name) => `${name(scene)}: ${capitalised(mode)}`,
});

/** Ends the one-scene effects of a scene and of its people, but for those to keep. */
export function endOneSceneEffects(state: Chronicle, scene: string, keep: readonly string[]): void {
  for (const { id, ends, bearer } of valuesOf(peek(state.effects))) {
    const effect = ends === 'scene' && sceneOf(state, bearer) === scene && !keep.includes(id) && state.effects[id];
    if (effect) effect.ends = timeOf(state, bearer);
  }
}

export function closeScene(
  state: Chronicle,
  sets: readonly RuleSet[],
  id: string,
  keep: readonly string[],
  over: readonly string[],
) {
  const scene = ownScene(state, id);
  if (!scene) return NO_SCENE;
  for (const set of sets) set.sceneEnding?.(state, id, keep, over);
  endOneSceneEffects(state, id, keep);
  for (const { id: effectId, bearer } of valuesOf(peek(state.effects))) {
    const effect = bearer.id === id && state.effects[effectId];
    if (!effect) continue;
    moveEffect(state, effect, onScene(ELSEWHERE));
    effect.leftIn = scene.name;
  }
  for (const each of valuesOf(peek(state.people))) {
    const person = each.scene === id && state.people[each.id];
    if (person) place(state, person, ELSEWHERE);
  }
  delete state.scenes[id];
  return undefined;
}

/** `over` has the running things that could outlive the scene, and that the ST says do not. */
export const endScene = defineEntry({
  type: 'scene.end',
  setsModes: true,
  schema: v.object({ scene: sceneRef('Scene'), over: v.array(idSchema) }),
  apply: (state, { scene, over }, { sets }) => closeScene(state, sets, scene, [], over),
  settles: ({ scene }) => [[scene]],
  describe: ({ scene }, name) => `Ended the scene ${name(scene)}`,
});

export const sceneEntries = [openScene, renameScene, setClockMode, endScene];
