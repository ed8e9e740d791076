import * as v from 'valibot';
import { secondsInWords } from '@/basics/duration';
import { flag, length } from '@/basics/fields';
import { receiptSchema } from '@/basics/receipt';
import { listed } from '@/basics/words';
import { startOnEach } from '@/chronicle/effects/effects';
import { defineEntry } from '@/chronicle/log/entry';
import { withConsequences } from '@/chronicle/pools/consequences';
import { idSchema, NO_PERSON, personRef } from '@/chronicle/references';
import { onPerson, type Chronicle } from '@/chronicle/state';
import { timeOf } from '@/chronicle/time/clock';
import { castBy, noteCast } from '@/rule-sets/ascension/record/casts';
import { addParadox, format1Figure } from '@/rule-sets/ascension/record/paradox-pool';
import { spheresInWords } from '@/rule-sets/ascension/rules/spheres';
import { CONCERT_KINDS } from '@/rule-sets/challenges/rules/concert';
import { effectFields, othersSchema, outcomeField, partSchema, planFields, spellFields, testSchema } from './fields';
import { companyInWords } from './rituals';
import { testInWords } from './wording';

const NO_RITUAL = 'That ritual is over.';

const resultSchema = v.object({ outcome: outcomeField, ...effectFields, ...spellFields, receipt: receiptSchema });
type Result = v.InferOutput<typeof resultSchema>;

interface Caster {
  mage?: string;
  paradox?: number;
}

/** Files the effect, which is the first caster's to keep running. */
function fileCast(state: Chronicle, id: string, result: Result, casters: readonly Caster[]): string | undefined {
  const { outcome, label, rating, duration, immediate, bearer, alsoOn = [], spheres, vulgarity } = result;
  if (outcome === 'cast' && !immediate) {
    // An effect with no name of its own is called by its Spheres already.
    const used = spheresInWords(spheres);
    const note = label === used ? `Rating ${rating}` : `${used} at rating ${rating}`;
    const by = casters[0]?.mage;
    const gone = startOnEach(
      state,
      { id, label, note, duration, by, facts: castBy(by) },
      [bearer, ...alsoOn],
      (each) => ({
        known: casters.some(({ mage }) => mage === each.id),
      }),
    );
    if (gone) return gone;
  }
  for (const { mage, paradox = 0 } of casters) {
    if (mage === undefined) continue;
    addParadox(state, mage, paradox);
    if (outcome === 'cast') noteCast(state, mage, vulgarity);
  }
  return undefined;
}

function resultInWords({ outcome, label, rating, duration, immediate }: Result): string {
  if (outcome !== 'cast') return `${label} ${outcome === 'botch' ? 'botched' : 'failed'}`;
  return `${label} cast at rating ${rating}, ${immediate ? 'immediate and permanent' : duration.words}`;
}

export const castChallenge = withConsequences(
  defineEntry({
    type: 'challenge.cast',
    recap: () => 'Cast',
    schema: v.object({
      mage: v.optional(personRef('Mage')),
      paradox: format1Figure('Paradox'),
      ...resultSchema.entries,
      test: testSchema,
    }),
    apply: (state, cast, { id }) =>
      cast.mage === undefined || state.people[cast.mage] ? fileCast(state, id, cast, [cast]) : NO_PERSON,
    names: ({ label }, id) => [[id, label]],
    describe(cast, name) {
      const target = cast.test.resisted?.target;
      const who = `${cast.mage ? name(cast.mage) : 'A mage'}${target ? ` vs ${name(target)}` : ''}`;
      return [`${who}: ${resultInWords(cast)}`, ...testInWords(cast, name)].join('; ');
    },
  }),
);

export const ritualTime = length('The ritual takes');

export const beginRitual = defineEntry({
  type: 'challenge.ritual',
  schema: v.object({ ...planFields, others: othersSchema, seconds: ritualTime, receipt: receiptSchema }),
  apply(state, plan, { id }) {
    if (!state.people[plan.leader]) return NO_PERSON;
    state.sets.concerts[id] = { ...plan, id, ends: timeOf(state, onPerson(plan.leader)) + plan.seconds };
  },
  names: ({ label }, id) => [[id, label]],
  describe: (plan, name) =>
    `${name(plan.leader)} began a ritual for ${plan.label} with ${companyInWords(plan)}, ${secondsInWords(plan.seconds)}`,
});

export const abandonRitual = defineEntry({
  type: 'challenge.abandon',
  schema: v.object({ ritual: idSchema }),
  apply(state, { ritual }) {
    if (!state.sets.concerts[ritual]) return NO_RITUAL;
    delete state.sets.concerts[ritual];
  },
  settles: ({ ritual }) => [[ritual]],
  describe: ({ ritual }, name) => `The ritual for ${name(ritual)} was called off`,
});

export const traumaField = flag('The acolytes suffer trauma');

/** A concert's tests and result. It has no `ritual` if Skein did not time one. The leader is the first of `mages`. */
export const castConcert = withConsequences(
  defineEntry({
    type: 'challenge.concert',
    recap: () => 'Cast',
    schema: v.object({
      ritual: v.optional(idSchema),
      kind: v.picklist(CONCERT_KINDS),
      acolytes: v.number(),
      ...resultSchema.entries,
      trauma: traumaField,
      mages: v.array(
        v.object({
          mage: v.optional(personRef('Mage')),
          paradox: format1Figure('Paradox'),
          escapes: v.boolean(),
          part: partSchema,
        }),
      ),
    }),
    apply(state, concert, { id }) {
      const { ritual, mages } = concert;
      if (ritual !== undefined && !state.sets.concerts[ritual]) return NO_RITUAL;
      const gone = fileCast(state, id, concert, mages);
      if (!gone && ritual !== undefined) delete state.sets.concerts[ritual];
      return gone;
    },
    names: ({ label }, id) => [[id, label]],
    settles(data) {
      const { ritual, outcome, rating, duration, trauma } = data;
      const consequences = 'consequences' in data ? data.consequences : data.mages.map(({ paradox }) => paradox);
      return ritual === undefined ? [] : [[ritual, { outcome, rating, duration, trauma, consequences }]];
    },
    describe(concert, name) {
      const mages = concert.mages.map((each, place) => ({
        ...each,
        who: each.mage ? name(each.mage) : `Mage ${place + 1}`,
      }));
      const names = mages.map(({ who }) => who);
      return [
        `${listed(names, 4)} in concert: ${resultInWords(concert)}`,
        ...mages.flatMap(({ who, mage, part, paradox, escapes }) => {
          const deeds = testInWords({ ...part, mage, paradox, escapes }, name);
          return deeds.length > 0 ? `${who}: ${deeds.join(', ')}` : [];
        }),
        ...(concert.trauma ? ['the acolytes suffer trauma'] : []),
      ].join('; ');
    },
  }),
);

export const challengeEntries = [castChallenge, beginRitual, abandonRitual, castConcert];
