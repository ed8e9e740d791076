// Each Paradox is filed as a plain effect, whose `facts` say which type it is.
import * as v from 'valibot';
import { choice, duration, flag, text, whole } from '@/basics/fields';
import { receiptSchema } from '@/basics/receipt';
import { counted } from '@/basics/words';
import { modifierSchema, startEffect } from '@/chronicle/effects/effects';
import { defineEntry } from '@/chronicle/log/entry';
import { withConsequences } from '@/chronicle/pools/consequences';
import { personRef, sceneRef } from '@/chronicle/references';
import { onPerson, onScene, type Modifier } from '@/chronicle/state';
import { isOnlyAPenalty, REALMS, type Realm } from '@/rule-sets/paradox/rules/anomaly';

export const paradoxFields = {
  mage: personRef('Mage'),
  duration: duration('Lasts'),
  penalty: whole('Penalty', -20, 0),
  spell: v.optional(text('Spell')),
  targets: v.optional(text('New targets')),
  derangement: text('Derangement'),
  radius: whole('Yards', 0, 9999),
  feature: v.optional(text('How it shows')),
  gives: v.optional(text('Weapon or armour')),
  name: v.optional(text('Its name')),
  within: v.optional(whole('Yards', 0, 9999)),
  notes: v.optional(text('Notes', { long: true })),
};
const fields = paradoxFields;

/** What every Paradox records. Dots and Wisdom are no fields, since the outcome does not follow a change to them. */
export const castEntries = {
  mage: fields.mage,
  dots: v.number(),
  wisdom: v.optional(v.number()),
  duration: fields.duration,
  receipt: v.optional(receiptSchema),
};

/** For a Havoc or Bedlam: a Wisdom test that it lacks stays owed after its effect is gone. */
export const waits = v.optional(v.boolean());

type ParadoxFacts =
  | { type: 'havoc' | 'resonance' | 'branding' }
  | { type: 'manifestation'; dots: number; entity: string; name?: string }
  /** How often its bearer has played against it, and what that has cost them. */
  | { type: 'bedlam'; lapses: number; willpowerLost: number }
  | { type: 'anomaly'; realm: Realm };

declare module '@/chronicle/state' {
  interface EffectFacts {
    /** `more` is what its row on the Board does without. */
    paradox?: ParadoxFacts & { more?: string };
  }
}

/** Those of the parts that are there, as sentences. */
export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.flatMap((part) => (part ? (/[.!?…]$/.test(part) ? part : `${part}.`) : [])).join(' ');

/** A penalty of nothing is no modifier. */
export const penalties = (...modifiers: Modifier[]): Modifier[] => modifiers.filter(({ value }) => value !== 0);

export const titled = (type: string, detail: string | undefined): string => (detail ? `${type} (${detail})` : type);

const RESONANCE = 'Negative resonance';

export const anomalySchema = v.object({
  ...castEntries,
  scene: sceneRef('Scene'),
  realm: choice('Realm', REALMS),
  radius: fields.radius,
  effects: v.array(text('Effect')),
  modifiers: v.array(modifierSchema),
  resonance: flag('Leaves negative resonance'),
});

export const recordAnomaly = withConsequences(
  defineEntry({
    type: 'paradox.anomaly',
    recap: () => 'Paradox',
    schema: anomalySchema,
    apply(state, { mage, scene, realm, radius, effects, modifiers, resonance, duration: lasts }, { id }) {
      const bearer = onScene(scene);
      const gone = startEffect(state, {
        id,
        label: titled('Anomaly', realm),
        note: sentences(`Reaches ${counted(radius, 'yard')}`, ...effects.filter((words) => !isOnlyAPenalty(words))),
        bearer,
        by: mage,
        duration: lasts,
        // How a repeat is worse is the ST's to say, so its penalty does not add up by itself.
        modifiers: penalties(...modifiers).map((modifier) => ({ ...modifier, group: `${realm} ${modifier.to}` })),
        facts: { paradox: { type: 'anomaly', realm } },
      });
      if (gone || !resonance) return gone;
      return startEffect(state, {
        id: `${id}.resonance`,
        label: RESONANCE,
        bearer,
        duration: { words: 'indefinite', ends: 'never' },
        facts: { paradox: { type: 'resonance', more: 'It outlasts the Anomaly.' } },
      });
    },
    names: ({ realm }, id) => [
      [id, titled('Anomaly', realm)],
      [`${id}.resonance`, RESONANCE],
    ],
    describe: ({ mage, scene, realm, duration: { words } }, name) =>
      `${name(mage)}: ${titled('Anomaly', realm)} in ${name(scene)}, ${words}`,
  }),
);

export const brandingSchema = v.object({
  ...castEntries,
  brand: text('Brand'),
  nimbus: flag('With an Uncanny Nimbus'),
  seenBy: text('Seen by'),
  feature: fields.feature,
  gives: fields.gives,
  penalty: fields.penalty,
  penaltyTo: text('Applies to'),
});

export const recordBranding = withConsequences(
  defineEntry({
    type: 'paradox.branding',
    recap: () => 'Paradox',
    schema: brandingSchema,
    apply: (state, { mage, brand, nimbus, seenBy, feature, gives, penalty, penaltyTo, duration: lasts }, { id }) =>
      startEffect(state, {
        id,
        label: titled('Branding', brand),
        note: sentences([feature, gives].filter(Boolean).join(': ')),
        bearer: onPerson(mage),
        duration: lasts,
        modifiers: penalties({ to: penaltyTo, value: penalty }),
        known: true,
        facts: { paradox: { type: 'branding', more: sentences(`Seen by ${seenBy}`, nimbus && 'Uncanny Nimbus too') } },
      }),
    names: ({ brand }, id) => [[id, titled('Branding', brand)]],
    describe: ({ mage, brand, duration: { words } }, name) => `${name(mage)}: ${titled('Branding', brand)}, ${words}`,
  }),
);
