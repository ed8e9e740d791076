// The form behind a spell's design, for planning, entering and editing one.
import * as v from 'valibot';
import type { Values } from '@/basics/fields';
import { traitOf } from '@/chronicle/people/traits';
import { personRef } from '@/chronicle/references';
import { arete } from '@/rule-sets/ascension/record/traits';
import { sketchOf, type Sketch } from '@/rule-sets/hung-spells/record/design';
import { designSchema, triggerFields } from '@/rule-sets/hung-spells/record/fields';
import type { HungSpell } from '@/rule-sets/hung-spells/record/spell';
import { clearDrafts } from '@/store/drafts';
import { listOf } from '@/ui/forms/lists';
import { formOver } from '@/ui/forms/use-form';
import { useTyped } from '@/ui/forms/use-typed';

const fields = {
  ...designSchema.entries,
  triggers: listOf({ ...triggerFields, join: v.unwrap(triggerFields.join) }, { least: 1, defaults: { join: 'or' } }),
  helpers: listOf({ helper: personRef('Cast with') }),
};
type Typed = Partial<Values<typeof fields>>;

export const sketchIn = ({ helpers = [], ...rest }: Typed): Sketch => ({
  ...rest,
  helpers: helpers.map(({ helper }) => helper),
});

const asTyped = ({ helpers = [], triggers = [], ...rest }: Sketch): Typed => ({
  ...rest,
  helpers: helpers.map((helper) => ({ helper })),
  triggers: triggers.map(({ join = 'or', words, needs }) => ({ join, words, needs })),
});

/** `spell` is the one being edited. Whatever is kept under `key` is the caster's, and goes when they do. */
export function useDesign(spell?: HungSpell) {
  const key = `hanging/design/${spell?.id ?? 'new'}`;
  const typed = useTyped(key);
  const fromSheet = !spell || (spell.preparation !== undefined && typed.texts.caster !== undefined);
  const form = formOver(typed, fields, {
    defaults: spell && asTyped(spell),
    fills: fromSheet ? { caster: { arete } } : undefined,
    subject: 'caster',
  });
  function reset() {
    form.reset();
    clearDrafts(key);
  }
  return {
    key,
    form,
    reset,
    /** Starts afresh from an earlier spell. */
    repeat(earlier: HungSpell) {
      const caster = typed.state.people[earlier.caster ?? ''];
      reset();
      form.set({ caster: caster?.id });
      form.set({
        ...asTyped(sketchOf(earlier)),
        ...(traitOf(caster, arete) === undefined && { arete: earlier.arete }),
      });
    },
  };
}

export type DesignState = ReturnType<typeof useDesign>;
