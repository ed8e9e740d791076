import * as v from 'valibot';
import type { Values } from '@/basics/fields';
import { joinReceipts } from '@/basics/receipt';
import { lastWord, type Overrides, type Resolution } from '@/basics/resolution';
import { standingData } from '@/chronicle/log/earlier';
import type { Journal } from '@/chronicle/log/journal';
import { spends, type Consequence, type Consequential } from '@/chronicle/pools/consequences';
import type { Chronicle } from '@/chronicle/state';
import { kept, type TakenTest } from './card-test';
import { manaIn, manaPool, manaSpent } from './pools';
import { sceneOfCaster, spellFields, unnamedSpell, type Spell } from './spell';
import { bareSpell, type SpellData } from './spell-entry';

const { caster, name, aspect, dots, duration, potency } = spellFields;
export const castFields = { caster, name: v.optional(name), aspect, dots, duration, mana: manaSpent };
export const spellResults = { potency };

/** The spell as far as it is known, for its parts to go by. */
export interface Casting extends Partial<Spell> {
  name: string;
  scene: string;
  /** The caster's name, if they are not on the roster yet. */
  newcomer?: string;
}

/** What one rule set makes of a spell. */
export interface ResolvedPart {
  /** The `id` of its `SpellPart`. */
  id: string;
  /** What it keeps in the entry: nothing if it has no part in this spell, and `null` while its inputs are not enough. */
  own: unknown;
  consequences?: readonly Consequence[];
  warnings?: readonly string[];
}

export interface SpellInputs extends Partial<Values<typeof castFields>> {
  /** Where it happens, if the caster is not on the roster. */
  scene: string;
  newcomer?: string;
  /** With none, the spell works. */
  test?: TakenTest;
  parts?: readonly ((casting: Casting) => ResolvedPart)[];
}

interface ResolvedSpell extends Resolution<SpellData, typeof spellResults> {
  casting: Casting;
  consequences: Consequence[];
}

export function resolveSpell(
  inputs: SpellInputs,
  overrides: Overrides<typeof spellResults>,
  state: Chronicle,
): ResolvedSpell {
  const { caster, aspect = 'vulgar', dots, duration, newcomer, test } = inputs;
  const word = lastWord(spellResults, overrides);
  const known = {
    name: inputs.name ?? unnamedSpell(state.people[caster ?? '']?.name ?? newcomer),
    scene: sceneOfCaster(state, caster, inputs.scene),
    aspect,
    potency: word.on('potency', Math.max(1, test?.successes ?? 1)),
    failed: test?.successes === 0,
  };
  const casting = { ...known, caster, dots, duration, newcomer };
  const parts = (inputs.parts ?? []).map((resolve) => resolve(casting));
  const consequences = [
    ...spends(caster, manaPool, inputs.mana ?? 0),
    ...parts.flatMap((each) => each.consequences ?? []),
  ];
  // With no test, Potency is an input, not a change to a result of Skein's.
  const receipt = joinReceipts(test?.receipt ?? {}, { overrides: test ? word.overridden() : [] });
  const worked = {
    test: test && kept(test),
    receipt,
    consequences,
    parts: Object.fromEntries(parts.map(({ id, own }) => [id, own])),
  };
  const enough = caster !== undefined && dots !== undefined && duration && parts.every(({ own }) => own !== null);
  return {
    data: enough ? { ...known, caster, dots, duration, ...worked } : undefined,
    computed: word.computed,
    receipt,
    warnings: parts.flatMap((each) => each.warnings ?? []),
    casting,
    consequences,
  };
}

export type SpellPlan = Partial<Omit<Values<typeof castFields>, 'caster'> & Values<typeof spellResults>>;

/** A caster's earlier spells, newest first. A Potency that came from a card test is a result, and is left out. */
export function* spellsCastBy(journal: Journal, by: string): Generator<{ name: string; plan: SpellPlan }> {
  for (const spell of standingData(journal, bareSpell)) {
    if (spell.caster !== by) continue;
    const { name, aspect, dots, duration, test } = spell;
    const mana = manaIn((spell as Consequential).consequences);
    yield { name, plan: { name, aspect, dots, duration, mana, potency: test ? undefined : spell.potency } };
  }
}
