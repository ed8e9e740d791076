import { comparable, matcher } from '@/basics/words';
import type { Chronicle } from '@/chronicle/state';
import { spheresInWords, type Sphere } from '@/rule-sets/ascension/rules/spheres';
import { triggerSpheresOf } from '@/rule-sets/hung-spells/rules/plan';
import { triggersInWords } from '@/rule-sets/hung-spells/rules/triggers';
import {
  allSpells,
  casterName,
  spellTitle,
  stateOf,
  waitingSpells,
  whereabouts,
  type HungSpell,
  type SpellState,
} from './spell';

/** Newest first. `waiting` is whatever is not yet spent. */
export function spellsInState(state: Chronicle, wanted: SpellState | 'waiting' | 'any'): HungSpell[] {
  const spells = wanted === 'waiting' ? waitingSpells(state) : allSpells(state);
  return spells
    .filter((spell) => wanted === 'waiting' || wanted === 'any' || stateOf(state, spell) === wanted)
    .sort((a, b) => b.number - a.number);
}

interface Filters {
  query?: string;
  place?: string;
  caster?: string;
  sphere?: Sphere;
}

const searched = (state: Chronicle, spell: HungSpell): string =>
  [
    spellTitle(spell),
    spell.anchor,
    whereabouts(state, spell),
    casterName(state, spell),
    spheresInWords(spell.spheres),
    spell.effect,
    triggersInWords(spell.triggers),
    spell.notes,
  ].join(' ');

export function filterSpells(state: Chronicle, spells: readonly HungSpell[], filters: Filters): HungSpell[] {
  const { query = '', place, caster, sphere } = filters;
  // A bare number is a card's, and must not also find every spell of Forces 3.
  const number = /^(?:no\.? ?|#)?(\d+)$/.exec(comparable(query))?.[1];
  const matches = matcher(query);
  return spells.filter(
    (spell) =>
      (!place || whereabouts(state, spell) === place) &&
      (!caster || casterName(state, spell) === caster) &&
      (!sphere || spell.spheres[sphere] || triggerSpheresOf(spell.triggers)[sphere]) &&
      (number ? spell.number === Number(number) : !query || matches(searched(state, spell))),
  );
}
