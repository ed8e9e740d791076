import * as v from 'valibot';
import { secondsInWords } from '@/basics/duration';
import { flag, length } from '@/basics/fields';
import { receiptSchema } from '@/basics/receipt';
import { capitalised, listed } from '@/basics/words';
import { startEffect } from '@/chronicle/effects/effects';
import { defineEntry } from '@/chronicle/log/entry';
import { idSchema, NO_PERSON, personRef } from '@/chronicle/references';
import { onPerson, type Chronicle } from '@/chronicle/state';
import { timeOf } from '@/chronicle/time/clock';
import { castBy, noteCast } from '@/rule-sets/ascension/record/casts';
import { addParadox } from '@/rule-sets/ascension/record/paradox-pool';
import { spheresInWords } from '@/rule-sets/ascension/rules/spheres';
import { CONCERT_KINDS } from '@/rule-sets/challenges/rules/concert';
import {
  effectFields,
  othersSchema,
  outcomeField,
  paradoxField,
  partSchema,
  planFields,
  spellFields,
  testSchema,
} from './fields';
import { companyInWords } from './rituals';

const NO_RITUAL = 'That ritual is over.';

const resultSchema = v.object({ outcome: outcomeField, ...effectFields, ...spellFields, receipt: receiptSchema });
type Result = v.InferOutput<typeof resultSchema>;

interface Caster {
  mage?: string;
  paradox: number;
}

/** Files the effect, which is the first caster's to keep running, and each caster's Paradox. */
function fileCast(state: Chronicle, id: string, result: Result, casters: readonly Caster[]): string | undefined {
  const { outcome, label, rating, duration, immediate, bearer, spheres, vulgarity } = result;
  if (outcome === 'cast' && !immediate) {
    // An effect with no name of its own is called by its Spheres already.
    const used = spheresInWords(spheres);
    const note = label === used ? `Rating ${rating}` : `${used} at rating ${rating}`;
    const known = casters.some(({ mage }) => mage === bearer.id);
    const gone = startEffect(state, { id, label, note, bearer, duration, known, facts: castBy(casters[0]?.mage) });
    if (gone) return gone;
  }
  for (const { mage, paradox } of casters) {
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

export const castChallenge = defineEntry({
  type: 'challenge.cast',
  schema: v.object({
    mage: v.optional(personRef('Mage')),
    paradox: paradoxField,
    ...resultSchema.entries,
    test: testSchema,
  }),
  apply: (state, cast, { id }) =>
    cast.mage === undefined || state.people[cast.mage] ? fileCast(state, id, cast, [cast]) : NO_PERSON,
  names: ({ label }, id) => [[id, label]],
  describe(cast, name) {
    const { mage, paradox, outcome, test } = cast;
    const target = test.resisted?.target;
    const lost = `lost a ${capitalised(test.bid)} Trait`;
    return [
      `${mage ? name(mage) : 'A mage'}${target ? ` vs ${name(target)}` : ''}: ${resultInWords(cast)}`,
      test.willpower && 'spent a Willpower',
      test.throws.some(({ retest }) => retest === 'overbid') && 'overbid',
      outcome === 'cast' ? target && `${name(target)} ${lost}` : lost,
      paradox > 0 && `+${paradox} Paradox`,
    ]
      .filter(Boolean)
      .join('; ');
  },
});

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
  describe: ({ ritual }, name) => `The ritual for ${name(ritual)} was called off`,
});

export const traumaField = flag('The acolytes suffer trauma');

/** A concert's tests and result. It has no `ritual` if Skein did not time one. The leader is the first of `mages`. */
export const castConcert = defineEntry({
  type: 'challenge.concert',
  schema: v.object({
    ritual: v.optional(idSchema),
    kind: v.picklist(CONCERT_KINDS),
    acolytes: v.number(),
    ...resultSchema.entries,
    trauma: traumaField,
    mages: v.array(
      v.object({ mage: v.optional(personRef('Mage')), paradox: paradoxField, escapes: v.boolean(), part: partSchema }),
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
  describe(concert, name) {
    const mages = concert.mages.map((each, place) => ({
      ...each,
      who: each.mage ? name(each.mage) : `Mage ${place + 1}`,
    }));
    const names = mages.map(({ who }) => who);
    return [
      `${listed(names, 4)} in concert: ${resultInWords(concert)}`,
      ...mages.flatMap(({ who, paradox, escapes }) =>
        paradox > 0 ? `${who} +${paradox} Paradox` : escapes ? `${who} spent a Willpower to escape` : [],
      ),
      ...(concert.trauma ? ['the acolytes suffer trauma'] : []),
    ].join('; ');
  },
});

export const challengeEntries = [castChallenge, beginRitual, abandonRitual, castConcert];
