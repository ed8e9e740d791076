import { useEffect, useMemo } from 'react';
import * as v from 'valibot';
import { whole } from '@/basics/fields';
import type { CardTestState } from '@/rule-sets/awakening/panel/card-test';
import { manaSpent } from '@/rule-sets/awakening/record/pools';
import type { CastInputs } from '@/rule-sets/paradox/record/bad-cast';
import { paradoxFields } from '@/rule-sets/paradox/record/entries';
import { gnosis, path, vice, wisdom } from '@/rule-sets/paradox/record/traits';
import { PARADOX_TYPES, type ParadoxType } from '@/rule-sets/paradox/rules/paradox';
import { freshSeed } from '@/store/dice';
import { useDraft } from '@/store/drafts';
import { useSelectedScene } from '@/store/selected-scene';
import { useForm, type Form } from '@/ui/forms/use-form';

/** Drafts under this key are the mage's own, such as cards and overrides, and go when another is picked. */
export const CAST = 'paradox';
/** Those under this one describe the spell, and stay until it is recorded. */
export const PLAN = 'paradox-plan';
export const TYPE_DRAFT = 'paradox-type';
const typeSchema = v.picklist(PARADOX_TYPES);
const dots = whole('Dots', 1, 5);

/** What all five types share: who cast, how high a spell, and the numbers from their sheet. */
export function useCast() {
  const scene = useSelectedScene();
  const [type, setType] = useDraft<ParadoxType>(TYPE_DRAFT, typeSchema, 'havoc');
  const form = useForm(
    CAST,
    {
      mage: paradoxFields.mage,
      dots,
      wisdom: type === 'havoc' || type === 'manifestation' ? v.optional(wisdom.schema) : wisdom.schema,
      path: type === 'anomaly' ? path.schema : v.optional(path.schema),
      vice: v.optional(vice.schema),
      gnosis: v.optional(gnosis.schema),
      mana: manaSpent,
    },
    { defaults: { dots: 1 }, fills: { mage: { wisdom, path, vice, gnosis } }, personal: ['mana'] },
  );
  const inputs: CastInputs = { ...form.values, scene };
  return { inputs, form, type, setType };
}

export type Cast = ReturnType<typeof useCast>;

const seedSchema = v.optional(v.number());

/** A seed that stays until it is shuffled, so that a random pick holds still through typing and reloads. */
export function useChance(key: string): [seed: number, shuffle: () => void] {
  const [kept, setSeed] = useDraft(key, seedSchema, undefined);
  const seed = useMemo(() => kept ?? freshSeed(), [kept]);
  useEffect(() => setSeed(seed), [seed, setSeed]);
  return [seed, () => setSeed(freshSeed())];
}

/** A form whose values go into the same entry as another's. */
export type Part = Pick<Form<Record<never, never>>, 'insist'>;

/** Whether all of these forms can be read. Any that cannot shows why. */
export const allRead = (parts: readonly Part[]): boolean => parts.map((part) => part.insist()).every(Boolean);

/** A test may be left blank, but not half typed. */
export const testParts = ({ form, result, cards }: CardTestState): Part[] =>
  cards || result.field('successes').text.trim() ? [form, result] : [form];
