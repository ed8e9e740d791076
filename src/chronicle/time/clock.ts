// Story time is in whole seconds. Every function here reads it at the state's own moment, `time.now`.
import { ELSEWHERE, openScenes, sceneOf, type Bearer, type Chronicle, type ClockMode } from '@/chronicle/state';

/** A story time on one scene's clock. */
export interface Moment {
  scene: string;
  at: number;
}

/** A stretch of steady time. */
export interface Span {
  from: number;
  to: number;
}

export const isLive = (state: Chronicle, scene: string): boolean => state.time.live.includes(scene);

export const modeOf = (state: Chronicle, scene: string): ClockMode =>
  isLive(state, scene) ? 'live' : (state.scenes[scene]?.mode ?? 'paused');

export const sceneMilliseconds = (state: Chronicle, scene: string): number =>
  (state.scenes[scene]?.base ?? 0) + (state.ran[scene] ?? 0) + (isLive(state, scene) ? state.time.played : 0);

export const sceneTime = (state: Chronicle, scene: string): number =>
  Math.floor(sceneMilliseconds(state, scene) / 1000);

const offsetOf = (state: Chronicle, { kind, id }: Bearer): number =>
  kind === 'person' ? (state.people[id]?.offset ?? 0) : 0;

/** The time on a person's or scene's own clock. */
export const timeOf = (state: Chronicle, bearer: Bearer): number =>
  sceneTime(state, sceneOf(state, bearer)) + offsetOf(state, bearer);

/** A time on a bearer's own clock, as the clock of their present scene will show it. */
export const momentOf = (state: Chronicle, bearer: Bearer, time: number): Moment => ({
  scene: sceneOf(state, bearer),
  at: time - offsetOf(state, bearer),
});

/** Negative once the moment has passed. */
export const secondsUntil = (state: Chronicle, { scene, at }: Moment): number => at - sceneTime(state, scene);

/** The state's `time` at a later moment. `breaks` are in order and do not overlap. */
export function timeAt({ time }: Chronicle, steady: number, breaks: readonly Span[] = []): Chronicle['time'] {
  const now = Math.max(time.now, steady);
  let played = time.played + now - time.now;
  for (const { from, to } of breaks) {
    if (from >= now) break;
    played -= Math.max(0, Math.min(to, now) - Math.max(from, time.now));
  }
  return { now, played, live: time.live };
}

/** The state at a later moment, with nothing recorded meanwhile. */
export const atTime = (state: Chronicle, steady: number): Chronicle => ({ ...state, time: timeAt(state, steady) });

/** The scenes whose clocks should run, given their modes. Elsewhere runs whenever another does. */
export function scenesToRun(state: Pick<Chronicle, 'scenes'>): string[] {
  const live = openScenes(state).flatMap(({ id, mode }) => (mode === 'live' ? [id] : []));
  return live.length > 0 ? [ELSEWHERE, ...live] : [];
}

/** Starts and stops clocks, and moves none. */
export function runClocks(state: Chronicle, live: readonly string[]): void {
  for (const scene of new Set([...state.time.live, ...live])) {
    const change = Number(isLive(state, scene)) - Number(live.includes(scene));
    const ran = (state.ran[scene] ?? 0) + change * state.time.played;
    if (ran === 0) delete state.ran[scene];
    else state.ran[scene] = ran;
  }
  state.time = { ...state.time, live: [...live] };
}

/** Moves one scene's clock on. Elsewhere catches up with any scene that passes it. */
export function advanceScene(state: Chronicle, id: string, seconds: number): void {
  const [scene, elsewhere] = [state.scenes[id], state.scenes[ELSEWHERE]];
  if (!scene || !elsewhere) return;
  scene.base += seconds * 1000;
  elsewhere.base += Math.max(0, sceneMilliseconds(state, id) - sceneMilliseconds(state, ELSEWHERE));
}
