import * as v from 'valibot';
import { evidence, choice, duration, flag, text, whole } from '@/basics/fields';
import { receiptSchema } from '@/basics/receipt';
import { listed } from '@/basics/words';
import { startOnEach } from '@/chronicle/effects/effects';
import { defineEntry } from '@/chronicle/log/entry';
import { withConsequences, type Consequential } from '@/chronicle/pools/consequences';
import { bearerSchema, idSchema, NO_PERSON, personRef } from '@/chronicle/references';
import { onPerson } from '@/chronicle/state';
import { timeOf } from '@/chronicle/time/clock';
import { castBy, noteCast } from '@/rule-sets/ascension/record/casts';
import { addParadox, format1Figure } from '@/rule-sets/ascension/record/paradox-pool';
import { rolledInWords, rolledSchema } from '@/rule-sets/ascension/rules/d10';
import { gainInWords } from '@/rule-sets/ascension/rules/paradox';
import { planSchema } from '@/rule-sets/dusk/rules/plan';
import { DEGREES } from '@/rule-sets/dusk/rules/result';
import { DAMAGE_TYPES } from '@/rule-sets/dusk/rules/spending';
import { areteRoll, callsSchema, progressOf, type AreteRoll } from './rituals';

const NO_RITUAL = 'That ritual is no longer open.';
const BOTCHED = 'That ritual has botched. Only its Paradox is left to record.';

export const requiredField = whole('Required', 1, 999);
export const mageField = personRef('Mage');
export const nameField = text('Effect');

/** What each step of a casting holds, as it stood then. */
const casting = {
  name: nameField,
  on: v.optional(bearerSchema),
  targets: v.optional(v.array(personRef('Target'))),
  plan: evidence(planSchema),
  required: requiredField,
  receipt: v.optional(receiptSchema),
};

const callsField = v.optional(evidence(callsSchema));

/** An entry with no `consequences` is from before pools were counted, and only its roll says what was spent. */
function spentInWords({ roll, consequences }: { roll?: AreteRoll } & Consequential): string {
  if (!roll || consequences) return '';
  const willpower = Number(roll.willpower) + Number(roll.botch && roll.saved);
  const spent = [willpower && `${willpower} Willpower`, roll.quintessence && `${roll.quintessence} Quintessence`];
  return spent.some(Boolean) ? `, spending ${spent.filter(Boolean).join(' and ')}` : '';
}

const rollInWords = (roll: AreteRoll): string =>
  `${rolledInWords(roll)} at difficulty ${roll.difficulty}${roll.botch && roll.saved ? ', saved with a turn' : ''}`;

export const beginRitual = withConsequences(
  defineEntry({
    type: 'dusk.begin',
    schema: v.object({ mage: mageField, ...casting, calls: callsField, roll: v.optional(areteRoll) }),
    apply(state, { mage, name, on, targets, plan, calls, required, roll }, { id }) {
      if (!state.people[mage]) return NO_PERSON;
      const now = timeOf(state, onPerson(mage));
      const start = { rolls: roll ? [roll] : [], broken: false, began: now, rolled: now };
      state.sets.duskRituals[id] = { id, name, mage, on, targets, plan, calls, required, ...start };
    },
    names: ({ name }, id) => [[id, name]],
    describe: (data, nameOf) =>
      `${nameOf(data.mage)} began ${data.name}${data.roll ? `: ${rollInWords(data.roll)}` : ''}${spentInWords(data)}`,
  }),
);

export const continueRitual = withConsequences(
  defineEntry({
    type: 'dusk.roll',
    schema: v.object({ ritual: idSchema, ...casting, calls: callsField, roll: areteRoll }),
    apply(state, { ritual: id, name, on, targets, plan, calls, required, roll }) {
      const ritual = state.sets.duskRituals[id];
      if (!ritual) return NO_RITUAL;
      if (progressOf(ritual).botched) return BOTCHED;
      Object.assign(ritual, { name, on, targets, plan, calls, required, rolled: timeOf(state, onPerson(ritual.mage)) });
      ritual.rolls.push(roll);
    },
    series: ({ ritual }) => `rolls of ${ritual}`,
    describe: (data) => `${data.name} goes on: ${rollInWords(data.roll)}${spentInWords(data)}`,
  }),
);

export const disruptRitual = defineEntry({
  type: 'dusk.disruption',
  schema: v.object({ ritual: idSchema, roll: v.optional(evidence(rolledSchema)), broken: flag('It botches') }),
  apply(state, { ritual: id, broken }) {
    const ritual = state.sets.duskRituals[id];
    if (!ritual) return NO_RITUAL;
    if (progressOf(ritual).botched) return BOTCHED;
    if (broken) Object.assign(ritual, { broken, rolled: timeOf(state, onPerson(ritual.mage)) });
  },
  settles: ({ ritual, broken }) => (broken ? [[`${ritual} disrupted`]] : []),
  describe: ({ ritual, roll, broken }, name) =>
    `${name(ritual)} was disrupted, and ${broken ? 'botched' : 'held'}${roll ? `. Willpower: ${rolledInWords(roll)}` : ''}`,
});

export const outcomeFields = { degree: choice('Result', DEGREES), lasts: duration('Lasts') };

/** The end of an Effect: one cast in a single roll, or the `ritual` that it closes. */
export const castEffect = withConsequences(
  defineEntry({
    type: 'dusk.cast',
    recap: () => 'Cast',
    schema: v.object({
      mage: mageField,
      ritual: v.optional(idSchema),
      ...casting,
      roll: v.optional(evidence(areteRoll)),
      successes: whole('Successes', 0, 99_999),
      ...outcomeFields,
      paradox: format1Figure('Paradox'),
      levels: evidence(whole('Damage', 0, 999)),
      damageType: evidence(choice('Kind of damage', DAMAGE_TYPES)),
      gaveUp: v.optional(v.boolean()),
    }),
    apply(state, { mage, ritual, name, on, targets = [], plan, degree, paradox = 0, lasts }, { id }) {
      if (!state.people[mage]) return NO_PERSON;
      if (ritual !== undefined) {
        if (!state.sets.duskRituals[ritual]) return NO_RITUAL;
        delete state.sets.duskRituals[ritual];
      }
      addParadox(state, mage, paradox);
      if (plan.vulgarity && degree !== 'botch' && degree !== 'failure') noteCast(state, mage, plan.vulgarity);
      const effect = { id, label: name, note: `Dusk: ${degree}`, duration: lasts, by: mage, facts: castBy(mage) };
      const bearers = on ? [on] : (targets.length > 0 ? targets : [mage]).map(onPerson);
      // The Paradox stands even if the Effect's bearer is gone, so that refusal is let pass.
      startOnEach(state, effect, bearers, (bearer) => ({ known: bearer.id === mage }));
    },
    names: ({ name }, id) => [[id, name]],
    settles(data) {
      const { ritual, degree, successes, levels, lasts } = data;
      const consequences = 'consequences' in data ? data.consequences : data.paradox;
      return ritual === undefined ? [] : [[ritual, { degree, successes, levels, lasts, consequences }]];
    },
    describe(data, nameOf) {
      const {
        mage,
        name,
        targets = [],
        degree,
        successes,
        required,
        levels,
        damageType,
        lasts,
        paradox,
        roll,
        gaveUp,
      } = data;
      const parts = [
        gaveUp ? 'given up' : `${degree}${roll?.dice ? ` (${roll.dice.join(' ')})` : ''}`,
        !gaveUp && degree !== 'botch' && `${successes} against ${required} required`,
        !('consequences' in data) && levels > 0 && `${levels} ${damageType}`,
        lasts.ends !== 0 && lasts.words,
      ];
      const aim = targets.length > 0 ? ` on ${listed(targets.map(nameOf), 4)}` : '';
      const gain = paradox === undefined ? '' : `, ${gainInWords(paradox)}`;
      return `${nameOf(mage)} cast ${name}${aim}: ${parts.filter(Boolean).join(', ')}${spentInWords(data)}${gain}`;
    },
  }),
);

export const sufferBacklash = withConsequences(
  defineEntry({
    type: 'dusk.backlash',
    recap: () => 'Paradox',
    schema: v.object({
      mage: mageField,
      roll: v.optional(evidence(rolledSchema)),
      soak: v.optional(evidence(rolledSchema)),
      bashing: format1Figure('Bashing'),
      burnt: format1Figure('Off the pool'),
      receipt: v.optional(receiptSchema),
    }),
    apply: (state, { mage, burnt = 0 }) => (state.people[mage] ? addParadox(state, mage, -burnt) : NO_PERSON),
    series: ({ mage }) => `backlashes of ${mage}`,
    describe({ mage, roll, soak, bashing, burnt }, name) {
      if (burnt !== undefined) return `${name(mage)}: backlash, ${bashing ?? 0} bashing, ${burnt} off the pool`;
      return `${name(mage)}: backlash${roll ? `, ${rolledInWords(roll)}` : ''}${soak ? `, soaked with ${rolledInWords(soak)}` : ''}`;
    },
  }),
);

export const duskEntries = [beginRitual, continueRitual, disruptRitual, castEffect, sufferBacklash];
