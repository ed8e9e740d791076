import * as v from 'valibot';
import { flag } from '@/basics/fields';
import { receiptSchema } from '@/basics/receipt';
import { startEffect } from '@/chronicle/effects/effects';
import { defineEntry } from '@/chronicle/log/entry';
import { idSchema } from '@/chronicle/references';
import { onPerson } from '@/chronicle/state';
import { castEntries, notOwed, owesWisdomTest, paradoxFields, sentences, testSchema, titled } from './entries';

const reversedField = flag('The spell is reversed');
const reversal = (reversed: boolean): string => (reversed ? 'reversed' : 'not reversed');

/** With no `wisdomTest`, and not reversed by the ST, the caster's test is owed. */
export const recordHavoc = defineEntry({
  type: 'paradox.havoc',
  schema: v.object({
    ...castEntries,
    spell: paradoxFields.spell,
    declared: v.array(v.string()),
    targets: paradoxFields.targets,
    wisdomTest: v.optional(testSchema),
    reversed: reversedField,
    concentrationCard: v.optional(v.number()),
  }),
  apply: (state, { mage, spell, targets, wisdomTest, reversed, duration }, { id }) =>
    startEffect(state, {
      id,
      label: titled('Havoc', spell),
      note: sentences(targets && `Strikes ${targets}`, 'It cannot be dismissed', reversed && 'Reversed'),
      bearer: onPerson(mage),
      duration,
      known: true,
      facts: { paradox: 'havoc', untested: !wisdomTest && !reversed },
    }),
  names: ({ spell }, id) => [[id, titled('Havoc', spell)]],
  describe: ({ mage, spell, targets, wisdomTest, reversed, duration: { words } }, name) =>
    `${name(mage)}: ${titled('Havoc', spell)}${targets ? ` strikes ${targets}` : ''}, ${words}; ${wisdomTest || reversed ? reversal(reversed) : 'no Wisdom test yet'}`,
});

export const settleReversal = defineEntry({
  type: 'paradox.reversal',
  schema: v.object({
    effect: idSchema,
    wisdomTest: testSchema,
    reversed: reversedField,
    receipt: v.optional(receiptSchema),
  }),
  apply(state, { effect, reversed }) {
    const havoc = state.effects[effect];
    if (!havoc || !owesWisdomTest(havoc)) return notOwed(havoc);
    delete havoc.facts?.untested;
    havoc.note = sentences(havoc.note, reversed && 'Reversed');
  },
  describe: ({ effect, reversed }, name) => `${name(effect)} is ${reversal(reversed)}`,
});
