import * as v from 'valibot';
import { evidence } from '@/basics/fields';
import { receiptSchema } from '@/basics/receipt';
import { startEffect } from '@/chronicle/effects/effects';
import { defineEntry, type EntryType } from '@/chronicle/log/entry';
import { actionOf, type Action } from '@/chronicle/log/write';
import { withConsequences, type Consequential } from '@/chronicle/pools/consequences';
import type { RuleSetRecord } from '@/chronicle/rule-set-record';
import { onPerson } from '@/chronicle/state';
import { testSchema } from './card-test';
import { inner, spellSchema, type Inner, type SpellPart } from './spell';

declare module '@/chronicle/state' {
  interface EffectFacts {
    awakeningSpell?: true;
  }
}

const castSchema = v.object({
  ...spellSchema.entries,
  test: v.optional(evidence(testSchema)),
  receipt: v.optional(receiptSchema),
});

/** The spell alone: a timer on its caster. */
export const bareSpell = defineEntry({
  type: 'awakening.spell',
  schema: castSchema,
  apply(state, { caster, name, potency, duration, failed }, { id }) {
    if (failed) return undefined;
    const effect = { id, label: name, note: `Potency ${potency}`, bearer: onPerson(caster), by: caster, duration };
    return startEffect(state, { ...effect, known: true, facts: { awakeningSpell: true } });
  },
  names: ({ name }, id) => [[id, name]],
  describe: ({ caster, name, potency, duration, failed }, nameOf) =>
    failed
      ? `${nameOf(caster)} failed to cast ${name}`
      : `${nameOf(caster)} cast ${name}, Potency ${potency}, ${duration.words}`,
});

type Whole = v.InferOutput<typeof castSchema> & { parts: Record<string, unknown> };
export type SpellData = Whole & Consequential;

function spellWith(parts: readonly SpellPart[]): EntryType<SpellData> {
  const partsOf = (data: Whole) => parts.filter(({ id }) => data.parts[id] !== undefined);
  /** The timer comes first, since the others may hang on it. */
  function inners(data: Whole, id: string): Inner[] {
    const filed = partsOf(data).flatMap((part) => part.files(data.parts[part.id], data, id) ?? []);
    const timer = filed.find((each) => each.id === id) ?? inner(bareSpell, data, id);
    return [timer, ...filed.filter((each) => each !== timer)];
  }
  return withConsequences<Whole>({
    type: bareSpell.type,
    recap: (data) => (inners(data, '').some(({ recap }) => recap === 'Paradox') ? ['Cast', 'Paradox'] : 'Cast'),
    schema: v.object({
      ...castSchema.entries,
      // A part from a rule set that this build lacks makes the entry unreadable, as that set's own entries are.
      parts: v.strictObject(Object.fromEntries(parts.map(({ id, schema }) => [id, v.optional(schema)]))),
    }),
    apply(state, data, filing) {
      const reasons = inners(data, filing.id).map((each) => each.apply(state, filing));
      const refused = reasons.find(Boolean);
      if (reasons.every(Boolean)) return refused;
      if (refused) filing.lost?.(refused);
    },
    names: (data, id) => inners(data, id).flatMap((each) => each.names()),
    describe: (data, name, sets) =>
      [
        bareSpell.describe(data, name, sets),
        ...partsOf(data).flatMap((part) => part.describe(data.parts[part.id], data, name, sets) ?? []),
      ].join('. '),
  });
}

/** These rule sets, of which those with a `spellPart` share the entry for a whole spell. */
export function withSpells(records: readonly RuleSetRecord[]): RuleSetRecord[] {
  const parts = records.flatMap(({ spellPart }) => spellPart ?? []);
  const shares = { id: 'awakening-spells', title: 'Awakening spells', entries: [spellWith(parts)] };
  return records.map((record) => (record.spellPart ? { ...record, shares } : record));
}

/** The entry's type depends on which rule sets there are, so it is taken from the journal's engine. */
export const castSpell =
  (data: SpellData): Action =>
  (journal, stamp) => {
    const known = journal.engine.types.get(bareSpell.type);
    if (!known) throw new Error('No rule set has a part in an Awakening spell.');
    return actionOf(known.type, data)(journal, stamp);
  };
