// The entries that look after a spell while it waits.
import * as v from 'valibot';
import { whole } from '@/basics/fields';
import { listed } from '@/basics/words';
import { defineEntry } from '@/chronicle/log/entry';
import { idSchema, NO_PERSON } from '@/chronicle/references';
import { sceneOf } from '@/chronicle/state';
import { timeOf } from '@/chronicle/time/clock';
import { castingSchema, designSchema, storedFields } from './fields';
import { NOT_HUNG, retire, startLife } from './life';
import { bearerOfSpell, preparerOf, spellTitle, stateOf, type HungSpell } from './spell';

export const figureFields = {
  ...castingSchema.entries,
  successes: storedFields.successes,
  paradox: storedFields.paradox,
};
const editable = v.object({ ...designSchema.entries, ...figureFields });
type Editable = v.InferOutput<typeof editable>;
const KEYS = v.keyof(editable).options;
const CLEARABLE = ['effect', 'caster', 'anchor', 'place', 'carrier', 'notes'] as const;

/** Holds only what changed, so that a correction of an earlier entry still shows through. */
export const editSpell = defineEntry({
  type: 'hanging.edit',
  schema: v.object({
    spell: idSchema,
    number: v.number(),
    changes: v.partial(editable),
    cleared: v.array(v.picklist(CLEARABLE)),
  }),
  correction: ({ changes }) =>
    v.object({
      changes: v.object(Object.fromEntries(Object.entries(editable.entries).filter(([key]) => key in changes))),
    }),
  apply(state, { spell: id, changes, cleared }) {
    const spell = state.sets.hanging.waiting[id];
    if (!spell) return NOT_HUNG;
    const clock = () => timeOf(state, preparerOf(state, spell));
    const before = clock();
    Object.assign(spell, changes);
    for (const key of cleared) delete spell[key];
    // A new caster takes up the preparation where it stands.
    if (spell.preparation) spell.preparation.ready += clock() - before;
  },
  names: ({ spell, number, changes: { name } }) => (name ? [[spell, spellTitle({ number, name })]] : []),
  describe: ({ spell }, name) => `Edited ${name(spell)}`,
});

/** The data for `editSpell`. A key that `edited` holds as `undefined` is cleared. */
export function editOf(spell: HungSpell, edited: Partial<Editable>) {
  const changed = KEYS.filter((key) => key in edited && JSON.stringify(edited[key]) !== JSON.stringify(spell[key]));
  return {
    spell: spell.id,
    number: spell.number,
    changes: Object.fromEntries(changed.map((key) => [key, edited[key]])),
    cleared: CLEARABLE.filter((key) => changed.includes(key) && edited[key] === undefined),
  };
}

export const whereFields = v.pick(designSchema, ['carrier', 'place', 'openSpace', 'planted']).entries;

export const moveSpell = defineEntry({
  type: 'hanging.move',
  schema: v.object({ spell: idSchema, ...whereFields }),
  apply(state, { spell: id, carrier, place, ...flags }) {
    const spell = state.sets.hanging.waiting[id];
    if (!spell) return NOT_HUNG;
    if (carrier && !state.people[carrier]) return NO_PERSON;
    // What a carrier puts down stays in the scene that they are in.
    Object.assign(spell, { scene: sceneOf(state, bearerOfSpell(state, spell)), carrier, place, ...flags });
  },
  describe: ({ spell, carrier, place }, name) =>
    `${name(spell)} was ${carrier ? `handed to ${name(carrier)}` : `put down${place ? `: ${place}` : ''}`}`,
});

export const renewalFields = { life: storedFields.life, quintessence: whole('Quintessence', 0, 99) };

/** `scene` is the one that a life of one scene ends with. */
export const renewSpell = defineEntry({
  type: 'hanging.renew',
  schema: v.object({ spell: idSchema, scene: idSchema, ...renewalFields }),
  apply(state, { spell: id, scene, life }) {
    const spell = state.sets.hanging.waiting[id];
    if (spell?.state !== 'armed') return NOT_HUNG;
    if (!state.scenes[spell.scene]) spell.scene = scene;
    startLife(state, spell, life);
  },
  describe: ({ spell, life, quintessence }, name) =>
    `${name(spell)} was renewed for ${quintessence} Quintessence: ${life.words}`,
});

export const clearDecayed = defineEntry({
  type: 'hanging.decayed',
  schema: v.object({ spells: v.array(idSchema) }),
  apply(state, { spells }) {
    const decayed = [...new Set(spells)]
      .flatMap((id) => state.sets.hanging.waiting[id] ?? [])
      .filter((spell) => stateOf(state, spell) === 'decayed');
    if (decayed.length === 0) return 'That spell has not decayed, or is cleared already.';
    for (const spell of decayed) retire(state, spell, 'decayed', Number(spell.decays));
  },
  describe: ({ spells }, name) => `Told the table that ${listed(spells.map(name), 3)} decayed`,
});

export const keepingEntries = [editSpell, moveSpell, renewSpell, clearDecayed];
