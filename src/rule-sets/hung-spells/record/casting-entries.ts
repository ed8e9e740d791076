// The entries that make a spell.
import * as v from 'valibot';
import { secondsInWords } from '@/basics/duration';
import { flag, length, whole } from '@/basics/fields';
import { receiptSchema } from '@/basics/receipt';
import { successesInWords } from '@/basics/words';
import { defineEntry, type EntryType, type Filing } from '@/chronicle/log/entry';
import { idSchema } from '@/chronicle/references';
import type { Chronicle } from '@/chronicle/state';
import { timeOf } from '@/chronicle/time/clock';
import { addParadox } from '@/rule-sets/ascension/record/paradox-pool';
import { MOST_DICE, rolledInWords, rolledSchema } from '@/rule-sets/ascension/rules/d10';
import { gainInWords } from '@/rule-sets/ascension/rules/paradox';
import { castingSchema, designSchema, storedFields } from './fields';
import { retire, startLife } from './life';
import { decayClock, preparerOf, spellTitle, spellWithId, type HungSpell } from './spell';

const newSpell = v.object({
  number: v.pipe(v.number(), v.integer(), v.minValue(1)),
  scene: idSchema,
  ...designSchema.entries,
  ...castingSchema.entries,
});
type NewSpell = v.InferOutput<typeof newSpell>;

/** A card with this number may be out in the hall, so not even an undo frees it. */
const numbered = <T extends NewSpell>(type: EntryType<T>): EntryType<T> => ({
  ...type,
  always({ sets: { hanging } }: Chronicle, { number }: NewSpell): void {
    hanging.lastNumber = Math.max(hanging.lastNumber, number);
  },
  check(state: Chronicle, { number }: NewSpell, { id }: Filing): string | undefined {
    const own = spellWithId(state, id)?.number;
    if (own !== undefined) return own === number ? undefined : 'A spell keeps its number.';
    return number > state.sets.hanging.lastNumber ? undefined : `The number ${number} has been used.`;
  },
  names: (spell: NewSpell, id: string): [string, string][] => [[id, spellTitle(spell)]],
});

const unarmed = (state: Chronicle, spell: NewSpell, id: string): HungSpell => ({
  ...spell,
  id,
  state: 'preparing',
  successes: 0,
  paradox: 0,
  castAt: decayClock(state),
  life: { words: 'permanent', ends: 'never' },
  decays: 'never',
});

export const pooledField = flag('Add Paradox to the pool');

/** A spell that was rolled at the table. `pooled` adds its Paradox to the caster's pool. */
export const enterSpell = numbered({
  type: 'hanging.enter',
  schema: v.object({
    ...newSpell.entries,
    ...storedFields,
    pooled: pooledField,
    receipt: v.optional(receiptSchema),
  }),
  apply(state, { successes, paradox, life, pooled, ...data }, { id }) {
    // The receipt is for the Log alone.
    delete data.receipt;
    const spell: HungSpell = { ...unarmed(state, data, id), state: 'armed', successes, paradox };
    startLife(state, spell, life);
    state.sets.hanging.waiting[id] = spell;
    if (pooled && data.caster) addParadox(state, data.caster, paradox);
  },
  describe: (spell, name) =>
    `${spell.caster ? `${name(spell.caster)} hung` : 'Hung'} ${spellTitle(spell)}, with ${successesInWords(spell.successes)}${spell.pooled ? `, ${gainInWords(spell.paradox)}` : ''}`,
});

export const preparationFields = {
  seconds: length('Takes'),
  dice: whole('Dice', 1, MOST_DICE),
  willpower: flag('Extra Willpower, for a success'),
  quintessence: whole('Quintessence', 0, 99),
};

export const prepareSpell = numbered({
  type: 'hanging.prepare',
  schema: v.object({
    ...newSpell.entries,
    ...preparationFields,
    rushed: v.optional(v.boolean()),
    receipt: v.optional(receiptSchema),
  }),
  apply(state, { seconds, dice, willpower, quintessence, rushed, ...data }, { id }) {
    delete data.receipt;
    const spell = unarmed(state, data, id);
    const ready = timeOf(state, preparerOf(state, spell)) + seconds;
    spell.preparation = { seconds, dice, willpower, quintessence, rushed, ready };
    state.sets.hanging.waiting[id] = spell;
  },
  describe: (spell, name) =>
    `${spell.caster ? `${name(spell.caster)} began` : 'Began'} to prepare ${spellTitle(spell)}: ${secondsInWords(spell.seconds)}, ${1 + Number(spell.willpower)} Willpower, ${spell.quintessence} Quintessence`,
});

const NOT_PREPARING = 'That spell is not being prepared.';

/** The roll that ends a preparation. With no success it stores nothing, and its Paradox still stands. */
export const castSpell = defineEntry({
  type: 'hanging.cast',
  schema: v.object({
    spell: idSchema,
    roll: rolledSchema,
    paradox: storedFields.paradox,
    life: storedFields.life,
    receipt: v.optional(receiptSchema),
  }),
  apply(state, { spell: id, roll, paradox, life }) {
    const spell = state.sets.hanging.waiting[id];
    if (!spell?.preparation) return NOT_PREPARING;
    delete spell.preparation;
    spell.paradox = paradox;
    spell.castAt = decayClock(state);
    if (spell.caster) addParadox(state, spell.caster, paradox);
    if (roll.botch || roll.successes === 0) return retire(state, spell, 'failed');
    spell.state = 'armed';
    spell.successes = roll.successes;
    startLife(state, spell, life);
  },
  describe: ({ spell, roll, paradox }, name) =>
    `${name(spell)} ${roll.botch || roll.successes === 0 ? 'failed' : 'is armed'}: ${rolledInWords(roll)}, ${gainInWords(paradox)}`,
});

export const abandonSpell = defineEntry({
  type: 'hanging.abandon',
  schema: v.object({ spell: idSchema }),
  apply(state, { spell: id }) {
    const spell = state.sets.hanging.waiting[id];
    return spell?.preparation ? retire(state, spell, 'failed') : NOT_PREPARING;
  },
  describe: ({ spell }, name) => `${name(spell)} was broken off, and failed`,
});

export const castingEntries = [enterSpell, prepareSpell, castSpell, abandonSpell];
