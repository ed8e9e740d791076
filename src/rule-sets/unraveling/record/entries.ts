import * as v from 'valibot';
import { flag, whole } from '@/basics/fields';
import { receiptSchema } from '@/basics/receipt';
import { counted, listed, successesInWords } from '@/basics/words';
import { defineEntry } from '@/chronicle/log/entry';
import { withConsequences } from '@/chronicle/pools/consequences';
import { idSchema, NO_PERSON, NO_SCENE, personRef, sceneRef } from '@/chronicle/references';
import type { Chronicle } from '@/chronicle/state';
import { spellFields as anySpell } from '@/rule-sets/awakening/record/spell';
import { cardName } from '@/rule-sets/awakening/rules/card-test';
import { SIGHTS } from '@/rule-sets/unraveling/rules/disbelief';
import { unravelTotal, unseen } from '@/rule-sets/unraveling/rules/unraveling';
import { addSpell, happen, hasUnravelled, isCrowd, owing, removeSpell, spellWithId, type WatchedSpell } from './spells';

const NO_SPELL = 'That spell is no longer unraveling.';

export const spellFields = {
  name: anySpell.name,
  caster: v.optional(anySpell.caster),
  potency: anySpell.potency,
  offstage: flag('Offstage'),
};

/** The spell, unless it is gone or has unravelled. */
function standingSpell(state: Chronicle, id: string): WatchedSpell | undefined {
  const spell = spellWithId(state, id);
  return spell && !hasUnravelled(state, spell) ? spell : undefined;
}

export const startSchema = v.object({
  ...spellFields,
  scene: sceneRef('Scene'),
  watchers: v.array(personRef('Witness')),
  total: unravelTotal.schema,
  sight: v.optional(v.picklist(SIGHTS)),
  /** The effect that times the spell, if it has one. */
  timer: v.optional(idSchema),
});

export const startUnraveling = withConsequences(
  defineEntry({
    type: 'unraveling.start',
    recap: () => 'Cast',
    schema: startSchema,
    apply(state, { name, caster, scene, watchers, potency, total, offstage, timer }, { id }) {
      if (!state.scenes[scene]) return NO_SCENE;
      const timed = state.effects[timer ?? ''] && { timer };
      const spell = { id, name, caster, scene, ...timed, offset: 0, progress: unseen(potency, total, offstage) };
      for (const sleeper of watchers) if (state.people[sleeper]) happen(state, spell, { type: 'sees', sleeper });
      addSpell(state, spell);
    },
    names: ({ name }, id) => [[id, name]],
    describe: ({ name, potency, scene, watchers }, nameOf) =>
      `${name}, Potency ${potency}, began to unravel in ${nameOf(scene)} before ${counted(watchers.length, 'Sleeper')}`,
  }),
);

const testResult = v.object({
  spell: idSchema,
  sleeper: idSchema,
  /** Which of this Sleeper's tests of this spell it is, from 1. */
  ordinal: v.pipe(v.number(), v.integer(), v.minValue(1)),
  successes: whole('Successes', 0, 99),
  cards: v.optional(v.array(v.number())),
  receipt: v.optional(receiptSchema),
});
export type TestResult = v.InferOutput<typeof testResult>;

const testOf = ({ spell, sleeper, ordinal }: TestResult): string => `${spell} ${sleeper} ${ordinal}`;

/** Files one result, or returns why it does not count. */
function fileResult(state: Chronicle, { spell: id, sleeper, ordinal, successes }: TestResult) {
  const spell = spellWithId(state, id);
  if (spell && happen(state, spell, { type: 'test', sleeper, ordinal, successes })) return undefined;
  return standingSpell(state, id) ? 'That test is settled already, or not yet due.' : NO_SPELL;
}

export const enterResults = defineEntry({
  type: 'unraveling.results',
  schema: v.object({ results: v.array(testResult) }),
  settles: ({ results }) => results.map((result) => [testOf(result), result.successes]),
  apply(state, { results }, { lost }) {
    const spells = [...new Set(results.map(({ spell }) => spell))].flatMap((id) => spellWithId(state, id) ?? []);
    const crowded = spells.filter((spell) => isCrowd(spell, owing(state, spell).length));
    const reasons = results.map((result) => fileResult(state, result));
    if (!reasons.includes(undefined)) return reasons[0] ?? 'No test is left to draw for.';
    for (const [place, result] of results.entries()) if (reasons[place]) lost?.(reasons[place], testOf(result));
    for (const spell of crowded) spell.crowded = owing(state, spell).length > 0;
  },
  describe({ results }, name) {
    const lines = results.slice(0, 8).map(({ spell, sleeper, successes, cards }, index) => {
      const against = spell === results[index - 1]?.spell ? '' : ` vs ${name(spell)}`;
      const drew = cards ? ` (drew ${cards.map(cardName).join(' and ')})` : '';
      return `${name(sleeper)}${against}: ${successesInWords(successes)}${drew}`;
    });
    const each = [...lines, ...(results.length > 8 ? [`${results.length - 8} more`] : [])].join('; ');
    if (results.length < 2 || results.some(({ spell }) => spell !== results[0]?.spell)) return each;
    // The footer has room for little more than the first Sleeper's, which would pass for the whole draw's.
    const total = results.reduce((sum, { successes }) => sum + successes, 0);
    return `${counted(results.length, 'test')}, ${successesInWords(total)} in all. ${each}`;
  },
});

export const setSight = defineEntry({
  type: 'unraveling.sight',
  schema: v.object({ spell: idSchema, sleepers: v.array(personRef('Sleeper')), sees: flag('Sees it') }),
  apply(state, { spell: id, sleepers, sees }) {
    const spell = standingSpell(state, id);
    if (!spell) return NO_SPELL;
    const known = sleepers.filter((sleeper) => state.people[sleeper]);
    if (known.length === 0) return NO_PERSON;
    for (const sleeper of known) happen(state, spell, { type: sees ? 'sees' : 'leaves', sleeper });
  },
  describe: ({ spell, sleepers, sees }, name) =>
    `${name(spell)} is ${sees ? 'seen by' : 'hidden from'} ${listed(sleepers.map(name), 4)}`,
});

export const setStage = defineEntry({
  type: 'unraveling.stage',
  schema: v.object({ spell: idSchema, offstage: spellFields.offstage }),
  apply(state, { spell: id, offstage }) {
    const spell = standingSpell(state, id);
    if (!spell) return NO_SPELL;
    happen(state, spell, { type: offstage ? 'offstage' : 'onstage' });
  },
  describe: ({ spell, offstage }, name) => `${name(spell)} ${offstage ? 'went offstage' : 'came back onstage'}`,
});

export const endSpell = defineEntry({
  type: 'unraveling.end',
  schema: v.object({ spell: idSchema }),
  settles: ({ spell }) => [[spell]],
  apply(state, { spell }) {
    if (!spellWithId(state, spell)) return NO_SPELL;
    removeSpell(state, spell);
  },
  describe: ({ spell }, name) => `${name(spell)} is over`,
});

export const tellUnravelled = defineEntry({
  type: 'unraveling.told',
  schema: v.object({ spell: idSchema }),
  settles: ({ spell }) => [[spell]],
  apply(state, data, filing) {
    return standingSpell(state, data.spell) ? 'That spell has not unravelled.' : endSpell.apply(state, data, filing);
  },
  describe: ({ spell }, name) => `Told the table that ${name(spell)} unravelled`,
});

export const unravelingEntries = [startUnraveling, enterResults, setSight, setStage, endSpell, tellUnravelled];
