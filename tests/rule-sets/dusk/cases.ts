import { sumOf } from '@/basics/numbers';
import { judgeRoll } from '@/rule-sets/ascension/rules/d10';
import { resolveBacklash } from '@/rule-sets/dusk/record/resolve-backlash';
import { resolveCast, type CastInputs } from '@/rule-sets/dusk/record/resolve-cast';
import { castDifficulty } from '@/rule-sets/dusk/rules/difficulty';
import { oddsOf } from '@/rule-sets/dusk/rules/odds';
import { paradoxOf, resultOf } from '@/rule-sets/dusk/rules/result';
import { spend, timeReach } from '@/rule-sets/dusk/rules/spending';
import { EMPTY_JOURNAL } from '../../support/engine';
import { table } from '../ascension/table';

const labelled = (given) => ({ ...given, modifiers: given.modifiers?.map((value) => ({ label: 'modifier', value })) });

/** Takes the panel's own steps: begin, one for each roll, and end. The modifiers go in the ST's own box. */
function castOnTheBench({ sphere, modifiers = [], required, rolls, rulings, ...rest }) {
  const { script, ann: mage } = table();
  const plan = { ...rest, spheres: { forces: sphere }, ownModifier: sumOf(modifiers) };
  const resolve = (inputs: Omit<CastInputs, 'plan'>, overrides = {}) =>
    resolveCast({ mage, plan, ...inputs }, overrides, { ...script.state, rulings });
  const begun = resolve({ step: 'go-on' }, { required });
  const ritual = script.recordEntry(begun.type!, begun.data!);
  for (const { dice, willpower, saved } of rolls) {
    const { type, data } = resolve({ step: saved ? 'save' : 'go-on', ritual, willpower, roll: { dice } });
    if (type && data) script.recordEntry(type, data);
  }
  const difficulties = script.state.sets.duskRituals[ritual]!.rolls.map(({ difficulty }) => difficulty);
  return { ...resolve({ step: 'record', ritual }).ending, difficulties };
}

export const rules = {
  'dusk.difficulty': (given) => castDifficulty(labelled(given), given.rulings),
  'dusk.roll': (given) => judgeRoll(given, given.rulings),
  'dusk.odds': (given) => oddsOf(given, given.rulings),
  'dusk.degree': (given) => resultOf(given.successes, given),
  'dusk.paradox': paradoxOf,
  'dusk.effect': castOnTheBench,
  'dusk.spend': spend,
  'dusk.timeReach': ({ successes }) => ({ years: timeReach(successes) }),
  'dusk.backlash': ({ dice, soak }) =>
    resolveBacklash({ roll: { dice }, soak: { dice: soak } }, {}, EMPTY_JOURNAL.state).worked,
};
