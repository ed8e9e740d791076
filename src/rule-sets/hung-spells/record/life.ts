// The steps of a spell's life, for entries and hooks to file.
import type { Duration } from '@/basics/duration';
import { peek, valuesOf } from '@/chronicle/plain';
import type { Chronicle } from '@/chronicle/state';
import { casterName, decayClock, lagOf, sceneOfSpell, stateOf, type HungSpell, type SpellState } from './spell';

export const NOT_HUNG = 'That spell is no longer hung.';

/** Counts a spell's life from now. */
export function startLife(state: Chronicle, spell: HungSpell, life: Duration, lag: number): void {
  spell.lag.decays = lag;
  spell.life = life;
  spell.decays = typeof life.ends === 'number' ? decayClock(state) + life.ends : life.ends;
  if (spell.decays === 'scene') state.sets.hanging.forOneScene.push(spell.id);
}

export function retire(state: Chronicle, spell: HungSpell, end: SpellState): void {
  const endedAt =
    end === 'decayed'
      ? Number(spell.decays) - spell.lag.decays
      : decayClock(state) - lagOf(state, sceneOfSpell(state, spell));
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
