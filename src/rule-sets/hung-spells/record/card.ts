// What a spell's index card says, and whether the printed one still says it.
import * as v from 'valibot';
import { listed } from '@/basics/words';
import { defineEntry } from '@/chronicle/log/entry';
import { idSchema } from '@/chronicle/references';
import type { Chronicle } from '@/chronicle/state';
import { storyDateAndTime } from '@/chronicle/time/calendar';
import { spheresInWords } from '@/rule-sets/ascension/rules/spheres';
import { takedownDifficulty, triggerSpheresOf } from '@/rule-sets/hung-spells/rules/plan';
import { triggersInWords } from '@/rule-sets/hung-spells/rules/triggers';
import { casterName, whereabouts, type HungSpell } from './spell';

function expiryInWords(state: Chronicle, { decays, life }: HungSpell): string {
  if (typeof decays === 'number') return storyDateAndTime(state, decays);
  if (decays === 'scene') return 'with the scene';
  return life.words.startsWith('until') ? life.words : 'never';
}

/** Everything on the ST's copy. Text that was not given is empty. */
export const cardOf = (state: Chronicle, spell: HungSpell) => ({
  number: spell.number,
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
  cast: storyDateAndTime(state, spell.castAt),
  expiry: expiryInWords(state, spell),
  paradox: spell.paradox,
  notes: spell.notes ?? '',
});
export type SpellCard = ReturnType<typeof cardOf>;

/** The list asks for every spell's on each action. A card's words come from the spell, the roster and the calendar. */
const fingerprints = new WeakMap<HungSpell, Pick<Chronicle, 'people' | 'origin'> & { hash: number }>();

/** A hash of the card's words, so that a change by any road shows: an edit, a correction, a renamed caster. */
function fingerprint(state: Chronicle, spell: HungSpell): number {
  const { people, origin } = state;
  const known = fingerprints.get(spell);
  if (known?.people === people && known.origin === origin) return known.hash;
  const words = Object.values(cardOf(state, spell)).join('\n');
  let hash = 0;
  for (let index = 0; index < words.length; index++) hash = (Math.imul(hash, 31) + words.charCodeAt(index)) | 0;
  if (Object.isFrozen(spell)) fingerprints.set(spell, { people, origin, hash });
  return hash;
}

type CardState = 'not printed' | 'changed' | 'printed';

export function cardState(state: Chronicle, spell: HungSpell): CardState {
  if (spell.printed === undefined) return 'not printed';
  return spell.printed === fingerprint(state, spell) ? 'printed' : 'changed';
}

export const markPrinted = defineEntry({
  type: 'hanging.printed',
  schema: v.object({ cards: v.array(v.object({ spell: idSchema, fingerprint: v.number() })) }),
  apply(state, { cards }) {
    const { waiting } = state.sets.hanging;
    if (!cards.some(({ spell }) => waiting[spell])) return 'None of those spells is still hung.';
    for (const card of cards) {
      const spell = waiting[card.spell];
      if (spell) spell.printed = card.fingerprint;
    }
  },
  describe: ({ cards }, name) =>
    `Printed the ${cards.length === 1 ? 'card' : 'cards'} of ${listed(
      cards.map(({ spell }) => name(spell)),
      3,
    )}`,
});

/** The data for `markPrinted`, for these cards as they now read. */
export const printing = (state: Chronicle, spells: readonly HungSpell[]) => ({
  cards: spells.map((spell) => ({ spell: spell.id, fingerprint: fingerprint(state, spell) })),
});
