import * as v from 'valibot';
import { choice } from '@/basics/fields';
import { receiptSchema } from '@/basics/receipt';
import { startEffect } from '@/chronicle/effects/effects';
import { NO_EFFECT } from '@/chronicle/effects/entries';
import { defineEntry, type Namer } from '@/chronicle/log/entry';
import { idSchema, personRef } from '@/chronicle/references';
import { onPerson, type Chronicle, type Effect } from '@/chronicle/state';
import { SPELLCASTING } from '@/rule-sets/awakening/rules/test-kinds';
import { LAPSE_COSTS } from '@/rule-sets/paradox/rules/bedlam';
import {
  castEntries,
  notOwed,
  owesWisdomTest,
  paradoxFields,
  penalties,
  sentences,
  testSchema,
  titled,
} from './entries';

const contagionSchema = v.object({
  wisdomTest: testSchema,
  /** The mage whom it reached, whether or not they caught it. */
  victim: v.optional(idSchema),
  resistance: v.optional(testSchema),
  spreadsTo: v.optional(personRef('Spreads to')),
  receipt: v.optional(receiptSchema),
});
export type Contagion = v.InferOutput<typeof contagionSchema>;

/** How often its bearer has played against a Bedlam. */
export const lapsesOf = ({ facts }: Effect): number => Number(facts?.lapses ?? 0);

const copyId = (bedlam: string): string => `${bedlam}.copy`;
const caught = (label: string): string => `Caught ${label}`;

function fileContagion(state: Chronicle, bedlam: Effect, { spreadsTo }: Contagion): void {
  delete bedlam.facts?.untested;
  if (spreadsTo === undefined) return;
  startEffect(state, {
    id: copyId(bedlam.id),
    label: caught(bedlam.label),
    bearer: onPerson(spreadsTo),
    original: bedlam.id,
    duration: { words: bedlam.words, ends: 'never' },
    modifiers: bedlam.modifiers,
    known: true,
    facts: { paradox: 'bedlam' },
  });
}

function contagionInWords({ victim, spreadsTo }: Contagion, name: Namer): string {
  if (spreadsTo !== undefined) return `spreads to ${name(spreadsTo)}`;
  return victim === undefined ? 'does not spread' : `is resisted by ${name(victim)}`;
}

/** With no `contagion`, the caster's Wisdom test is owed. */
export const recordBedlam = defineEntry({
  type: 'paradox.bedlam',
  schema: v.object({
    ...castEntries,
    derangement: paradoxFields.derangement,
    penalty: paradoxFields.penalty,
    contagion: v.optional(contagionSchema),
  }),
  apply(state, { mage, derangement, penalty, duration, contagion }, { id }) {
    const gone = startEffect(state, {
      id,
      label: titled('Bedlam', derangement),
      bearer: onPerson(mage),
      duration,
      modifiers: penalties({ to: SPELLCASTING, value: penalty, group: 'bedlam' }),
      known: true,
      facts: { paradox: 'bedlam', untested: true },
    });
    const bedlam = state.effects[id];
    if (bedlam && contagion) fileContagion(state, bedlam, contagion);
    return gone;
  },
  names: ({ derangement }, id) => [
    [id, titled('Bedlam', derangement)],
    [copyId(id), caught(titled('Bedlam', derangement))],
  ],
  describe: ({ mage, derangement, duration, contagion }, name) =>
    `${name(mage)}: ${titled('Bedlam', derangement)}, ${duration.words}${contagion ? `; it ${contagionInWords(contagion, name)}` : ''}`,
});

export const settleContagion = defineEntry({
  type: 'paradox.contagion',
  schema: v.object({ effect: idSchema, contagion: contagionSchema }),
  apply(state, { effect, contagion }) {
    const bedlam = state.effects[effect];
    return bedlam && owesWisdomTest(bedlam) ? fileContagion(state, bedlam, contagion) : notOwed(bedlam);
  },
  describe: ({ effect, contagion }, name) => `${name(effect)} ${contagionInWords(contagion, name)}`,
});

/** A player has played against their derangement. */
export const recordLapse = defineEntry({
  type: 'paradox.lapse',
  schema: v.object({
    effect: idSchema,
    person: idSchema,
    cost: choice('Cost', LAPSE_COSTS, { warning: 'A warning', willpower: 'A point of Willpower' }),
  }),
  apply(state, { effect, cost }) {
    const bedlam = state.effects[effect];
    if (!bedlam) return NO_EFFECT;
    const lost = Number(bedlam.facts?.willpowerLost ?? 0) + Number(cost === 'willpower');
    const lapses = lapsesOf(bedlam) + 1;
    bedlam.facts = { ...bedlam.facts, lapses, willpowerLost: lost };
    bedlam.note = sentences(lapses > lost && 'Warned', lost > 0 && `Has lost ${lost} Willpower`);
  },
  describe: ({ effect, person, cost }, name) =>
    `${name(person)} ${cost === 'warning' ? 'was warned' : 'lost a point of Willpower'} for playing against ${name(effect)}`,
});
