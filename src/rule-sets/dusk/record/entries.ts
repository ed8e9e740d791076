import * as v from 'valibot';
import { evidence, choice, duration, flag, text, whole } from '@/basics/fields';
import { receiptSchema } from '@/basics/receipt';
import { startEffect } from '@/chronicle/effects/effects';
import { defineEntry } from '@/chronicle/log/entry';
import { bearerSchema, idSchema, NO_PERSON, personRef } from '@/chronicle/references';
import { onPerson } from '@/chronicle/state';
import { timeOf } from '@/chronicle/time/clock';
import { castBy, noteCast } from '@/rule-sets/ascension/record/casts';
import { addParadox } from '@/rule-sets/ascension/record/paradox-pool';
import { rolledInWords, rolledSchema } from '@/rule-sets/ascension/rules/d10';
import { gainInWords } from '@/rule-sets/ascension/rules/paradox';
import { planSchema } from '@/rule-sets/dusk/rules/plan';
import { DEGREES } from '@/rule-sets/dusk/rules/result';
import { DAMAGE_TYPES } from '@/rule-sets/dusk/rules/spending';
import { areteRoll, progressOf, type AreteRoll } from './rituals';

const NO_RITUAL = 'That ritual is no longer open.';
const BOTCHED = 'That ritual has botched. Only its Paradox is left to record.';

export const requiredField = whole('Required', 1, 999);
export const mageField = personRef('Mage');
export const nameField = text('Effect');

/** What each step of a casting holds, as it stood then. */
const casting = {
  name: nameField,
  on: v.optional(bearerSchema),
  plan: evidence(planSchema),
  required: requiredField,
  receipt: v.optional(receiptSchema),
};

const rollInWords = (roll: AreteRoll): string =>
  `${rolledInWords(roll)} at difficulty ${roll.difficulty}${roll.botch && roll.saved ? ', saved with a turn and 1 Willpower' : ''}`;

export const beginRitual = defineEntry({
  type: 'dusk.begin',
  schema: v.object({ mage: mageField, ...casting, roll: v.optional(areteRoll) }),
  apply(state, { mage, name, on, plan, required, roll }, { id }) {
    if (!state.people[mage]) return NO_PERSON;
    const now = timeOf(state, onPerson(mage));
    const rolls = roll ? [roll] : [];
    state.sets.duskRituals[id] = { id, name, mage, on, plan, required, rolls, broken: false, began: now, rolled: now };
  },
  names: ({ name }, id) => [[id, name]],
  describe: ({ mage, name, roll }, nameOf) => `${nameOf(mage)} began ${name}${roll ? `: ${rollInWords(roll)}` : ''}`,
});

export const continueRitual = defineEntry({
  type: 'dusk.roll',
  schema: v.object({ ritual: idSchema, ...casting, roll: areteRoll }),
  apply(state, { ritual: id, name, on, plan, required, roll }) {
    const ritual = state.sets.duskRituals[id];
    if (!ritual) return NO_RITUAL;
    if (progressOf(ritual).botched) return BOTCHED;
    Object.assign(ritual, { name, on, plan, required, rolled: timeOf(state, onPerson(ritual.mage)) });
    ritual.rolls.push(roll);
  },
  describe: ({ name, roll }) => `${name} goes on: ${rollInWords(roll)}`,
});

export const disruptRitual = defineEntry({
  type: 'dusk.disruption',
  schema: v.object({ ritual: idSchema, roll: v.optional(evidence(rolledSchema)), broken: flag('It botches') }),
  apply(state, { ritual: id, broken }) {
    const ritual = state.sets.duskRituals[id];
    if (!ritual) return NO_RITUAL;
    if (progressOf(ritual).botched) return BOTCHED;
    if (broken) Object.assign(ritual, { broken, rolled: timeOf(state, onPerson(ritual.mage)) });
  },
  describe: ({ ritual, roll, broken }, name) =>
    `${name(ritual)} was disrupted, and ${broken ? 'botched' : 'held'}${roll ? `. Willpower: ${rolledInWords(roll)}` : ''}`,
});

export const outcomeFields = {
  degree: choice('Result', DEGREES),
  paradox: whole('Paradox', 0, 999),
  lasts: duration('Lasts'),
  levels: whole('Damage', 0, 999),
};

/** The end of an Effect: one cast in a single roll, or the `ritual` that it closes. */
export const castEffect = defineEntry({
  type: 'dusk.cast',
  schema: v.object({
    mage: mageField,
    ritual: v.optional(idSchema),
    ...casting,
    roll: v.optional(evidence(areteRoll)),
    successes: whole('Successes', 0, 99_999),
    ...outcomeFields,
    damageType: choice('Kind of damage', DAMAGE_TYPES),
    gaveUp: v.optional(v.boolean()),
  }),
  apply(state, { mage, ritual, name, on, plan, degree, paradox, lasts }, { id }) {
    if (!state.people[mage]) return NO_PERSON;
    if (ritual !== undefined) {
      if (!state.sets.duskRituals[ritual]) return NO_RITUAL;
      delete state.sets.duskRituals[ritual];
    }
    addParadox(state, mage, paradox);
    if (plan.vulgarity && degree !== 'botch' && degree !== 'failure') noteCast(state, mage, plan.vulgarity);
    // The Paradox stands even if the Effect's bearer is gone, so that refusal is let pass.
    startEffect(state, {
      id,
      label: name,
      note: `Dusk: ${degree}`,
      bearer: on ?? onPerson(mage),
      duration: lasts,
      facts: castBy(mage),
      known: !on || on.id === mage,
    });
  },
  names: ({ name }, id) => [[id, name]],
  describe({ mage, name, degree, successes, required, levels, damageType, lasts, paradox, roll, gaveUp }, nameOf) {
    const parts = [
      gaveUp ? 'given up' : `${degree}${roll?.dice ? ` (${roll.dice.join(' ')})` : ''}`,
      !gaveUp && degree !== 'botch' && `${successes} against ${required} required`,
      levels > 0 && `${levels} ${damageType}`,
      lasts.ends !== 0 && lasts.words,
      gainInWords(paradox),
    ];
    return `${nameOf(mage)} cast ${name}: ${parts.filter(Boolean).join(', ')}`;
  },
});

export const backlashFields = { bashing: whole('Bashing', 0, 999), burnt: whole('Off the pool', 0, 999) };

export const sufferBacklash = defineEntry({
  type: 'dusk.backlash',
  schema: v.object({
    mage: mageField,
    roll: v.optional(evidence(rolledSchema)),
    soak: v.optional(evidence(rolledSchema)),
    ...backlashFields,
    receipt: v.optional(receiptSchema),
  }),
  apply: (state, { mage, burnt }) => (state.people[mage] ? addParadox(state, mage, -burnt) : NO_PERSON),
  describe: ({ mage, bashing, burnt }, name) => `${name(mage)}: backlash, ${bashing} bashing, ${burnt} off the pool`,
});

export const duskEntries = [beginRitual, continueRitual, disruptRitual, castEffect, sufferBacklash];
