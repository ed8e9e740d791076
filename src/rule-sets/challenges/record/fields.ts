import * as v from 'valibot';
import { choice, duration, evidence, flag, text, whole } from '@/basics/fields';
import { receiptSchema } from '@/basics/receipt';
import { WOUNDS } from '@/chronicle/pools/wounds';
import { bearerSchema, idSchema, personRef } from '@/chronicle/references';
import { VULGARITIES } from '@/rule-sets/ascension/rules/paradox';
import { SPHERES, spheresField } from '@/rule-sets/ascension/rules/spheres';
import { CONCERT_KINDS } from '@/rule-sets/challenges/rules/concert';
import { ATTACKS, JUDGEMENTS } from '@/rule-sets/challenges/rules/power';
import { LINKS, PARADOX_GAUNTLET, PLACES } from '@/rule-sets/challenges/rules/reach';
import { CATEGORIES, HANDS, OUTCOMES, THROWS } from '@/rule-sets/challenges/rules/test';

export const spellFields = { spheres: spheresField('Spheres'), vulgarity: choice('Magic', VULGARITIES) };
export const outcomeField = choice('Outcome', OUTCOMES);
export const paradoxField = whole('Paradox', 0, 999);

/** What adjusts a row of the power table. */
export const mannerFields = {
  sphere: v.optional(choice('Works through', SPHERES)),
  attack: choice('Attack', ATTACKS, {
    'living-body': 'Direct, on a living body',
    spirits: 'By summoned spirits',
    'natural-weapons': 'By a supernatural’s natural weapons',
    weakness: 'By the creature’s weakness',
  }),
  judgement: choice('Steers actions', JUDGEMENTS, {
    against: 'Against their judgement',
    neutral: 'Neither way',
    with: 'With their judgement',
  }),
  immediate: flag('Immediate change'),
};

export const detailFields = {
  label: v.optional(text('Effect')),
  ...mannerFields,
  deed: choice('Wounds', ['none', 'harm', 'heal'], { none: 'No wounds', harm: 'Harms', heal: 'Heals' }),
  heals: choice('Kind healed', WOUNDS),
  split: flag('Split among them'),
};

export const aimFields = {
  place: v.optional(choice('The place is', PLACES)),
  link: v.optional(choice('Or the link is', LINKS)),
  gauntlet: v.optional(whole('Gauntlet', 1, PARADOX_GAUNTLET)),
  years: v.optional(whole('Years away', 0, 1_000_000)),
};

/** The effect as decided. An immediate one is done at once and for good, so it has no timer. */
export const effectFields = {
  label: text('Effect'),
  rating: whole('Rating', 0, 999),
  duration: duration('Lasts'),
  immediate: mannerFields.immediate,
  bearer: bearerSchema,
  /** Others who bear it, on the same timer. */
  alsoOn: v.optional(v.array(bearerSchema)),
  /** Those named besides anyone who resisted, for casting it again. */
  targets: v.optional(evidence(v.array(idSchema))),
  manner: v.optional(evidence(v.partial(v.omit(v.object(detailFields), ['label', 'immediate'])))),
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

/** Until a concert is recorded, someone who is not on the roster has a stand-in for an id. */
const anyone = v.optional(v.string());

export const planSchema = v.object({ ...planFields, leader: anyone, others: v.array(v.object({ mage: anyone })) });
export const draftPartSchema = v.object({
  ...partSchema.entries,
  test: v.object({ ...testSchema.entries, resisted: v.optional(v.object({ target: anyone, traits: v.number() })) }),
});
export type Plan = v.InferOutput<typeof planSchema>;
