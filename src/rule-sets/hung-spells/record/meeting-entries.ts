// The entries for when somebody meets an armed spell.
import * as v from 'valibot';
import { choice, flag, whole } from '@/basics/fields';
import { receiptSchema } from '@/basics/receipt';
import { listed, successesInWords } from '@/basics/words';
import { defineEntry, type Namer } from '@/chronicle/log/entry';
import { withConsequences, type Consequential } from '@/chronicle/pools/consequences';
import { idSchema, personRef } from '@/chronicle/references';
import { addParadox } from '@/rule-sets/ascension/record/paradox-pool';
import { rolledInWords, rolledSchema, successesField } from '@/rule-sets/ascension/rules/d10';
import { gainInWords } from '@/rule-sets/ascension/rules/paradox';
import { FINDINGS } from '@/rule-sets/hung-spells/rules/analysis';
import { TAKEDOWN_OUTCOMES } from '@/rule-sets/hung-spells/rules/takedown';
import { harmsAnyone } from './costs';
import { ownFigures } from './fields';
import { armedSpell, retire } from './life';
import { spellWithId } from './spell';

const NOT_ARMED = 'That spell is not armed.';
const receipt = v.optional(receiptSchema);
/** A roll that is kept as evidence. The outcome beside it is what the Log corrects. */
const evidence = v.object({ dice: rolledSchema.entries.dice, successes: v.number(), botch: v.boolean() });
const someone = (id: string | undefined, name: Namer): string => (id ? name(id) : 'Someone');

export const firingFields = { successes: successesField, damage: whole('Damage', 0, 9999) };

const fireSchema = v.object({ spell: idSchema, ...firingFields, antiMagic: v.optional(evidence), receipt });

export const fireSpell = withConsequences(
  defineEntry<v.InferOutput<typeof fireSchema> & Consequential>({
    type: 'hanging.fire',
    recap: () => 'Ward fired',
    schema: fireSchema,
    apply(state, { spell: id, successes, damage, consequences }) {
      const spell = armedSpell(state, id);
      if (!spell) return NOT_ARMED;
      spell.fired = { successes, damage, harmed: harmsAnyone(consequences) };
      retire(state, spell, 'fired');
    },
    settles: ({ spell, successes, damage, consequences }) => [[spell, { successes, damage, consequences }]],
    describe: ({ spell, successes, damage, antiMagic }, name) =>
      `${name(spell)} fired${antiMagic ? ' through anti-magic' : ''}: ${successesInWords(successes)}, ${damage} damage if it harms`,
  }),
);

const takedownRoll = v.object({ mage: v.optional(idSchema), ...evidence.entries });
export const takedownFields = {
  outcome: choice('Outcome', TAKEDOWN_OUTCOMES),
  damage: firingFields.damage,
};

const takedownSchema = v.object({
  spell: idSchema,
  rolls: v.array(takedownRoll),
  ...takedownFields,
  paradox: ownFigures.paradox,
  receipt,
});

/** Its own `paradox` is for each mage who botched. */
export const takeDown = withConsequences(
  defineEntry<v.InferOutput<typeof takedownSchema> & Consequential>({
    type: 'hanging.takedown',
    schema: takedownSchema,
    apply(state, { spell: id, rolls, outcome, damage, paradox, consequences }) {
      const spell = armedSpell(state, id);
      if (!spell) return NOT_ARMED;
      for (const { mage, botch } of rolls) if (mage && botch && paradox) addParadox(state, mage, paradox);
      if (outcome === 'triggered')
        spell.fired = { successes: spell.successes, damage, harmed: harmsAnyone(consequences) };
      if (outcome !== 'unaffected') retire(state, spell, outcome === 'removed' ? 'dismantled' : 'fired');
    },
    settles: ({ spell, outcome, rolls, consequences }) =>
      outcome === 'unaffected' ? [] : [[spell, { outcome, rolls, consequences }]],
    recap: ({ outcome }) => (outcome === 'triggered' ? 'Ward fired' : undefined),
    describe: ({ spell, rolls, outcome, damage, paradox }, name) =>
      [
        `Takedown of ${name(spell)}: ${outcome}${outcome === 'triggered' ? `, ${damage} damage if it harms` : ''}`,
        ...rolls.map(({ mage, ...roll }) =>
          [`${someone(mage, name)}: ${rolledInWords(roll)}`, mage && roll.botch && paradox && gainInWords(paradox)]
            .filter(Boolean)
            .join(', '),
        ),
      ].join('. '),
  }),
);

export const disguiseFields = { person: v.optional(personRef('Who')), fooled: flag('The trigger is fooled') };

export const tryDisguise = defineEntry({
  type: 'hanging.disguise',
  schema: v.object({ spell: idSchema, ...disguiseFields, roll: evidence }),
  apply: (state, { spell }) => (armedSpell(state, spell) ? undefined : NOT_ARMED),
  describe: ({ spell, person, fooled, roll }, name) =>
    `${someone(person, name)}’s disguise ${fooled ? 'fooled' : 'did not fool'} ${name(spell)}: ${rolledInWords(roll)}`,
});

export const analystField = v.optional(personRef('Analyst'));

export const studySpell = defineEntry({
  type: 'hanging.study',
  schema: v.object({ spell: idSchema, analyst: analystField, roll: evidence, learns: v.array(v.picklist(FINDINGS)) }),
  apply: (state, { spell }) => (armedSpell(state, spell) ? undefined : NOT_ARMED),
  describe: ({ spell, analyst, roll, learns }, name) =>
    `${someone(analyst, name)} studied ${name(spell)} with ${rolledInWords(roll)}, and learnt ${learns.length > 0 ? `its ${listed(learns)}` : 'nothing'}`,
});

/** The wounds of a spell that was fired with nobody named. */
export const dealDamage = withConsequences(
  defineEntry<{ spell: string } & Consequential>({
    type: 'hanging.damage',
    schema: v.object({ spell: idSchema }),
    apply(state, { spell, consequences }) {
      const fired = spellWithId(state, spell)?.fired;
      if (!fired) return 'That spell has not fired.';
      if (fired.harmed) return 'Its damage has been dealt.';
      fired.harmed = harmsAnyone(consequences);
    },
    describe: ({ spell }, name) => `${name(spell)} dealt its damage`,
  }),
);

export const meetingEntries = [fireSpell, dealDamage, takeDown, tryDisguise, studySpell];
