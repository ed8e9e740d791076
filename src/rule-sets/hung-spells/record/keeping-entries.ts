// The entries that look after a spell while it waits.
import * as v from 'valibot';
import { listed } from '@/basics/words';
import { defineEntry } from '@/chronicle/log/entry';
import { withConsequences } from '@/chronicle/pools/consequences';
import { idSchema, NO_PERSON } from '@/chronicle/references';
import { timeOf } from '@/chronicle/time/clock';
import { preparationFields } from './casting-entries';
import { castingSchema, designSchema, ownFigures, storedFields } from './fields';
import { decayClockField, decayingElsewhere, NOT_HUNG, noteMoving, retime, retire, startLife } from './life';
import { preparerOf, sceneOfSpell, spellTitle, stateOf } from './spell';

export const figureFields = {
  ...castingSchema.entries,
  successes: storedFields.successes,
  paradox: storedFields.paradox,
  dice: preparationFields.dice,
};
export const editable = v.object({ ...designSchema.entries, ...figureFields });
export const CLEARABLE = ['effect', 'caster', 'anchor', 'place', 'carrier', 'notes'] as const;

/** Holds only what changed, so that a correction of an earlier entry still shows through. */
export const editSpell = withConsequences(
  defineEntry({
    type: 'hanging.edit',
    schema: v.object({
      spell: idSchema,
      number: v.number(),
      letter: v.optional(v.string()),
      changes: v.partial(editable),
      cleared: v.array(v.picklist(CLEARABLE)),
    }),
    correction: ({ changes }) =>
      v.object({
        changes: v.object(Object.fromEntries(Object.entries(editable.entries).filter(([key]) => key in changes))),
      }),
    apply(state, { spell: id, changes: { dice, ...changes }, cleared }) {
      const spell = state.sets.hanging.waiting[id];
      if (!spell) return NOT_HUNG;
      const clock = () => timeOf(state, preparerOf(state, spell));
      const before = clock();
      const changesHands = !spell.preparation && (changes.carrier || cleared.includes('carrier'));
      if (changesHands) noteMoving(spell);
      Object.assign(spell, changes);
      for (const key of cleared) delete spell[key];
      if (changesHands) retime(state, spell, spell.scene);
      const { preparation } = spell;
      if (!preparation) return undefined;
      // A new caster takes up the preparation where it stands.
      preparation.ready += clock() - before;
      preparation.dice = dice ?? preparation.dice;
    },
    names: ({ spell, number, letter, changes: { name } }) =>
      name ? [[spell, spellTitle({ number, letter, name })]] : [],
    describe: ({ spell }, name) => `Edited ${name(spell)}`,
  }),
);

export const whereFields = v.pick(designSchema, ['carrier', 'place', 'openSpace', 'planted']).entries;

export const moveSpell = defineEntry({
  type: 'hanging.move',
  schema: v.object({ spell: idSchema, room: v.optional(idSchema), ...whereFields }),
  apply(state, { spell: id, room, carrier, place, ...flags }) {
    const spell = state.sets.hanging.waiting[id];
    if (!spell) return NOT_HUNG;
    if (carrier && !state.people[carrier]) return NO_PERSON;
    if (carrier !== spell.carrier || place !== spell.place) noteMoving(spell);
    // What a carrier puts down stays in the scene that they are in, unless its Place names another `room`.
    Object.assign(spell, {
      scene: room && state.scenes[room] ? room : sceneOfSpell(state, spell),
      carrier,
      place,
      ...flags,
    });
    retime(state, spell, spell.scene);
  },
  describe: ({ spell, carrier, place }, name) =>
    `${name(spell)} was ${carrier ? `handed to ${name(carrier)}` : 'put down'}${place ? `: ${place}` : ''}`,
});

export const renewalFields = { life: storedFields.life };

/** `scene` is the one that a life of one scene ends with. */
export const renewSpell = withConsequences(
  defineEntry({
    type: 'hanging.renew',
    schema: v.object({
      spell: idSchema,
      scene: idSchema,
      ...renewalFields,
      ...decayClockField,
      quintessence: ownFigures.quintessence,
    }),
    fromFormat1: decayingElsewhere,
    apply(state, { spell: id, scene, life, onElsewhere }) {
      const spell = state.sets.hanging.waiting[id];
      if (spell?.state !== 'armed') return NOT_HUNG;
      if (!state.scenes[spell.scene]) spell.scene = scene;
      startLife(state, spell, { life, onElsewhere }, sceneOfSpell(state, spell));
    },
    describe: ({ spell, life, quintessence }, name) =>
      `${name(spell)} was renewed${quintessence === undefined ? '' : ` for ${quintessence} Quintessence`}: ${life.words}`,
  }),
);

export const clearDecayed = defineEntry({
  type: 'hanging.decayed',
  schema: v.object({ spells: v.array(idSchema) }),
  apply(state, { spells }) {
    const decayed = [...new Set(spells)]
      .flatMap((id) => state.sets.hanging.waiting[id] ?? [])
      .filter((spell) => stateOf(state, spell) === 'decayed');
    if (decayed.length === 0) return 'That spell has not decayed, or is cleared already.';
    for (const spell of decayed) retire(state, spell, 'decayed');
  },
  settles: ({ spells }) => spells.map((id) => [id, 'decayed']),
  describe: ({ spells }, name) => `Told the table that ${listed(spells.map(name), 3)} decayed`,
});

export const keepingEntries = [editSpell, moveSpell, renewSpell, clearDecayed];
