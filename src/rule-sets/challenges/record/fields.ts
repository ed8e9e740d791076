import * as v from 'valibot';
import { choice, duration, flag, text, whole } from '@/basics/fields';
import { receiptSchema } from '@/basics/receipt';
import { bearerSchema, idSchema, personRef } from '@/chronicle/references';
import { VULGARITIES } from '@/rule-sets/ascension/rules/paradox';
import { spheresField } from '@/rule-sets/ascension/rules/spheres';
import { CONCERT_KINDS } from '@/rule-sets/challenges/rules/concert';
import { CATEGORIES, HANDS, OUTCOMES, THROWS } from '@/rule-sets/challenges/rules/test';

export const spellFields = { spheres: spheresField('Spheres'), vulgarity: choice('Magic', VULGARITIES) };
export const outcomeField = choice('Outcome', OUTCOMES);
export const paradoxField = whole('Paradox', 0, 999);

/** The effect as decided. An immediate one is done at once and for good, so it has no timer. */
export const effectFields = {
  label: text('Effect'),
  rating: whole('Rating', 0, 999),
  duration: duration('Lasts'),
  immediate: flag('Immediate change'),
  bearer: bearerSchema,
};

export const throwsSchema = v.array(
  v.object({
    result: v.picklist(THROWS),
    /** The mage's hand and Skein's, if Skein threw. */
    hands: v.optional(v.tuple([v.picklist(HANDS), v.picklist(HANDS)])),
    retest: v.optional(v.picklist(['overbid', 'allowed'])),
  }),
);
export type Thrown = v.InferOutput<typeof throwsSchema>[number];

export const countsSchema = v.record(v.string(), v.number());

/** How one mage's test went. It is a record only: correcting it would change nothing. */
export const testSchema = v.object({
  arete: v.number(),
  willpower: v.boolean(),
  bid: v.picklist(CATEGORIES),
  resisted: v.optional(v.object({ target: v.optional(idSchema), traits: v.number() })),
  influences: countsSchema,
  throws: throwsSchema,
});

/** One mage's part in a concert, before the parts are added up. */
export const partSchema = v.object({
  test: testSchema,
  vulgarity: v.picklist(VULGARITIES),
  outcome: v.picklist(OUTCOMES),
  rating: v.number(),
  paradox: v.number(),
  receipt: receiptSchema,
});
export type Part = v.InferOutput<typeof partSchema>;

/** A mage with no name still takes part, and takes time. */
export const othersSchema = v.array(v.object({ mage: v.optional(personRef('Mage')) }));

export const planFields = {
  ...spellFields,
  label: effectFields.label,
  kind: choice('The others are', CONCERT_KINDS),
  leader: personRef('Leader'),
  acolytes: whole('Acolytes', 0, 999),
};

export const planSchema = v.object({ ...planFields, leader: v.optional(planFields.leader), others: othersSchema });
export type Plan = v.InferOutput<typeof planSchema>;
