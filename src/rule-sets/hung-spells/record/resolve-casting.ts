// The roll that ends a preparation.
import { joinReceipts } from '@/basics/receipt';
import { lastWord, type Overrides } from '@/basics/resolution';
import type { Chronicle } from '@/chronicle/state';
import { momentOf, secondsUntil } from '@/chronicle/time/clock';
import type { RollTerms } from '@/rule-sets/ascension/rules/d10';
import { readRoll, type GivenRoll } from '@/rule-sets/ascension/rules/roll';
import { lifeOf, lifeRulings } from '@/rule-sets/hung-spells/rules/plan';
import { fails, type castSpell } from './casting-entries';
import { takesParadox } from './costs';
import { planOf } from './design';
import { storedFields } from './fields';
import type { Resolved } from './resolved';
import { preparerOf, type HungSpell } from './spell';

export type Preparing = HungSpell & Required<Pick<HungSpell, 'preparation'>>;
export const isPreparing = (spell: HungSpell): spell is Preparing => spell.preparation !== undefined;

export const castingTerms = ({ difficulty, preparation }: Preparing): RollTerms & { pool: number } => ({
  pool: preparation.dice,
  difficulty,
  willpower: preparation.willpower,
});

export const castingResults = { life: storedFields.life };

interface Casting {
  spell: Preparing;
  roll?: GivenRoll;
  /** The ST holds to the rule that a preparation cut short fails. It was rolled, so it still brings its Paradox. */
  failsAsRushed?: boolean;
}

export function resolveCasting(
  { spell, roll, failsAsRushed }: Casting,
  overrides: Overrides<typeof castingResults>,
  state: Chronicle,
) {
  const { preparation, caster } = spell;
  const word = lastWord(castingResults, overrides);
  const ready = momentOf(state, preparerOf(state, spell), preparation.ready);
  // Between nights there is time enough.
  const wait = state.night.ended ? 0 : Math.max(0, secondsUntil(state, ready));
  const read = readRoll(roll, castingTerms(spell), state.rulings);
  const cutShort = read.rolled !== undefined && !fails(read.rolled) && (wait > 0 || preparation.rushed === true);
  const lost = cutShort && failsAsRushed;
  const rolled = read.rolled && lost ? { ...read.rolled, successes: 0 } : read.rolled;
  const stored = rolled?.successes ?? 0;

  const plan = planOf(spell, state.rulings);
  const consequences = takesParadox(caster, rolled?.botch ? plan.botchParadox : plan.paradox);
  const life = stored > 0 ? word.on('life', lifeOf(stored, state.rulings)) : lifeOf(1, {});
  const receipt = joinReceipts(read.receipt, {
    notes: lost ? ['Its preparation was cut short, so it fails.'] : [],
    rulings: stored > 0 ? lifeRulings(stored, state.rulings) : [],
    overrides: word.overridden(),
  });
  const resolved: Resolved<typeof castSpell, typeof castingResults> = {
    data: rolled && { spell: spell.id, roll: rolled, life, receipt, consequences },
    computed: word.computed,
    receipt,
    warnings: cutShort && !lost ? ['The preparation was cut short, so by the rules it fails.'] : [],
    consequences,
  };
  return { ...resolved, ready, wait, cutShort, stored };
}
