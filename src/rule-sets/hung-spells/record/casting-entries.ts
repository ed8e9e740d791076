// The entries that make a spell.
import * as v from 'valibot';
import { secondsInWords } from '@/basics/duration';
import { evidence, flag, length, whole } from '@/basics/fields';
import { heldTo } from '@/basics/numbers';
import { receiptSchema } from '@/basics/receipt';
import { capitalised } from '@/basics/words';
import { defineEntry, type EntryType, type Filing } from '@/chronicle/log/entry';
import { withConsequences, type Consequential } from '@/chronicle/pools/consequences';
import { idSchema } from '@/chronicle/references';
import type { Chronicle } from '@/chronicle/state';
import { timeOf } from '@/chronicle/time/clock';
import { addParadox } from '@/rule-sets/ascension/record/paradox-pool';
import { MOST_DICE, rolledInWords, rolledSchema, type Score } from '@/rule-sets/ascension/rules/d10';
import { gainInWords } from '@/rule-sets/ascension/rules/paradox';
import { MOST_EXTRA_QUINTESSENCE, willpowerCost } from '@/rule-sets/hung-spells/rules/plan';
import { rollId } from './agenda';
import { paradoxIn } from './costs';
import { castingSchema, designSchema, ownFigures, storedFields } from './fields';
import { decayClockField, decayingElsewhere, retire, startLife, type Life } from './life';
import { elsewhereTime, lagOf, preparerOf, spellTitle, spellWithId, type HungSpell } from './spell';

const newSpell = v.object({
  number: v.pipe(v.number(), v.integer(), v.minValue(1)),
  letter: v.optional(v.string()),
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
  card: ({ number }: NewSpell) => number,
  names: (spell: NewSpell, id: string): [string, string][] => [[id, spellTitle(spell)]],
});

const unarmed = (state: Chronicle, spell: NewSpell, id: string): HungSpell => ({
  ...spell,
  id,
  state: 'preparing',
  successes: 0,
  paradox: 0,
  castAt: elsewhereTime(state),
  lag: { cast: lagOf(state, spell.scene), decays: 0 },
  life: { words: 'permanent', ends: 'never' },
  decays: 'never',
});

export const fails = ({ successes, botch }: Score): boolean => botch || successes === 0;

/** Arms a spell or loses it. Either way it is dated by the clock of the room where it was rolled. */
function fileRoll(state: Chronicle, spell: HungSpell, roll: Score, paradox: number, life: Life): void {
  const scene = state.people[spell.caster ?? '']?.scene ?? spell.scene;
  const lag = lagOf(state, scene);
  Object.assign(spell, { paradox, castAt: elsewhereTime(state), lag: { cast: lag, decays: lag } });
  if (fails(roll)) return retire(state, spell, 'failed');
  spell.state = 'armed';
  spell.successes = roll.successes;
  startLife(state, spell, life, scene);
}

export const preparationFields = {
  seconds: length('Takes'),
  dice: whole('Dice', 1, MOST_DICE),
  willpower: flag('Extra Willpower, for a success'),
};

export const rolledFields = {
  successes: whole('Stored successes', 0, 999),
  botch: rolledSchema.entries.botch,
  pooled: flag('Add Paradox to the pool'),
};

const enterSchema = v.object({
  ...newSpell.entries,
  ...rolledFields,
  botch: v.optional(rolledFields.botch),
  dice: evidence(rolledSchema.entries.dice),
  pooled: evidence(rolledFields.pooled),
  paradox: ownFigures.paradox,
  life: storedFields.life,
  ...decayClockField,
  receipt: v.optional(receiptSchema),
});

/** A spell that was rolled at the table. Unless it is `pooled`, its Paradox is only a figure on its card. */
export const enterSpell = withConsequences(
  numbered<v.InferOutput<typeof enterSchema> & Consequential>({
    type: 'hanging.enter',
    recap: () => 'Cast',
    schema: enterSchema,
    fromFormat1: decayingElsewhere,
    correction: ({ consequences }) =>
      consequences ? enterSchema : v.object({ ...enterSchema.entries, pooled: rolledFields.pooled }),
    apply(state, { successes, botch = false, paradox, life, onElsewhere, pooled, consequences, ...data }, { id }) {
      // These are for the Log alone.
      delete data.receipt;
      delete data.dice;
      const spell = unarmed(state, data, id);
      state.sets.hanging.waiting[id] = spell;
      if (pooled && data.caster && paradox) addParadox(state, data.caster, paradox);
      fileRoll(state, spell, { successes, botch }, paradox ?? paradoxIn(consequences), { life, onElsewhere });
    },
    describe({ caster, successes, botch = false, dice, pooled, paradox, ...spell }, name) {
      const did = fails({ successes, botch }) ? 'failed to hang' : 'hung';
      const gain = pooled && paradox !== undefined ? `, ${gainInWords(paradox)}` : '';
      return `${caster ? `${name(caster)} ${did}` : capitalised(did)} ${spellTitle(spell)}, with ${botch ? 'a ' : ''}${rolledInWords({ successes, botch, dice })}${gain}`;
    },
  }),
);

const prepareSchema = v.object({
  ...newSpell.entries,
  ...preparationFields,
  quintessence: ownFigures.quintessence,
  extraQuintessence: v.optional(v.number()),
  rushed: v.optional(v.boolean()),
  /** Between nights it has all the time that it needs. */
  downtime: v.optional(v.boolean()),
  receipt: v.optional(receiptSchema),
});

export const prepareSpell = withConsequences(
  numbered<v.InferOutput<typeof prepareSchema> & Consequential>({
    type: 'hanging.prepare',
    schema: prepareSchema,
    apply(state, { seconds, dice, willpower, quintessence = 0, extraQuintessence, rushed, downtime, ...data }, { id }) {
      delete data.receipt;
      delete data.consequences;
      const spell = unarmed(state, data, id);
      const ready = timeOf(state, preparerOf(state, spell)) + (downtime ? 0 : seconds);
      const extra = extraQuintessence ?? heldTo(quintessence - data.upkeep, 0, MOST_EXTRA_QUINTESSENCE);
      spell.preparation = { seconds, dice, willpower, extraQuintessence: extra, rushed, ready };
      state.sets.hanging.waiting[id] = spell;
    },
    describe({ caster, seconds, downtime, willpower, quintessence, ...spell }, name) {
      const cost =
        quintessence === undefined ? '' : `, ${willpowerCost(willpower)} Willpower, ${quintessence} Quintessence`;
      return `${caster ? `${name(caster)} began` : 'Began'} to prepare ${spellTitle(spell)}: ${downtime ? 'between nights' : secondsInWords(seconds)}${cost}`;
    },
  }),
);

const NOT_PREPARING = 'That spell is not being prepared.';

const castSchema = v.object({
  spell: idSchema,
  roll: rolledSchema,
  paradox: ownFigures.paradox,
  life: storedFields.life,
  ...decayClockField,
  receipt: v.optional(receiptSchema),
});

/** The roll that ends a preparation. With no success it stores nothing, and its Paradox still stands. */
export const castSpell = withConsequences<v.InferOutput<typeof castSchema> & Consequential>({
  type: 'hanging.cast',
  recap: () => 'Cast',
  schema: castSchema,
  fromFormat1: decayingElsewhere,
  apply(state, { spell: id, roll, paradox, life, onElsewhere, consequences }) {
    const spell = state.sets.hanging.waiting[id];
    if (!spell?.preparation) return NOT_PREPARING;
    delete spell.preparation;
    if (spell.caster && paradox) addParadox(state, spell.caster, paradox);
    fileRoll(state, spell, roll, paradox ?? paradoxIn(consequences), { life, onElsewhere });
  },
  settles: ({ spell, roll }) => [[rollId(spell), roll], ...(fails(roll) ? [[spell, 'failed'] as const] : [])],
  describe: ({ spell, roll, paradox }, name) =>
    `${name(spell)} ${fails(roll) ? 'failed' : 'is armed'}: ${rolledInWords(roll)}${paradox === undefined ? '' : `, ${gainInWords(paradox)}`}`,
});

export const abandonSpell = defineEntry({
  type: 'hanging.abandon',
  schema: v.object({ spell: idSchema }),
  apply(state, { spell: id }) {
    const spell = state.sets.hanging.waiting[id];
    return spell?.preparation ? retire(state, spell, 'failed') : NOT_PREPARING;
  },
  settles: ({ spell }) => [
    [rollId(spell), 'broken off'],
    [spell, 'failed'],
  ],
  describe: ({ spell }, name) => `${name(spell)} was broken off, and failed`,
});

export const castingEntries = [enterSpell, prepareSpell, castSpell, abandonSpell];
