// Two ways to get the better of a spell without touching it: a disguise, and study.
import * as v from 'valibot';
import { whole } from '@/basics/fields';
import { joinReceipts } from '@/basics/receipt';
import { lastWord, type Overrides } from '@/basics/resolution';
import { capitalised, listed, successesInWords } from '@/basics/words';
import type { Chronicle } from '@/chronicle/state';
import { difficultyField, MOST_DICE } from '@/rule-sets/ascension/rules/d10';
import { readRoll, type GivenRoll } from '@/rule-sets/ascension/rules/roll';
import { lackOfSpheres, sphereLevels, spheresInWords, type Spheres } from '@/rule-sets/ascension/rules/spheres';
import { analyse, SEEING_PRIME, type Finding } from '@/rule-sets/hung-spells/rules/analysis';
import { disguiseFools } from '@/rule-sets/hung-spells/rules/firing';
import { spheresUsed, triggerSpheresOf } from '@/rule-sets/hung-spells/rules/plan';
import { triggersInWords } from '@/rule-sets/hung-spells/rules/triggers';
import { disguiseFields, type studySpell, type tryDisguise } from './meeting-entries';
import type { Resolved } from './resolved';
import type { HungSpell } from './spell';

/** The source names no difficulty for either roll, so they start from the parent game's usual one. */
export const USUAL_DIFFICULTY = 6;

export const probeFields = { pool: v.optional(whole('Pool', 1, MOST_DICE)), difficulty: difficultyField };

interface Probe {
  spell: HungSpell;
  difficulty?: number;
  roll?: GivenRoll;
}

export const disguiseResults = { fooled: disguiseFields.fooled };

export function resolveDisguise(
  { spell, person, roll, difficulty = USUAL_DIFFICULTY }: Probe & { person?: string },
  overrides: Overrides<typeof disguiseResults>,
  { rulings }: Chronicle,
) {
  const word = lastWord(disguiseResults, overrides);
  const { rolled } = readRoll(roll, { difficulty }, rulings);
  const fooled = rolled !== undefined && word.on('fooled', disguiseFools(rolled.successes, spell.arete));
  const resolved: Resolved<typeof tryDisguise, typeof disguiseResults> = {
    data: rolled && { spell: spell.id, person, fooled, roll: rolled },
    computed: word.computed,
    receipt: joinReceipts({ overrides: word.overridden() }),
    warnings: [],
    consequences: [],
  };
  return { ...resolved, fooled, readsMinds: triggerSpheresOf(spell.triggers).mind !== undefined };
}

const findingsOf = (spell: HungSpell): Record<Finding, string> => ({
  // Names only: their levels would tell its strength.
  spheres: listed(sphereLevels(spheresUsed(spell)).map(({ sphere }) => capitalised(sphere))),
  effect: spell.effect ?? spell.name,
  strength: `${spheresInWords(spheresUsed(spell))}, with ${successesInWords(spell.successes)}`,
  triggers: `${triggersInWords(spell.triggers)}${spell.tamperSwitch ? ' (and it has a tamper switch)' : ''}`,
  bypass: '(think of one way past it, and tell them)',
});

export function resolveStudy(
  { spell, analyst, known = {}, roll, difficulty = USUAL_DIFFICULTY }: Probe & { analyst?: string; known?: Spheres },
  { rulings }: Chronicle,
) {
  const { rolled, receipt } = readRoll(roll, { difficulty }, rulings);
  // The ST may pass the warning, so the findings are those of someone who can see the spell.
  const seeing = { ...known, ...(!known.prime && SEEING_PRIME) };
  const { grasp, learns } = analyse({ spell: spheresUsed(spell), analyst: seeing, successes: rolled?.successes ?? 0 });
  const resolved: Resolved<typeof studySpell> = {
    data: rolled && { spell: spell.id, analyst, roll: rolled, learns },
    computed: {},
    receipt,
    warnings: rolled ? lackOfSpheres('The analyst', SEEING_PRIME, known) : [],
    consequences: [],
  };
  const findings = findingsOf(spell);
  return { ...resolved, grasp, readOut: learns.map((finding) => ({ finding, words: findings[finding] })) };
}
