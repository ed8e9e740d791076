import { useEffect, useMemo } from 'react';
import * as v from 'valibot';
import { manaSpent } from '@/rule-sets/awakening/record/pools';
import { spellFields } from '@/rule-sets/awakening/record/spell';
import { gnosis } from '@/rule-sets/awakening/record/traits';
import type { CastInputs } from '@/rule-sets/paradox/record/bad-cast';
import { paradoxFields } from '@/rule-sets/paradox/record/entries';
import { path, vice, wisdom } from '@/rule-sets/paradox/record/traits';
import { PARADOX_TYPES, type ParadoxType } from '@/rule-sets/paradox/rules/paradox';
import { freshSeed } from '@/store/dice';
import { useDraft } from '@/store/drafts';
import { useSelectedScene } from '@/store/selected-scene';
import { useChronicle } from '@/store/store';
import { nameInText } from '@/ui/forms/field-text';
import { useForm } from '@/ui/forms/use-form';

/** Drafts under this key are the mage's own, such as cards and overrides, and go when another is picked. */
const CAST = 'paradox';
/** Those under this one describe the spell, and stay until it is recorded. */
const PLAN = 'paradox-plan';
export const TYPE_DRAFT = 'paradox-type';
const typeSchema = v.picklist(PARADOX_TYPES);

/** The mage's numbers, of which a type needs some. */
export const traitFields = (type: ParadoxType | undefined) => ({
  wisdom: type === 'havoc' || type === 'manifestation' ? v.optional(wisdom.schema) : wisdom.schema,
  path: type === 'anomaly' ? path.schema : v.optional(path.schema),
  vice: v.optional(vice.schema),
  gnosis: v.optional(gnosis.schema),
});
export const SHEET_FILLS = { mage: { wisdom, path, vice, gnosis } };

/** A cast, with the keys of the form that it is typed in, as `CAST` and `PLAN` are this panel's. */
export interface Cast {
  inputs: CastInputs;
  key: string;
  plan: string;
}

/** What all five types share: who cast, how high a spell, and the numbers from their sheet. */
export function useCast() {
  const state = useChronicle();
  const scene = useSelectedScene();
  const [type, setType] = useDraft<ParadoxType>(TYPE_DRAFT, typeSchema, 'havoc');
  const form = useForm(
    CAST,
    { mage: paradoxFields.mage, dots: spellFields.dots, ...traitFields(type), mana: manaSpent },
    { defaults: { dots: 1 }, fills: SHEET_FILLS, personal: ['mana'] },
  );
  const inputs: CastInputs = { ...form.values, scene, newcomer: nameInText(state, form.field('mage').text) };
  return { inputs, key: CAST, plan: PLAN, form, type, setType };
}

export type OwnCast = ReturnType<typeof useCast>;

const seedSchema = v.optional(v.number());

/** A seed that stays until it is shuffled, so that a random pick holds still through typing and reloads. */
export function useChance(key: string): [seed: number, shuffle: () => void] {
  const [kept, setSeed] = useDraft(key, seedSchema, undefined);
  const seed = useMemo(() => kept ?? freshSeed(), [kept]);
  useEffect(() => setSeed(seed), [seed, setSeed]);
  return [seed, () => setSeed(freshSeed())];
}
