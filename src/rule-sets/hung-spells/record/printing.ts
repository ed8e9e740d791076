// Whether a printed card still says what is so. The ST's copy and the owner's are kept apart.
import * as v from 'valibot';
import { unmarked } from '@/basics/direction';
import { listed } from '@/basics/words';
import { defineEntry } from '@/chronicle/log/entry';
import { idSchema } from '@/chronicle/references';
import type { Chronicle } from '@/chronicle/state';
import { cardOf, ownersCardOf } from './card';
import { carriedBy, type HungSpell } from './spell';

/** A tag says nothing that could go out of date. */
export const TRACKED_COPIES = ['st', 'owner'] as const;
export type TrackedCopy = (typeof TRACKED_COPIES)[number];

const WORDINGS = {
  st: cardOf,
  owner: ownersCardOf,
  /** Fingerprints stored by format 1 are of a card with Elsewhere's times, and with no place beside a carrier. */
  format1: (state: Chronicle, spell: HungSpell) =>
    cardOf(state, { ...spell, lag: { cast: 0, decays: 0 }, place: carriedBy(state, spell) ? undefined : spell.place }),
};
type Wording = keyof typeof WORDINGS;

/** The list asks for every spell's on each action. A card's words come from the spell, the roster and the calendar. */
const fingerprints = new WeakMap<HungSpell, Pick<Chronicle, 'people' | 'origin'> & Partial<Record<Wording, number>>>();

function hashOf(card: object): number {
  const words = unmarked(Object.values(card).join('\n'));
  let hash = 0;
  for (let index = 0; index < words.length; index++) hash = (Math.imul(hash, 31) + words.charCodeAt(index)) | 0;
  return hash;
}

/** A hash of the card's words, so that a change by any road shows: an edit, a correction, a renamed caster. */
function fingerprint(state: Chronicle, spell: HungSpell, wording: Wording): number {
  const { people, origin } = state;
  let known = fingerprints.get(spell);
  if (known?.people !== people || known.origin !== origin) known = { people, origin };
  if (Object.isFrozen(spell)) fingerprints.set(spell, known);
  return (known[wording] ??= hashOf(WORDINGS[wording](state, spell)));
}

type CardState = 'not printed' | 'changed' | 'printed';

export function cardState(state: Chronicle, spell: HungSpell, copy: TrackedCopy = 'st'): CardState {
  const printed = spell.printed?.[copy];
  if (printed === undefined) return 'not printed';
  const wording = spell.printed?.inFormat1 && copy === 'st' ? 'format1' : copy;
  return printed === fingerprint(state, spell, wording) ? 'printed' : 'changed';
}

export const printingSchema = v.object({
  /** Format 1 names none, and its entries count for the ST's. */
  copy: v.optional(v.picklist(TRACKED_COPIES)),
  cards: v.array(v.object({ spell: idSchema, fingerprint: v.number() })),
});

export const markPrinted = defineEntry({
  type: 'hanging.printed',
  schema: printingSchema,
  apply(state, { copy, cards }) {
    const { waiting } = state.sets.hanging;
    if (!cards.some(({ spell }) => waiting[spell])) return 'None of those spells is still hung.';
    for (const { spell: id, fingerprint: hash } of cards) {
      const spell = waiting[id];
      if (!spell) continue;
      spell.printed = { ...spell.printed, ...(copy === 'owner' ? { owner: hash } : { st: hash, inFormat1: !copy }) };
      // A card that was printed before the devices met has no letter, and so another fingerprint.
      if (spell.letter && cardState(state, spell) === 'printed') spell.reprinted = true;
    }
  },
  describe: ({ copy, cards }, name) =>
    `Printed the ${copy === 'owner' ? 'owner’s ' : ''}${cards.length === 1 ? 'card' : 'cards'} of ${listed(
      cards.map(({ spell }) => name(spell)),
      3,
    )}`,
});

/** The data for `markPrinted`: those of these cards that paper does not yet have, as they now read. */
export function resolvePrinting(
  { spells, copy }: { spells: readonly HungSpell[]; copy: TrackedCopy },
  state: Chronicle,
) {
  const cards = spells
    .filter((spell) => spell.state === 'armed' && cardState(state, spell, copy) !== 'printed')
    .map((spell) => ({ spell: spell.id, fingerprint: fingerprint(state, spell, copy) }));
  return cards.length > 0 ? { copy, cards } : undefined;
}
