import * as v from 'valibot';
import { receiptSchema } from '@/basics/receipt';
import { startEffect } from '@/chronicle/effects/effects';
import { NO_EFFECT } from '@/chronicle/effects/entries';
import { defineEntry, type Namer } from '@/chronicle/log/entry';
import { withConsequences } from '@/chronicle/pools/consequences';
import { idSchema, personRef } from '@/chronicle/references';
import { onPerson, type Chronicle, type Effect } from '@/chronicle/state';
import { testSchema } from '@/rule-sets/awakening/record/card-test';
import { SPELLCASTING } from '@/rule-sets/awakening/rules/test-kinds';
import { LAPSE_COSTS } from '@/rule-sets/paradox/rules/bedlam';
import { castEntries, paradoxFields, penalties, sentences, titled, waits } from './entries';
import { oweTest, settleTest, testId } from './owed-tests';

const contagionSchema = v.object({
  wisdomTest: testSchema,
  /** The mage whom it reached, whether or not they caught it. */
  victim: v.optional(idSchema),
  resistance: v.optional(testSchema),
  spreadsTo: v.optional(personRef('Spreads to')),
  receipt: v.optional(receiptSchema),
});
export type Contagion = v.InferOutput<typeof contagionSchema>;

const unplayed = (): Effect['facts'] => ({ paradox: { type: 'bedlam', lapses: 0, willpowerLost: 0 } });

const copyId = (bedlam: string): string => `${bedlam}.copy`;
const caught = (label: string): string => `Caught ${label}`;

/** A Bedlam that is gone leaves its victim nothing: their copy would have ended with it. */
function fileContagion(state: Chronicle, effect: string, { spreadsTo }: Contagion): void {
  const bedlam = state.effects[effect];
  if (!bedlam || spreadsTo === undefined) return;
  startEffect(state, {
    id: copyId(bedlam.id),
    label: caught(bedlam.label),
    bearer: onPerson(spreadsTo),
    original: bedlam.id,
    duration: { words: bedlam.words, ends: 'never' },
    modifiers: bedlam.modifiers,
    known: true,
    facts: unplayed(),
  });
}

function contagionInWords({ victim, spreadsTo }: Contagion, name: Namer): string {
  if (spreadsTo !== undefined) return `spreads to ${name(spreadsTo)}`;
  return victim === undefined ? 'does not spread' : `is resisted by ${name(victim)}`;
}

export const bedlamSchema = v.object({
  ...castEntries,
  derangement: paradoxFields.derangement,
  penalty: paradoxFields.penalty,
  contagion: v.optional(contagionSchema),
  waits,
});

/** With no `contagion`, the caster's Wisdom test is owed. */
export const recordBedlam = withConsequences(
  defineEntry({
    type: 'paradox.bedlam',
    recap: () => 'Paradox',
    schema: bedlamSchema,
    apply(state, { mage, derangement, penalty, duration, contagion, ...data }, { id }) {
      const label = titled('Bedlam', derangement);
      const gone = startEffect(state, {
        id,
        label,
        bearer: onPerson(mage),
        duration,
        modifiers: penalties({ to: SPELLCASTING, value: penalty, group: 'bedlam' }),
        known: true,
        facts: unplayed(),
      });
      if (gone) return gone;
      if (contagion) fileContagion(state, id, contagion);
      else oweTest(state, { effect: id, type: 'bedlam', label, mage, waits: data.waits });
    },
    names: ({ derangement }, id) => [
      [id, titled('Bedlam', derangement)],
      [copyId(id), caught(titled('Bedlam', derangement))],
    ],
    describe: ({ mage, derangement, duration, contagion }, name) =>
      `${name(mage)}: ${titled('Bedlam', derangement)}, ${duration.words}${contagion ? `; it ${contagionInWords(contagion, name)}` : ''}`,
  }),
);

export const settleContagion = defineEntry({
  type: 'paradox.contagion',
  recap: () => 'Paradox',
  schema: v.object({ effect: idSchema, contagion: contagionSchema }),
  settles: ({ effect, contagion }) => [[testId(effect), contagion.spreadsTo]],
  apply(state, { effect, contagion }) {
    return settleTest(state, effect) ?? fileContagion(state, effect, contagion);
  },
  describe: ({ effect, contagion }, name) => `${name(effect)} ${contagionInWords(contagion, name)}`,
});

/** A player has played against their derangement. */
export const recordLapse = withConsequences(
  defineEntry({
    type: 'paradox.lapse',
    schema: v.object({
      effect: idSchema,
      person: idSchema,
      cost: v.picklist(LAPSE_COSTS),
    }),
    series: ({ effect }) => `lapse ${effect}`,
    apply(state, { effect, cost }) {
      const bedlam = state.effects[effect];
      const facts = bedlam?.facts?.paradox;
      if (!bedlam || facts?.type !== 'bedlam') return NO_EFFECT;
      facts.lapses += 1;
      facts.willpowerLost += Number(cost === 'willpower');
      const lost = facts.willpowerLost;
      bedlam.note = sentences(facts.lapses > lost && 'Warned', lost > 0 && `Has lost ${lost} Willpower`);
    },
    describe({ effect, person, cost, ...data }, name) {
      if (cost === 'warning') return `${name(person)} was warned for playing against ${name(effect)}`;
      const did = 'consequences' in data ? 'played' : 'lost a point of Willpower for playing';
      return `${name(person)} ${did} against ${name(effect)}`;
    },
  }),
);
