// The steps of a spell's life, for entries and hooks to file.
import * as v from 'valibot';
import type { Duration } from '@/basics/duration';
import { peek, valuesOf } from '@/chronicle/plain';
import { ELSEWHERE, onPerson, onScene, type Bearer, type Chronicle } from '@/chronicle/state';
import { timeOf } from '@/chronicle/time/clock';
import {
  casterName,
  decayClockOf,
  elsewhereTime,
  lagOf,
  sceneOfSpell,
  stateOf,
  type HungSpell,
  type SpellState,
} from './spell';

export const NOT_HUNG = 'That spell is no longer hung.';

/** Format 1 ran every decay on Elsewhere's clock, and what was played after it rests on that. */
export const decayClockField = { onElsewhere: v.optional(v.boolean()) };
export const decayingElsewhere = <T>(data: T): T => ({ ...data, onElsewhere: true });

export interface Life {
  life: Duration;
  onElsewhere?: boolean;
}

/** Counts a spell's life from now, on its carrier's clock or else on that of `scene`, which dates its card. */
export function startLife(state: Chronicle, spell: HungSpell, { life, onElsewhere }: Life, scene: string): void {
  spell.life = life;
  spell.timedBy = onElsewhere || typeof life.ends !== 'number' ? undefined : keeperOf(state, spell, scene);
  const now = timeOf(state, decayClockOf(state, spell));
  spell.lag.decays = now - elsewhereTime(state) + lagOf(state, scene);
  spell.decays = typeof life.ends === 'number' ? now + life.ends : life.ends;
  if (spell.decays === 'scene') state.sets.hanging.forOneScene.push(spell.id);
}

const keeperOf = ({ people, scenes }: Chronicle, { carrier = '' }: HungSpell, scene: string): Bearer =>
  people[carrier] ? onPerson(carrier) : onScene(scenes[scene] ? scene : ELSEWHERE);

/** Puts a spell on the clock of its new carrier, or of `scene`, with the time that it has left and its card's date. */
export function retime(
  state: Chronicle,
  spell: HungSpell,
  scene: string,
  was = timeOf(state, decayClockOf(state, spell)),
): void {
  if (!spell.timedBy || typeof spell.decays !== 'number') return;
  spell.timedBy = keeperOf(state, spell, scene);
  const shift = timeOf(state, spell.timedBy) - was;
  spell.decays += shift;
  spell.lag.decays += shift;
}

export function retire(state: Chronicle, spell: HungSpell, end: SpellState): void {
  const endedAt =
    end === 'decayed'
      ? Number(spell.decays) - spell.lag.decays
      : elsewhereTime(state) - lagOf(state, sceneOfSpell(state, spell));
  const { waiting, spent } = state.sets.hanging;
  spent.push({ ...peek(spell), state: end, endedAt, preparation: undefined, formerCaster: casterName(state, spell) });
  delete waiting[spell.id];
}

/** Call it before a spell changes hands or is put down. */
export function noteMoving(spell: HungSpell): void {
  spell.hungIn ??= spell.place ?? '';
}

/** The waiting spells that pass a test, ready to be changed. */
export function spellsWhere(state: Chronicle, test: (spell: HungSpell) => boolean): HungSpell[] {
  const { waiting } = state.sets.hanging;
  return valuesOf(peek(waiting))
    .filter(test)
    .flatMap(({ id }) => waiting[id] ?? []);
}

/** The spell, if it could go off now. */
export function armedSpell(state: Chronicle, id: string): HungSpell | undefined {
  const spell = state.sets.hanging.waiting[id];
  return spell && stateOf(state, spell) === 'armed' ? spell : undefined;
}
