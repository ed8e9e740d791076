import * as v from 'valibot';
import { flag } from '@/basics/fields';
import { receiptSchema } from '@/basics/receipt';
import { startEffect } from '@/chronicle/effects/effects';
import { defineEntry } from '@/chronicle/log/entry';
import { withConsequences } from '@/chronicle/pools/consequences';
import { idSchema } from '@/chronicle/references';
import { onPerson } from '@/chronicle/state';
import { testSchema } from '@/rule-sets/awakening/record/card-test';
import { castEntries, paradoxFields, sentences, titled, waits } from './entries';
import { oweTest, settleTest, testId } from './owed-tests';

const reversedField = flag('The spell is reversed');
const reversal = (reversed: boolean): string => (reversed ? 'reversed' : 'not reversed');

export const havocSchema = v.object({
  ...castEntries,
  spell: paradoxFields.spell,
  declared: v.array(v.string()),
  targets: paradoxFields.targets,
  wisdomTest: v.optional(testSchema),
  reversed: reversedField,
  concentrationCard: v.optional(v.number()),
  waits,
});

/** With no `wisdomTest`, and not reversed by the ST, the caster's test is owed. */
export const recordHavoc = withConsequences(
  defineEntry({
    type: 'paradox.havoc',
    recap: () => 'Paradox',
    schema: havocSchema,
    apply(state, { mage, spell, targets, wisdomTest, reversed, duration, ...data }, { id }) {
      const label = titled('Havoc', spell);
      const gone = startEffect(state, {
        id,
        label,
        note: sentences(targets && `Strikes ${targets}`, reversed && 'Reversed'),
        bearer: onPerson(mage),
        duration,
        known: true,
        facts: { paradox: { type: 'havoc', more: 'It cannot be dismissed.' } },
      });
      if (!gone && !wisdomTest && !reversed)
        oweTest(state, { effect: id, type: 'havoc', label, mage, waits: data.waits });
      return gone;
    },
    names: ({ spell }, id) => [[id, titled('Havoc', spell)]],
    describe: ({ mage, spell, targets, wisdomTest, reversed, duration: { words } }, name) =>
      `${name(mage)}: ${titled('Havoc', spell)}${targets ? ` strikes ${targets}` : ''}, ${words}; ${wisdomTest || reversed ? reversal(reversed) : 'no Wisdom test yet'}`,
  }),
);

export const settleReversal = defineEntry({
  type: 'paradox.reversal',
  recap: () => 'Paradox',
  schema: v.object({
    effect: idSchema,
    wisdomTest: testSchema,
    reversed: reversedField,
    receipt: v.optional(receiptSchema),
  }),
  settles: ({ effect, reversed }) => [[testId(effect), reversed]],
  apply(state, { effect, reversed }) {
    const notOwed = settleTest(state, effect);
    const havoc = state.effects[effect];
    if (havoc && !notOwed) havoc.note = sentences(havoc.note, reversed && 'Reversed');
    return notOwed;
  },
  describe: ({ effect, reversed }, name) => `${name(effect)} is ${reversal(reversed)}`,
});
