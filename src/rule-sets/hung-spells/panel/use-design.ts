// The form behind a spell's design, for planning, entering and editing one.
import * as v from 'valibot';
import { type Values } from '@/basics/fields';
import { range } from '@/basics/numbers';
import { traitOf } from '@/chronicle/people/traits';
import { personRef } from '@/chronicle/references';
import { arete as areteTrait, spheresOf } from '@/rule-sets/ascension/record/traits';
import { lackOfSpheres } from '@/rule-sets/ascension/rules/spheres';
import { placeWarnings } from '@/rule-sets/hung-spells/record/crowding';
import { designSchema, triggerFields, type Design } from '@/rule-sets/hung-spells/record/fields';
import type { HungSpell } from '@/rule-sets/hung-spells/record/spell';
import { HANGING_PRIME, highestOfEach, triggerSpheresOf } from '@/rule-sets/hung-spells/rules/plan';
import { triggerWarnings } from '@/rule-sets/hung-spells/rules/requirements';
import type { Trigger } from '@/rule-sets/hung-spells/rules/triggers';
import { useDraft } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { useForm } from '@/ui/forms/use-form';

const plainFields = v.omit(designSchema, ['triggers', 'helpers']).entries;
// Every row may be left blank, and is then no part of the spell.
const rowFields = {
  ...triggerFields,
  words: v.optional(triggerFields.words),
  helper: v.optional(personRef('Cast with')),
};
type Row = keyof typeof rowFields;
type Fields = typeof plainFields & { [Name in Row as `${Name}${number}`]: (typeof rowFields)[Name] };
type Typed = Partial<Values<Fields>>;

const countsSchema = v.object({ triggers: v.number(), helpers: v.number() });

const rowsOf = (names: Row[], count: number) =>
  range(0, count - 1).flatMap((row) => names.map((name) => [`${name}${row}`, rowFields[name]] as const));

const flattened = (spell: HungSpell): Typed =>
  Object.assign(
    { ...spell },
    ...spell.triggers.map(({ join, words, needs }, row) => ({
      [`join${row}`]: join,
      [`words${row}`]: words,
      [`needs${row}`]: needs,
    })),
    ...spell.helpers.map((helper, row) => ({ [`helper${row}`]: helper })),
  ) as Typed;

/** `spell` is the one being edited. */
export function useDesign(spell?: HungSpell) {
  const state = useChronicle();
  const key = `hanging/design/${spell?.id ?? 'new'}`;
  const [counts, setCounts] = useDraft(`${key}/rows`, countsSchema, {
    triggers: spell?.triggers.length || 1,
    helpers: spell?.helpers.length ?? 0,
  });
  const rows = [...rowsOf(['join', 'words', 'needs'], counts.triggers), ...rowsOf(['helper'], counts.helpers)];
  const form = useForm(key, { ...plainFields, ...Object.fromEntries(rows) } as Fields, {
    defaults: spell && flattened(spell),
    fills: spell ? undefined : { caster: { arete: areteTrait } },
  });

  function gathered(typed: Typed) {
    const triggers = range(0, counts.triggers - 1)
      .flatMap((row) => {
        const words = typed[`words${row}`];
        return words === undefined ? [] : { join: typed[`join${row}`] ?? 'or', words, needs: typed[`needs${row}`] };
      })
      .map((trigger, index): Trigger => (index === 0 ? { ...trigger, join: undefined } : trigger));
    const named = range(0, counts.helpers - 1).flatMap((row) => typed[`helper${row}`] ?? []);
    const helpers = [...new Set(named)].filter((id) => id !== typed.caster);
    // A spell that is hung keeps the Arete that it was cast with, whatever the sheets say now.
    const aretes = spell ? [] : helpers.map((id) => traitOf(state.people[id], areteTrait) ?? 0);
    return { triggers, helpers, arete: Math.max(typed.arete ?? 0, ...aretes) || undefined };
  }

  const live = { ...form.values, ...gathered(form.values) };
  const { spheres = {}, vulgar = false, tamperSwitch = false, triggers, helpers, caster = '' } = live;
  const triggerSpheres = triggerSpheresOf(triggers);
  const sheets = [caster, ...helpers].flatMap((id) => spheresOf(state.people[id]) ?? []);
  const known = sheets.length > 0 ? highestOfEach(sheets) : undefined;
  const who = helpers.length > 0 ? 'The group' : (state.people[caster]?.name ?? '');

  return {
    form,
    counts,
    known,
    arete: live.arete,
    /** What the rules need to know, as far as it can be read. */
    outline: { spheres, triggerSpheres, vulgar, anchored: live.anchor !== undefined },
    warnings: [
      ...(spell ? [] : lackOfSpheres(who, highestOfEach([spheres, triggerSpheres, HANGING_PRIME]), known)),
      // An untouched form has broken no rule yet.
      ...(live.name && live.spheres
        ? triggerWarnings({ triggers, tamperSwitch, arete: live.arete }, state.rulings)
        : []),
      ...placeWarnings(state, live, spell?.id),
    ],
    addRow: (to: keyof typeof counts) => setCounts({ ...counts, [to]: counts[to] + 1 }),
    designOf(typed: Values<Fields>): Design {
      const { arete = typed.arete, ...lists } = gathered(typed);
      return { ...typed, ...lists, arete };
    },
    reset() {
      form.reset();
      setCounts(undefined);
    },
  };
}

export type DesignState = ReturnType<typeof useDesign>;
