import * as v from 'valibot';
import { choice, duration, flag, text, whole } from '@/basics/fields';
import { personRef } from '@/chronicle/references';
import { difficultyField } from '@/rule-sets/ascension/rules/d10';
import { spheresField } from '@/rule-sets/ascension/rules/spheres';
import { JOINS } from '@/rule-sets/hung-spells/rules/triggers';

export const triggerFields = {
  join: v.optional(choice('Joined by', JOINS, { and: 'and', or: 'or' })),
  words: text('Trigger', { long: true }),
  needs: v.optional(spheresField('Sensed by')),
};

/** What the players decide about a spell. */
export const designSchema = v.object({
  name: text('Name'),
  effect: v.optional(text('Effect', { long: true })),
  spheres: spheresField('Spheres'),
  vulgar: flag('Vulgar'),
  caster: v.optional(personRef('Caster')),
  helpers: v.array(personRef('Cast with')),
  arete: whole('Arete', 1, 10),
  triggers: v.array(v.object(triggerFields)),
  tamperSwitch: flag('Tamper switch'),
  /** With none, it hangs in a bare spot. */
  anchor: v.optional(text('Anchor')),
  place: v.optional(text('Place')),
  openSpace: flag('The place is too open to be crowded'),
  carrier: v.optional(personRef('Carrier')),
  planted: flag('The carrier does not know of it'),
  notes: v.optional(text('ST’s notes', { long: true })),
});
export type Design = v.InferOutput<typeof designSchema>;

/** The figures of its casting that matter afterwards: to a takedown, to anti-magic and to a renewal. */
export const castingSchema = v.object({
  baseDifficulty: whole('Base difficulty', 1, 30),
  difficulty: difficultyField,
  upkeep: whole('Cost to renew', 0, 99),
});
export type Casting = v.InferOutput<typeof castingSchema>;

/** What a casting leaves. */
export const storedFields = {
  successes: whole('Stored successes', 1, 999),
  paradox: whole('Paradox', 0, 99),
  life: duration('Lasts'),
};

/** An entry of format 1 has no consequences, and holds these itself. */
export const ownFigures = {
  paradox: v.optional(storedFields.paradox),
  quintessence: v.optional(whole('Quintessence', 0, 99)),
};
