// Starting, moving and ending effects. Any rule set can start one.
import * as v from 'valibot';
import type { Duration } from '@/basics/duration';
import { text, whole } from '@/basics/fields';
import { signed } from '@/basics/words';
import { valuesOf } from '@/chronicle/plain';
import { NO_PERSON, NO_SCENE } from '@/chronicle/references';
import {
  bearerOf,
  onPerson,
  onScene,
  sceneOf,
  type Bearer,
  type Chronicle,
  type Effect,
  type Modifier,
} from '@/chronicle/state';
import { timeOf } from '@/chronicle/time/clock';

export const modifierSchema = v.object({
  value: whole('Modifier', -20, 20),
  to: text('Applies to'),
  group: v.optional(v.string()),
});

type NewEffect = Omit<Effect, 'started' | 'ends' | 'words' | 'modifiers' | 'leftIn' | 'copies'> & {
  duration: Duration;
  modifiers?: Modifier[];
};

export const endFromNow = (state: Chronicle, bearer: Bearer, { ends }: Duration): Effect['ends'] =>
  typeof ends === 'number' ? timeOf(state, bearer) + ends : ends;

export const bearerGone = (state: Chronicle, bearer: Bearer): string | undefined =>
  bearerOf(state, bearer) ? undefined : bearer.kind === 'person' ? NO_PERSON : NO_SCENE;

/** Starts an effect's timer, or returns why it cannot. An instant effect leaves nothing running. */
export function startEffect(state: Chronicle, { duration, modifiers = [], ...effect }: NewEffect): string | undefined {
  const gone = bearerGone(state, effect.bearer);
  if (gone || duration.ends === 0) return gone;
  state.effects[effect.id] = {
    ...effect,
    bearer: { ...effect.bearer },
    modifiers: modifiers.map((modifier) => ({ ...modifier })),
    started: timeOf(state, effect.bearer),
    ends: endFromNow(state, effect.bearer, duration),
    words: duration.words,
  };
  const original = state.effects[effect.original ?? ''];
  if (original) original.copies = [...(original.copies ?? []), effect.id];
  return undefined;
}

/** Starts one effect on each bearer that is still there, all on one timer. `own` may word each for its bearer. */
export function startOnEach(
  state: Chronicle,
  effect: Omit<NewEffect, 'bearer' | 'original'>,
  bearers: readonly Bearer[],
  own: (bearer: Bearer) => Partial<Pick<Effect, 'note' | 'known'>> = () => ({}),
): string | undefined {
  const there = [...new Map(bearers.map((bearer) => [bearer.id, bearer])).values()].filter((bearer) =>
    bearerOf(state, bearer),
  );
  for (const [index, bearer] of there.entries()) {
    const linked = index > 0 && { id: `${effect.id}.${index}`, original: effect.id };
    startEffect(state, { ...effect, ...own(bearer), ...linked, bearer });
  }
  return there.length === 0 && bearers[0] ? bearerGone(state, bearers[0]) : undefined;
}

/** The effect whose timer decides when this one ends: its original, or itself. */
export const timerOf = (state: Chronicle, effect: Effect): Effect =>
  (effect.original === undefined ? undefined : state.effects[effect.original]) ?? effect;

/** The ids of everything on one timer with this effect, itself included. Anything else that runs is alone. */
export function onOneTimer(state: Chronicle, id: string): string[] {
  const effect = state.effects[id];
  const timer = effect && timerOf(state, effect);
  return timer ? [timer.id, ...(timer.copies ?? []).filter((each) => state.effects[each])] : [id];
}

/** When a turn changes its length, an effect that was given in turns keeps the turns that it has left. */
export function keepTurnsLeft(state: Chronicle, from: number, to: number): void {
  for (const effect of Object.values(state.effects)) {
    const { ends, bearer, words, started } = effect;
    const now = timeOf(state, bearer);
    if (typeof ends !== 'number' || ends <= now || !/^[\d.]+ (turn|round)s?$/.test(words)) continue;
    effect.ends = now + Math.ceil(((ends - now) * to) / from);
    effect.started = now - Math.floor(((now - started) * to) / from);
  }
}

/** Zero or less once it has ended; Infinity if no clock will end it. */
export function secondsLeft(state: Chronicle, effect: Effect): number {
  const { ends, bearer } = timerOf(state, effect);
  return typeof ends === 'number' ? ends - timeOf(state, bearer) : Infinity;
}

/** Takes an effect away. Its copies end with it, and wait under Due until their bearers are told. */
export function removeEffect(state: Chronicle, effect: Effect): void {
  const overdue = Math.min(0, secondsLeft(state, effect));
  for (const linked of effect.copies?.flatMap((id) => state.effects[id] ?? []) ?? []) {
    linked.ends = timeOf(state, linked.bearer) + overdue;
    delete linked.original;
  }
  delete state.effects[effect.id];
}

/** Gives an effect another bearer, with the time that it had left. */
export function moveEffect(state: Chronicle, effect: Effect, bearer: Bearer): void {
  const shift = timeOf(state, bearer) - timeOf(state, effect.bearer);
  effect.started += shift;
  if (typeof effect.ends === 'number') effect.ends += shift;
  effect.bearer = bearer;
}

/** The effects that have not ended, on one person or scene. */
export const effectsOn = (state: Chronicle, { kind, id }: Bearer): Effect[] =>
  valuesOf(state.effects).filter(
    (effect) => effect.bearer.id === id && effect.bearer.kind === kind && secondsLeft(state, effect) > 0,
  );

type AppliedModifier = Modifier & { from: string };

function modifiersOf(effects: readonly Effect[]): AppliedModifier[] {
  const worst = new Map<string, AppliedModifier>();
  for (const effect of effects.filter(({ leftIn }) => leftIn === undefined)) {
    for (const [index, modifier] of effect.modifiers.entries()) {
      const group = modifier.group ?? `${effect.id} ${index}`;
      if (modifier.value < (worst.get(group)?.value ?? Infinity)) worst.set(group, { ...modifier, from: effect.label });
    }
  }
  return [...worst.values()];
}

export const modifiersIn = (state: Chronicle, scene: string): AppliedModifier[] =>
  modifiersOf(effectsOn(state, onScene(scene)));

/** The modifiers on a person and on the scene that they are in. */
export const modifiersOn = (state: Chronicle, person: string): AppliedModifier[] =>
  modifiersOf([...effectsOn(state, onPerson(person)), ...effectsOn(state, onScene(sceneOf(state, onPerson(person))))]);

/** "Death spells −2". */
export const modifierInWords = ({ to, value }: Modifier): string => `${to} ${signed(value)}`;
