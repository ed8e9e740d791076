// Making a spell: starting its preparation, or entering one that was rolled at the table.
import { joinReceipts } from '@/basics/receipt';
import { lastWord, type Overrides } from '@/basics/resolution';
import { ELSEWHERE, type Chronicle } from '@/chronicle/state';
import { sceneNamed } from '@/chronicle/time/rooms';
import { readRoll } from '@/rule-sets/ascension/rules/roll';
import { eased, FULL_PREPARATION, lifeOf, lifeRulings, willpowerCost } from '@/rule-sets/hung-spells/rules/plan';
import { preparationFields, rolledFields, type enterSpell, type prepareSpell } from './casting-entries';
import { pays, takesParadox } from './costs';
import { planOf, reviewDesign, type Manner, type Sketch } from './design';
import { castingSchema, storedFields } from './fields';
import type { Resolved } from './resolved';
import { nextNumber } from './spell';

export const hangingResults = {
  ...castingSchema.entries,
  dice: preparationFields.dice,
  seconds: preparationFields.seconds,
  successes: rolledFields.successes,
  botch: rolledFields.botch,
  paradox: storedFields.paradox,
  life: storedFields.life,
};
type Results = typeof hangingResults;

interface Hanging extends Manner {
  design: Sketch;
  /** Where it is hung if neither its Place nor its caster says. */
  scene?: string;
}

const HURRIED = 'Quick hanging is off, so a hurried spell fails.';

function planned(inputs: Hanging, overrides: Overrides<Results>, state: Chronicle) {
  const { extraQuintessence = 0, willpower = false } = inputs;
  const word = lastWord(hangingResults, overrides);
  const review = reviewDesign(inputs.design, state);
  const plan = planOf(review.sketch, state.rulings, inputs);
  const baseDifficulty = word.on('baseDifficulty', plan.baseDifficulty);
  const difficulty = word.on('difficulty', eased(baseDifficulty, extraQuintessence).result.value);
  const figures = { baseDifficulty, difficulty, upkeep: word.on('upkeep', plan.upkeep) };
  const { caster, place, carrier } = review.sketch;
  const room = place && !carrier ? sceneNamed(state, place) : undefined;
  const scene = room ?? state.people[caster ?? '']?.scene ?? inputs.scene ?? ELSEWHERE;
  const spell = review.design && { ...review.design, ...figures, number: nextNumber(state), scene };
  const costs = pays(caster, { willpower: willpowerCost(willpower), quintessence: plan.quintessence });
  return { word, plan, costs, caster, spell, working: { review, ...figures, quintessence: plan.quintessence } };
}

/** Its costs are paid as it starts. */
export function resolvePreparation(inputs: Hanging, overrides: Overrides<Results>, state: Chronicle) {
  const { word, plan, costs, spell, working } = planned(inputs, overrides, state);
  const dice = word.on('dice', working.review.arete ?? 1);
  const seconds = word.on('seconds', plan.seconds);
  const rushed = plan.rushed && seconds < FULL_PREPARATION;
  const downtime = state.night.ended;
  const receipt = joinReceipts(plan.receipt, { overrides: word.overridden() });
  const { extraQuintessence = 0, willpower = false } = inputs;
  const resolved: Resolved<typeof prepareSpell, Results> = {
    data: spell && {
      ...spell,
      willpower,
      extraQuintessence,
      dice,
      seconds,
      rushed,
      downtime,
      receipt,
      consequences: costs,
    },
    computed: word.computed,
    receipt,
    warnings: [...working.review.warnings, ...(rushed ? [HURRIED] : [])],
    consequences: costs,
  };
  return { ...working, ...resolved, dice, rushed, paradox: plan.paradox, botchParadox: plan.botchParadox };
}

interface RolledHanging extends Hanging {
  /** With no faces, the successes or the botch are given as overrides. */
  faces?: number[];
  /** Whether its Paradox goes into the caster's pool. */
  pooled?: boolean;
}

export function resolveRolled(inputs: RolledHanging, overrides: Overrides<Results>, state: Chronicle) {
  const { word, plan, costs, caster, spell, working } = planned(inputs, overrides, state);
  const { faces: dice, pooled = true, willpower } = inputs;
  const { arete, warnings } = working.review;
  const { judged, warning } = readRoll(
    { dice },
    { willpower, difficulty: working.difficulty, pool: arete },
    state.rulings,
  );
  const botch = word.on('botch', judged?.botch ?? false);
  const successes = botch ? 0 : word.on('successes', judged?.successes);
  const failed = successes === 0;
  const earned = botch ? plan.botchParadox : plan.paradox;
  const paradox = pooled ? undefined : word.on('paradox', earned);
  const consequences = [...costs, ...takesParadox(caster, pooled ? earned : 0)];
  const life = failed ? lifeOf(1, {}) : word.on('life', lifeOf(successes ?? 1, state.rulings));
  const receipt = joinReceipts(plan.receipt, judged?.receipt ?? {}, {
    // A botch that is ticked with no faces overrules nothing.
    overrides: word.overridden(
      Object.keys(hangingResults).filter((name): name is keyof Results => judged !== undefined || name !== 'botch'),
    ),
    rulings: failed ? [] : lifeRulings(successes ?? 1, state.rulings),
  });
  const resolved: Resolved<typeof enterSpell, Results> = {
    data:
      spell && successes !== undefined
        ? { ...spell, dice, successes, botch, paradox, life, pooled, receipt, consequences }
        : undefined,
    computed: word.computed,
    receipt,
    warnings: [...warnings, ...(warning ? [warning] : []), ...(plan.rushed && !failed ? [HURRIED] : [])],
    consequences,
  };
  return { ...working, ...resolved, failed, paradox, rushed: plan.rushed };
}
