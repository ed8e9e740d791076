// The entries that make a spell.
import * as v from 'valibot';
import { addParadox } from '@/chronicle/ascension/paradox-pool';
import type { EntryType, Filing } from '@/chronicle/entry';
import { idSchema } from '@/chronicle/references';
import type { Chronicle } from '@/chronicle/state';
import { flag } from '@/rules/fields';
import { receiptSchema } from '@/rules/receipt';
import { successesInWords } from '@/rules/words';
import { castingSchema, designSchema, storedFields } from './fields';
import { startLife } from './life';
import { decayClock, spellTitle, spellWithId, type HungSpell } from './spell';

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

/** A spell that was rolled at the table. `pooled` adds its Paradox to the caster's pool. */
export const enterSpell = numbered({
  type: 'hanging.enter',
  schema: v.object({
    ...newSpell.entries,
    ...storedFields,
    pooled: flag('Add the Paradox to the caster’s pool'),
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
    `${spell.caster ? `${name(spell.caster)} hung` : 'Hung'} ${spellTitle(spell)}, with ${successesInWords(spell.successes)}`,
});
