// A cast, from the draw to the backlash. Each result that the ST may override feeds those after it.
import * as v from 'valibot';
import { choice, whole, type Values } from '@/basics/fields';
import { joinReceipts, type Receipt } from '@/basics/receipt';
import { lastWord, type Overrides, type Resolution } from '@/basics/resolution';
import { ruled } from '@/basics/rulings';
import { counted } from '@/basics/words';
import { personRef } from '@/chronicle/references';
import type { Chronicle } from '@/chronicle/state';
import { backlashOf, diceField, HARMS } from '@/rule-sets/sorcery/rules/backlash';
import { MOST_CARDS } from '@/rule-sets/sorcery/rules/cards';
import {
  aceIsFace,
  backlashes,
  castSpell,
  countOf,
  PAYS,
  prolonged,
  type Bonus,
  type Casting,
} from '@/rule-sets/sorcery/rules/cast';
import { drawSize } from '@/rule-sets/sorcery/rules/draw';
import { HANDS, readHand } from '@/rule-sets/sorcery/rules/hands';
import { handField } from '@/rule-sets/sorcery/rules/typed-cards';
import { castFields, planFields, takesEffect, UNNAMED, type Cast } from './entries';
import { extraPower, isSorcerer, rank } from './traits';

export const castInputs = {
  sorcerer: castFields.sorcerer,
  rank: rank.schema,
  extraPower: extraPower.schema,
  spell: v.optional(castFields.spell),
  cost: whole('Cost', 0, 99),
  ...planFields,
  target: v.optional(personRef('Target')),
  cards: handField,
  roll: choice('Spellcasting', ['failure', 'success', 'raise']),
  dice: v.optional(diceField),
  shape: castFields.shape,
};

export type CastInputs = Partial<Values<typeof castInputs>> & {
  /** What the bonuses go on, in the order chosen. */
  bonuses?: readonly Bonus[];
  /** Whom the bonuses for targets go on. */
  added?: readonly string[];
};

export const castResults = {
  size: whole('Cards', 1, MOST_CARDS),
  hand: choice('Counts as', HANDS),
  pays: choice('The spell is', PAYS, { roll: 'Paid for', short: 'Not cast' }),
  unspent: whole('Unspent', 0, 99),
  bonuses: whole('Bonuses', 0, 4),
  duration: castFields.duration,
  backlash: v.optional(castFields.backlash),
};

interface ResolvedCast extends Resolution<Cast, typeof castResults> {
  /** How many cards to draw, and why. */
  size: number | undefined;
  drawReceipt: Receipt;
  /** What the cards come to, once they and the cost are known. */
  casting?: Casting;
  /** The bonuses that the spell can use, and what those chosen so far go on. */
  earned: number;
  bonuses: Bonus[];
  backlash?: Cast['backlash'];
  /** There is no `data` until the backlash is rolled, or the ST names it. */
  awaitsDice?: boolean;
}

export function resolveCast(
  inputs: CastInputs,
  overrides: Overrides<typeof castResults>,
  { people, rulings }: Pick<Chronicle, 'people' | 'rulings'>,
): ResolvedCast {
  const { sorcerer, spellRank, known = false, cards, cost, maxCost, lasts } = inputs;
  const word = lastWord(castResults, overrides);
  const draw =
    inputs.rank && spellRank && inputs.extraPower !== undefined
      ? drawSize({ rank: inputs.rank, extraPower: inputs.extraPower, spellRank, known }, rulings)
      : undefined;
  const size = word.on('size', draw?.cards);
  const drawReceipt = joinReceipts(draw?.receipt ?? {}, { overrides: word.overridden(['size']) });
  const person = people[sorcerer ?? ''];
  const warnings = [
    person && !isSorcerer(person) && `${person.name}’s sheet shows no Arcane Background.`,
    cards && size && cards.length !== size && `The draw is ${counted(size, 'card')}, not ${cards.length}.`,
  ].filter((warning) => typeof warning === 'string');
  const drawn = { computed: word.computed, warnings, size, drawReceipt };
  if (!cards || cost === undefined) return { ...drawn, data: undefined, receipt: { sums: [] }, earned: 0, bonuses: [] };

  // Only a true override is passed on, so that the receipt can tell which house rules changed the hand.
  const called = <T>(name: 'hand' | 'pays', used: T) => (word.overridden([name]).length > 0 ? used : undefined);
  const hand = called('hand', word.on('hand', readHand(cards, ruled(rulings, aceIsFace)).hand));
  const spell = { cards, cost, maxCost, hand };
  const pays = called('pays', word.on('pays', castSpell(spell, rulings).pays));
  const paid = castSpell({ ...spell, pays }, rulings);
  const unspent = word.on('unspent', paid.unspent);
  const casting: Casting = {
    ...paid,
    unspent,
    spent: paid.cast ? Math.max(0, paid.points - unspent) : 0,
    bonuses: word.on('bonuses', paid.bonuses),
    backlash: backlashes(unspent, paid.usesJoker),
  };

  const outcome = casting.pays === 'roll' ? (inputs.roll ?? 'success') : casting.pays;
  const earned = takesEffect(outcome) ? casting.bonuses : 0;
  const bonuses = (inputs.bonuses ?? []).slice(0, earned);
  const duration = word.on('duration', lasts && prolonged(lasts, bonuses, rulings));

  const dice = casting.backlash ? inputs.dice : undefined;
  const rolled = dice && backlashOf({ dice, unspent });
  const byDice = casting.backlash ? rolled?.result : 'none';
  // Unlike the other results, a backlash that is left blank is not cleared: it goes by the dice.
  const backlash = word.on('backlash', byDice) ?? byDice;
  const overridden = word.overridden(['hand', 'pays', 'unspent', 'bonuses', 'duration']);
  if (backlash !== byDice) overridden.push(...word.overridden(['backlash']));
  const receipt = joinReceipts(paid.receipt, rolled?.receipt ?? {}, { overrides: overridden });

  const added = (inputs.added ?? []).slice(0, countOf(bonuses, 'target'));
  const first = inputs.target ?? sorcerer;
  const targets = [...new Set(added)].filter((each) => each !== first);
  // A bonus for a target is lost unless it names someone more.
  const used = [...bonuses.filter((bonus) => bonus !== 'target'), ...targets.map((): Bonus => 'target')];

  const data: Cast | undefined =
    sorcerer && duration && backlash
      ? {
          sorcerer,
          outcome,
          duration,
          backlash,
          targets,
          cards,
          cost,
          unspent,
          dice,
          spell: inputs.spell ?? UNNAMED,
          shape: backlash !== 'none' && HARMS[backlash].transforms ? inputs.shape : undefined,
          target: targets.length > 0 ? first : inputs.target,
          hand: casting.hand,
          spent: casting.spent,
          bonuses: used,
          plan: spellRank && lasts && { spellRank, known, maxCost, lasts },
          receipt: joinReceipts(drawReceipt, receipt),
        }
      : undefined;
  return { ...drawn, data, receipt, casting, earned, bonuses, backlash, awaitsDice: backlash === undefined };
}
