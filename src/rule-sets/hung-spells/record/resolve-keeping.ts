// Looking after a spell that waits: an edit, a move, a renewal.
import type { Values } from '@/basics/fields';
import { heldTo } from '@/basics/numbers';
import { joinReceipts } from '@/basics/receipt';
import { lastWord, type Overrides } from '@/basics/resolution';
import type { Rulings } from '@/basics/rulings';
import { alike, isolatedCopy } from '@/chronicle/plain';
import type { Chronicle } from '@/chronicle/state';
import { sceneNamed } from '@/chronicle/time/rooms';
import { MOST_DICE } from '@/rule-sets/ascension/rules/d10';
import { eased } from '@/rule-sets/hung-spells/rules/plan';
import { pays } from './costs';
import { placeWarnings } from './crowding';
import { planOf, reviewDesign, type Sketch } from './design';
import {
  CLEARABLE,
  editable,
  figureFields,
  renewalFields,
  type editSpell,
  type moveSpell,
  type renewSpell,
  type whereFields,
} from './keeping-entries';
import { isPreparing, type Preparing } from './resolve-casting';
import type { Resolved } from './resolved';
import { stateOf, type HungSpell } from './spell';

type Word = ReturnType<typeof lastWord<typeof figureFields>>;

/** Each figure moves by as much as the edit moves the plan, so that what the ST overrode, or hurried, still counts. */
function figuresInPreparation(spell: Preparing, sketch: Sketch, word: Word, rulings: Rulings) {
  const { dice, extraQuintessence: extra } = spell.preparation;
  const [was, is] = [planOf(spell, rulings), planOf(sketch, rulings)];
  const baseDifficulty = word.on(
    'baseDifficulty',
    heldTo(spell.baseDifficulty + is.baseDifficulty - was.baseDifficulty, 1, 30),
  );
  const harder = eased(baseDifficulty, extra).result.value - eased(spell.baseDifficulty, extra).result.value;
  const dearer = is.upkeep - was.upkeep;
  return {
    baseDifficulty,
    difficulty: word.on('difficulty', heldTo(spell.difficulty + harder, 2, 10)),
    dice: word.on('dice', heldTo(dice + (sketch.arete ?? spell.arete) - spell.arete, 1, MOST_DICE)),
    upkeep: word.on('upkeep', heldTo(spell.upkeep + dearer, 0, 99)),
  };
}

const AS_CAST = ['successes', 'paradox', 'baseDifficulty', 'difficulty', 'upkeep'] as const;

/** A key that `changes` holds as `undefined` is cleared. There is no data if nothing differs. */
export function resolveEdit(
  { spell, changes }: { spell: HungSpell; changes: Sketch },
  overrides: Overrides<typeof figureFields>,
  state: Chronicle,
) {
  const word = lastWord(figureFields, overrides);
  const review = reviewDesign({ ...spell, ...changes }, state, spell);
  const figures = isPreparing(spell)
    ? figuresInPreparation(spell, review.sketch, word, state.rulings)
    : Object.fromEntries(AS_CAST.map((name) => [name, word.on(name, spell[name])]));
  const before: Record<string, unknown> = { ...spell, ...spell.preparation };
  const after: Record<string, unknown> = { ...before, ...review.sketch, ...figures };
  const changed = Object.keys(editable.entries).filter((key) => !alike(isolatedCopy(after[key]), before[key]));
  const edit = {
    spell: spell.id,
    number: spell.number,
    letter: spell.letter,
    changes: Object.fromEntries(changed.map((key) => [key, after[key]])),
    cleared: CLEARABLE.filter((key) => changed.includes(key) && after[key] === undefined),
  };
  // A preparation has been paid for, so only the difference is spent, or given back.
  const dearer = spell.preparation
    ? planOf(review.sketch, state.rulings).upkeep - planOf(spell, state.rulings).upkeep
    : 0;
  const consequences = pays(review.sketch.caster, { quintessence: dearer });
  const resolved: Resolved<typeof editSpell, typeof figureFields> = {
    data: review.design && changed.length > 0 ? { ...edit, consequences } : undefined,
    computed: word.computed,
    receipt: joinReceipts({ overrides: word.overridden() }),
    warnings: review.warnings,
    consequences,
  };
  return { ...resolved, review };
}

type Move = { spell: HungSpell } & Partial<Values<typeof whereFields>>;

export function resolveMove(
  { spell, carrier, place, openSpace = false, planted = false }: Move,
  state: Chronicle,
): Resolved<typeof moveSpell> {
  const where = { carrier, place, openSpace, planted };
  return {
    data: { spell: spell.id, room: place && !carrier ? sceneNamed(state, place) : undefined, ...where },
    computed: {},
    receipt: joinReceipts(),
    warnings: [
      ...(spell.anchor ? [] : ['It has no anchor, so there is nothing to carry.']),
      ...placeWarnings(state, { ...where, anchor: spell.anchor }, spell.id),
    ],
    consequences: [],
  };
}

interface Renewal {
  spell: HungSpell;
  payer?: string;
  /** The scene that a life of one scene ends with, if the spell's own has ended. */
  scene: string;
}

export function resolveRenewal(
  { spell, payer, scene }: Renewal,
  overrides: Overrides<typeof renewalFields>,
  state: Chronicle,
): Resolved<typeof renewSpell, typeof renewalFields> {
  const word = lastWord(renewalFields, overrides);
  const consequences = pays(payer, { quintessence: spell.upkeep });
  return {
    data: { spell: spell.id, scene, life: word.on('life', spell.life), consequences },
    computed: word.computed,
    receipt: joinReceipts({ overrides: word.overridden() }),
    warnings: stateOf(state, spell) === 'decayed' ? ['It has decayed already.'] : [],
    consequences,
  };
}
