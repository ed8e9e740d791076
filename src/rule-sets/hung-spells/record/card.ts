// What each copy of a spell's index card says.
import { listed } from '@/basics/words';
import type { Chronicle } from '@/chronicle/state';
import { storyDateAndTime } from '@/chronicle/time/calendar';
import { spheresInWords } from '@/rule-sets/ascension/rules/spheres';
import { takedownDifficulty, triggerSpheresOf } from '@/rule-sets/hung-spells/rules/plan';
import { triggersInWords } from '@/rule-sets/hung-spells/rules/triggers';
import { cardNumber, casterName, whereabouts, type HungSpell } from './spell';

function expiryInWords(state: Chronicle, { decays, life, lag }: HungSpell): string {
  if (typeof decays === 'number') return storyDateAndTime(state, decays - lag.decays);
  if (decays === 'scene') return 'with the scene';
  return life.words.startsWith('until') ? life.words : 'never';
}

/** Everything on the ST's copy. Text that was not given is empty. */
export const cardOf = (state: Chronicle, spell: HungSpell) => ({
  number: cardNumber(spell),
  name: spell.name,
  caster: listed(
    [casterName(state, spell), ...spell.helpers.map((id) => state.people[id]?.name)].flatMap((name) => name ?? []),
  ),
  anchor: spell.anchor ?? '',
  place: whereabouts(state, spell) ?? '',
  spheres: spheresInWords(spell.spheres),
  triggerSpheres: spheresInWords(triggerSpheresOf(spell.triggers)),
  effect: spell.effect ?? '',
  arete: spell.arete,
  successes: spell.successes,
  trigger: triggersInWords(spell.triggers),
  tamperSwitch: spell.tamperSwitch,
  takedownDifficulty: takedownDifficulty(spell.baseDifficulty),
  takedownSuccesses: spell.arete,
  cast: storyDateAndTime(state, spell.castAt - spell.lag.cast),
  expiry: expiryInWords(state, spell),
  paradox: spell.paradox,
  notes: spell.notes ?? '',
});
export type SpellCard = ReturnType<typeof cardOf>;

export const COPIES = { st: 'ST’s copy', owner: 'Owner’s copy', tag: 'Prop tag' };

/** Nothing of what has become of the spell since it was hung: who has it, where it went, or whether it is spent. */
export function ownersCardOf(state: Chronicle, spell: HungSpell) {
  const card = cardOf(state, spell);
  const { number, name, caster, anchor, spheres, triggerSpheres, effect, trigger, tamperSwitch } = card;
  const { arete, successes, cast, expiry, paradox } = card;
  const place = spell.hungIn ?? spell.place ?? '';
  return {
    number,
    name,
    caster,
    anchor,
    place,
    spheres,
    triggerSpheres,
    effect,
    trigger,
    tamperSwitch,
    arete,
    successes,
    cast,
    expiry,
    paradox,
  };
}
