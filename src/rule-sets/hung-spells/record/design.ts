// What follows from a spell's design, whether it is being planned, entered or edited.
import * as v from 'valibot';
import type { Rulings } from '@/basics/rulings';
import { traitOf } from '@/chronicle/people/traits';
import type { Chronicle } from '@/chronicle/state';
import { arete as areteTrait, spheresOf } from '@/rule-sets/ascension/record/traits';
import { lackOfSpheres } from '@/rule-sets/ascension/rules/spheres';
import {
  HANGING_PRIME,
  highestOfEach,
  planSpell,
  spheresUsed,
  triggerSpheresOf,
  type Preparation,
} from '@/rule-sets/hung-spells/rules/plan';
import { triggerWarnings } from '@/rule-sets/hung-spells/rules/requirements';
import type { Trigger } from '@/rule-sets/hung-spells/rules/triggers';
import { placeWarnings } from './crowding';
import { designSchema, type Design } from './fields';
import type { HungSpell } from './spell';

/** As much of a design as has been given. */
export type Sketch = Partial<Design>;

/** How the caster goes about it. */
export interface Manner {
  preparation?: Preparation;
  extraQuintessence?: number;
  willpower?: boolean;
}

export const planOf = (
  { spheres = {}, triggers = [], vulgar = false, anchor }: Sketch,
  rulings: Rulings,
  manner?: Manner,
) =>
  planSpell(
    { ...manner, spheres, vulgar, triggerSpheres: triggerSpheresOf(triggers), anchored: anchor !== undefined },
    rulings,
  );

const joined = ({ join = 'or', words, needs }: Trigger, index: number): Trigger => ({
  ...(index > 0 && { join }),
  words,
  ...(needs && { needs }),
});

/** `spell` is the one being edited. Once cast, it keeps its Arete and Spheres, whatever the sheets come to say. */
export function reviewDesign(given: Sketch, state: Chronicle, spell?: HungSpell) {
  const { caster = '', vulgar = false, tamperSwitch = false, openSpace = false, planted = false } = given;
  const casting = !spell || spell.preparation !== undefined;
  const triggers = (given.triggers ?? []).map(joined);
  const helpers = [...new Set(given.helpers)].filter((id) => id !== caster);
  const aretes = casting ? helpers.map((id) => traitOf(state.people[id], areteTrait) ?? 0) : [];
  const arete = Math.max(given.arete ?? 0, ...aretes) || undefined;
  const sketch = { ...given, vulgar, tamperSwitch, openSpace, planted, triggers, helpers, arete };

  const sheets = [caster, ...helpers].flatMap((id) => spheresOf(state.people[id]) ?? []);
  const known = sheets.length > 0 ? highestOfEach(sheets) : undefined;
  const who = helpers.length > 0 ? 'The group' : (state.people[caster]?.name ?? '');
  const whole = v.safeParse(designSchema, sketch);
  return {
    sketch,
    design: whole.success ? whole.output : undefined,
    /** The group's highest. */
    arete,
    /** The Spheres of all who cast it, if any sheet lists them. */
    known,
    warnings: [
      ...(casting ? lackOfSpheres(who, highestOfEach([spheresUsed(sketch), HANGING_PRIME]), known) : []),
      // An untouched form has broken no rule yet.
      ...(given.name && given.spheres ? triggerWarnings(sketch, state.rulings) : []),
      ...placeWarnings(state, sketch, spell?.id),
    ],
  };
}
export type Review = ReturnType<typeof reviewDesign>;

/** What to start from in hanging a spell again. Who came to carry it, and where it went, are no part of that. */
export function sketchOf({
  name,
  effect,
  spheres,
  vulgar,
  triggers,
  tamperSwitch,
  anchor,
  hungIn,
  place,
  openSpace,
  notes,
}: HungSpell): Sketch {
  const where = hungIn === undefined ? { place, openSpace } : { place: hungIn || undefined };
  return { name, effect, spheres, vulgar, triggers, tamperSwitch, anchor, notes, ...where };
}
