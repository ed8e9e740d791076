import { useEffect, useMemo } from 'react';
import * as v from 'valibot';
import { whole } from '@/basics/fields';
import { seeded, type Random } from '@/basics/random';
import { lasting } from '@/basics/rulings';
import type { CardTestState } from '@/rule-sets/awakening/panel/card-test';
import { paradoxFields } from '@/rule-sets/paradox/record/entries';
import { gnosis, path, vice, wisdom } from '@/rule-sets/paradox/record/traits';
import { durationOf, PARADOX_TYPES, paradoxOf, type ParadoxType } from '@/rule-sets/paradox/rules/paradox';
import { freshSeed } from '@/store/dice';
import { useDraft } from '@/store/drafts';
import { useSelectedScene } from '@/store/selected-scene';
import { useChronicle } from '@/store/store';
import { useForm, type Form } from '@/ui/forms/use-form';

export const TYPE_DRAFT = 'paradox-type';
const typeSchema = v.picklist(PARADOX_TYPES);
const dots = whole('Dots', 1, 5);

/** What all five types share: who cast, how high a spell, and the numbers from their sheet. */
export function useCast() {
  const state = useChronicle();
  const selected = useSelectedScene();
  const [type, setType] = useDraft<ParadoxType>(TYPE_DRAFT, typeSchema, 'havoc');
  const form = useForm(
    'paradox-cast',
    {
      mage: paradoxFields.mage,
      dots,
      wisdom: type === 'havoc' || type === 'manifestation' ? v.optional(wisdom.schema) : wisdom.schema,
      path: type === 'anomaly' ? path.schema : v.optional(path.schema),
      vice: v.optional(vice.schema),
      gnosis: v.optional(gnosis.schema),
    },
    { defaults: { dots: 1 }, fills: { mage: { wisdom, path, vice, gnosis } } },
  );
  const mage = state.people[form.values.mage ?? ''];
  const given = { ...form.values, type, dots: form.values.dots ?? 1 };
  const figures: Partial<ReturnType<typeof paradoxOf>> = form.values.dots === undefined ? {} : paradoxOf(given);
  return {
    ...form.values,
    figures,
    form,
    type,
    setType,
    mage,
    scene: mage?.scene ?? selected,
    /** The duration that the rules suggest, as far as the form can tell. */
    lasts(doppelganger?: boolean) {
      const words = durationOf({ ...given, doppelganger });
      return words === undefined ? undefined : lasting(words, state.rulings);
    },
  };
}

export type Cast = ReturnType<typeof useCast>;

const seedSchema = v.optional(v.number());

/** Chance that falls the same way until it is shuffled, so that a random pick holds still through typing and reloads. */
export function useChance(key: string): [random: Random, shuffle: () => void] {
  const [kept, setSeed] = useDraft(key, seedSchema, undefined);
  const seed = useMemo(() => kept ?? freshSeed(), [kept]);
  useEffect(() => setSeed(seed), [seed, setSeed]);
  return [seeded(seed), () => setSeed(freshSeed())];
}

/** A form whose values go into the same entry as another's. */
export type Part = Pick<Form<Record<never, never>>, 'insist'>;

/** Whether all of these forms can be read. Any that cannot shows why. */
export const allRead = (parts: readonly Part[]): boolean => parts.map((part) => part.insist()).every(Boolean);

/** A test may be left blank, but not half typed. */
export const testParts = ({ form, result, cards }: CardTestState): Part[] =>
  cards || result.field('successes').text.trim() ? [form, result] : [form];

/** A test as an entry keeps it. */
export const taken = ({ successes, cards }: CardTestState) =>
  successes === undefined ? undefined : { successes, cards };
