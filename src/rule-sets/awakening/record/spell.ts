// One spell, whole: what every cast has, and the seam by which a rule set adds its part to it.
import * as v from 'valibot';
import { choice, duration, flag, text, whole, type Field } from '@/basics/fields';
import type { EntryType, Filing, Namer } from '@/chronicle/log/entry';
import { personRef, sceneRef } from '@/chronicle/references';
import type { RuleSet } from '@/chronicle/rule-set';
import type { Chronicle } from '@/chronicle/state';

export const ASPECTS = ['vulgar', 'improbable', 'covert'] as const;

export const spellFields = {
  caster: personRef('Caster'),
  name: text('Spell'),
  aspect: choice('Magic', ASPECTS),
  dots: whole('Arcanum dots', 1, 5),
  potency: whole('Potency', 1, 99),
  duration: duration('Lasts'),
};

/** The parts read these and keep no copy, so that one correction reaches them all. */
export const spellSchema = v.object({
  ...spellFields,
  // No outcome follows a change to these two, so they are no fields.
  aspect: v.picklist(ASPECTS),
  dots: v.number(),
  scene: sceneRef('Scene'),
  failed: flag('The spell failed'),
});
export type Spell = v.InferOutput<typeof spellSchema>;

/** An entry of some rule set's own, filed within a spell's entry. */
export interface Inner {
  /** The id that it files under. One that takes the spell's own id is the spell's timer. */
  id: string;
  apply(state: Chronicle, filing: Filing): string | void;
  recap: ReturnType<NonNullable<EntryType['recap']>>;
  names(): [id: string, name: string][];
  describe(name: Namer, sets: readonly RuleSet[]): string;
}

export const inner = <T>(type: EntryType<T>, data: NoInfer<T>, id: string): Inner => ({
  id,
  apply: (state, filing) => type.apply(state, data, { ...filing, id }),
  recap: type.recap?.(data),
  names: () => type.names?.(data, id) ?? [],
  describe: (name, sets) => type.describe(data, name, sets),
});

/** What a rule set adds to a spell's entry. */
export interface SpellPart<Own = unknown> {
  /** Its key among the entry's `parts`. */
  readonly id: string;
  readonly schema: Field<Own>;
  /** What it files. `id` is the spell's. */
  files(own: Own, spell: Spell, id: string): Inner | undefined;
  /** Its sentence in the Log. */
  describe(own: Own, spell: Spell, name: Namer, sets: readonly RuleSet[]): string | undefined;
}

declare module '@/chronicle/rule-set-record' {
  interface RuleSetRecord {
    readonly spellPart?: SpellPart;
  }
}

/** A spell is cast where its caster is, or in `otherwise` if they are not on the roster. */
export const sceneOfCaster = (state: Chronicle, caster: string | undefined, otherwise: string): string =>
  state.people[caster ?? '']?.scene ?? otherwise;

export const unnamedSpell = (caster: string | undefined): string => `${caster ? `${caster}’s` : 'The'} spell`;
