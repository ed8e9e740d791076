import { comparable, matcher, plainDigits } from '@/basics/words';
import type { Chronicle } from '@/chronicle/state';
import { spheresInWords } from '@/rule-sets/ascension/rules/spheres';
import { triggersInWords } from '@/rule-sets/hung-spells/rules/triggers';
import { allSpells, byNumber, carriedBy, casterName, spellTitle, whereabouts, type HungSpell } from './spell';

/** Newest first. */
export const spellsByNumber = (state: Chronicle): HungSpell[] => allSpells(state).sort((a, b) => byNumber(b, a));

/** What finds a spell, besides its number, name and whereabouts. */
export const wordsOf = (spell: HungSpell, caster: string | undefined): string =>
  [caster, spheresInWords(spell.spheres), spell.effect, triggersInWords(spell.triggers), spell.notes].join(' ');

export function spellMatcher(state: Chronicle, query: string): (spell: HungSpell) => boolean {
  // A bare number is a card's, and must not also find every spell of Forces 3. 6 finds 6b as well.
  const [, number, letter] = /^(?:no\.? ?|#)?(\d+)([b-z])?$/.exec(comparable(plainDigits(query))) ?? [];
  if (number) return (spell) => spell.number === Number(number) && (!letter || spell.letter === letter);
  const matches = matcher(query);
  return (spell) =>
    matches(
      [spellTitle(spell), spell.anchor, whereabouts(state, spell), wordsOf(spell, casterName(state, spell))].join(' '),
    );
}

/** What the Place filter knows a spell by. */
export const placesOf = (state: Chronicle, spell: HungSpell): string[] =>
  [carriedBy(state, spell), spell.place].flatMap((each) => each ?? []);
